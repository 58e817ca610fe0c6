/* A question for the search: a grid, its rules, marked segments and clues. */
#pragma once

#include "core/clues.h"
#include "core/memory.h"

enum {
  SW_MAX_TRIED = 10000,
};

typedef enum {
  SW_MARK_NONE,
  SW_MARK_SURE,
  SW_MARK_MAYBE,
  SW_MARK_ABSENT,
} SwMark;

/* No segment is in two of these. */
typedef struct {
  SwShape sure;
  SwShape maybe;
  SwShape absent;
} SwMarks;

/* Assigning a query borrows its tried list; sw_query_copy() and sw_query_assign() share it. */
typedef struct {
  const SwGrid *grid;
  SwRules rules;
  SwMarks marks;
  /* As the user said it: see sw_query_is_partial(). */
  gboolean partial;
  SwClues clues;
  /* (nullable) (element-type SwPattern): each once, oldest first. Replaced, never changed, so
   * that threads can share it. */
  GArray *tried;
  /* For `recall`. It makes no difference to the solutions. */
  SwMemory memory;
} SwQuery;

/* Gives every segment of `segments` this mark, in place of the one it had. */
void sw_marks_set (SwMarks *marks, const SwShape *segments, SwMark mark);
/* The sure and the maybe segments. */
SwShape sw_marks_get_drawn (const SwMarks *marks);
gboolean sw_marks_is_empty (const SwMarks *marks);
gboolean sw_marks_equal (const SwMarks *a, const SwMarks *b);

/* A query with nothing marked. It needs sw_query_clear() only once it has a tried list. */
SwQuery sw_query_on_grid (const SwGrid *grid, SwRules rules);
/* The query whose solutions are the patterns that leave exactly `shape`. */
SwQuery sw_query_for_shape (const SwGrid *grid, SwRules rules, const SwShape *shape);
/* Replaces what `query` held, which must be a query or all zeros. */
void sw_query_assign (SwQuery *query, const SwQuery *source);
void sw_query_clear (SwQuery *query);
/* Returns: (transfer full) */
SwQuery *sw_query_copy (const SwQuery *query);
void sw_query_free (SwQuery *query);

gboolean sw_query_equal (const SwQuery *a, const SwQuery *b);
/* Whether nothing is asked: no mark, no clue, no tried pattern, and no "there may be more lines".
 */
gboolean sw_query_is_blank (const SwQuery *query);
/* Whether unmarked segments are maybe: as said, or because nothing is drawn and only clues or
 * tried patterns narrow the search. */
gboolean sw_query_is_partial (const SwQuery *query);

guint sw_query_get_n_tried (const SwQuery *query);
/* Returns: (transfer none) */
const SwPattern *sw_query_get_tried (const SwQuery *query, guint index);
gboolean sw_query_was_tried (const SwQuery *query, const SwPattern *pattern);
/* Returns FALSE, and changes nothing, if that would make more than SW_MAX_TRIED. */
gboolean sw_query_add_tried (SwQuery *query, const SwPattern *pattern);
/* The same for a whole list (element-type SwPattern), in one pass. */
gboolean sw_query_add_all_tried (SwQuery *query, const GArray *patterns);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwQuery, sw_query_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwQuery, sw_query_free)
