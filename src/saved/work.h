/* What a page works on and a .swipeways file holds: Solve's puzzle, or Recover's search. The file
 * is described in docs/file-format.md. */
#pragma once

#include "phone/log.h"

#include <gio/gio.h>

typedef enum {
  SW_WORK_PUZZLE,
  SW_WORK_SEARCH,
} SwWorkKind;

/* Assigning a work borrows its log's entries; sw_work_copy() and sw_work_assign() share them. */
typedef struct {
  SwWorkKind kind;
  /* Its tried list stays empty: see sw_work_make_query(). */
  SwQuery query;
  /* Empty in a puzzle. Its patterns are of the query's grid. */
  SwLog log;
} SwWork;

/* LineageOS's for a search on 5×5 or 6×6, since stock Android has no such grid. Else the strict. */
SwRules sw_work_get_default_rules (SwWorkKind kind, const SwGrid *grid);
/* Nothing said yet, under the default rules. */
SwWork sw_work_on_grid (SwWorkKind kind, const SwGrid *grid);
/* Replaces what `work` held, which must be a work or all zeros. */
void sw_work_assign (SwWork *work, const SwWork *source);
void sw_work_clear (SwWork *work);
/* Returns: (transfer full) */
SwWork *sw_work_copy (const SwWork *work);
void sw_work_free (SwWork *work);
gboolean sw_work_equal (const SwWork *a, const SwWork *b);
/* The query with the log's patterns as its tried list. It needs sw_query_clear(). */
SwQuery sw_work_make_query (const SwWork *work);

/* Returns: (transfer full): NULL, with a message for people, if it is damaged, newer or too big. */
SwWork *sw_work_parse (GBytes *contents, GError **error);
/* Returns: (transfer full) */
GBytes *sw_work_serialize (const SwWork *work);
/* Blocks. The file is readable only by its owner, and a failure leaves the old one whole. */
gboolean sw_work_save (const SwWork *work, GFile *file, GCancellable *cancellable, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwWork, sw_work_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwWork, sw_work_free)
