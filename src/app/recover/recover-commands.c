#include "app/recover/recover-commands.h"

#include "app/model/preferences.h"
#include "app/notice-area.h"
#include "app/recover/recover-view.h"
#include "export/tries-sheet.h"
#include "phrases/writer.h"

#include <glib/gi18n.h>

enum {
  /* They fill one page. By the last of them, the waits are days long. */
  N_ON_A_SHEET = 8,
};

static const SwExportSubject sheet_subject = {
  .title = N_ ("A sheet of the next tries"),
  /* Translators: a file name. These are patterns to try on a phone. */
  .file_name = N_ ("Tries"),
};
static const SwExportSubject pattern_subject = {
  .title = N_ ("The pattern"),
  .file_name = N_ ("Pattern"),
};

typedef struct {
  SwExportJob parent;
  SwWork search;
  SwPictureRequest request;
} SheetJob;

/* Returns: (transfer none) (nullable): the pattern that worked, or else the next to try. */
static const SwPattern *
get_pattern (SwPage *page)
{
  const SwPattern *found = sw_recovery_get_found (sw_recover_view_get_recovery (page));
  const SwCandidate *next = sw_recovery_get_next (sw_recover_view_get_recovery (page));

  return found != NULL || next == NULL ? found : &next->pattern;
}

SwPageCommands
sw_recover_get_commands (SwPage *page)
{
  SwPageCommands commands = 0;

  if (sw_recovery_can_undo (sw_recover_view_get_recovery (page)))
    commands |= SW_PAGE_UNDO;
  if (sw_document_can_redo (sw_recover_view_get_document (page)))
    commands |= SW_PAGE_REDO;
  if (get_pattern (page) != NULL)
    commands |= SW_PAGE_COPY_TEXT | SW_PAGE_COPY_IMAGE | SW_PAGE_EXPORT;
  return commands;
}

/* Returns: (transfer none) (nullable): NULL for a skip, whose pattern comes back into view. */
static const char *
describe_undo (const SwQuery *before, const SwWork *after)
{
  const SwMemory *old = &before->memory;
  const SwMemory *new = &after->query.memory;

  if (new->n_guesses < old->n_guesses)
    return sw_log_has_pattern (&after->log, &old->guesses[old->n_guesses - 1])
               ? _ ("Undo removed a guess. It still counts as a wrong try")
               : _ ("Undo removed a guess");
  if (new->n_old_patterns < old->n_old_patterns)
    return _ ("Undo removed an old pattern");
  if (new->letters != old->letters)
    return _ ("Undo changed the letters");
  return new->n_skips != old->n_skips || sw_query_equal (before, &after->query)
             ? NULL
             : _ ("Undo changed what you remember");
}

/* What is remembered is mostly out of view, so Undo says what it did. */
static void
undo (SwPage *page)
{
  const SwQuery before = *sw_recover_view_get_query (page);
  const gboolean is_undone = sw_recovery_undo (sw_recover_view_get_recovery (page));
  const char *change = describe_undo (&before, sw_recover_view_get_work (page));

  if (!is_undone)
    sw_give_notice_with_button (GTK_WIDGET (page), _ ("Undo never takes back a try"),
                                _ ("_Show the Tries"), "recover.show::log");
  else if (change != NULL)
    sw_give_notice_with_button (GTK_WIDGET (page), change, _ ("_Redo"), "win.redo");
}

static void
redo (SwPage *page)
{
  sw_document_redo (sw_recover_view_get_document (page));
}

static char *
copy_text (SwPage *page, const char **notice)
{
  SwNaming naming;

  *notice = _ ("Pattern copied");
  sw_preferences_get_naming (sw_recover_view_get_query (page)->grid, &naming);
  return sw_write_pattern (get_pattern (page), naming);
}

static void
offer_exports (SwPage *page, SwExportOffer *offer)
{
  if (sw_recovery_get_found (sw_recover_view_get_recovery (page)) == NULL)
    sw_export_offer_add (offer, &sheet_subject);
  sw_export_offer_add (offer, &pattern_subject);
}

static GBytes *
make_sheet (const SwExportJob *job, const SwMonitor *monitor, GError **error)
{
  const SheetJob *sheet = (const SheetJob *) job;
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return sw_export_tries (&sheet->search, &sheet->request, now, monitor, error);
}

static void
clear_sheet (SwExportJob *job)
{
  sw_work_clear (&((SheetJob *) job)->search);
}

static SwExportJob *
export_sheet (SwPage *page, SwPictureFormat format)
{
  SheetJob *job = g_new0 (SheetJob, 1);

  job->parent = (SwExportJob){ make_sheet, clear_sheet };
  job->search = sw_recover_view_copy_work (page);
  job->request = (SwPictureRequest){ .format = format, .limit = N_ON_A_SHEET };
  job->request.show_names =
      sw_preferences_get_naming (job->search.query.grid, &job->request.naming);
  return &job->parent;
}

static SwExportJob *
export_pattern (SwPage *page, SwPictureFormat format)
{
  const SwQuery *search = sw_recover_view_get_query (page);
  const SwShape shape = sw_pattern_get_shape (get_pattern (page), search->grid);
  const SwQuery query = sw_query_for_shape (search->grid, search->rules, &shape);
  const SwPictureRequest request = {
    .subject = SW_SUBJECT_PATTERN,
    .format = format,
    .pattern = *get_pattern (page),
  };

  return sw_export_job_new_picture (&query, &request);
}

static SwExportJob *
make_export (SwPage *page, const SwExportChoice *choice)
{
  return choice->subject == &sheet_subject ? export_sheet (page, choice->format)
                                           : export_pattern (page, choice->format);
}

static SwExportJob *
copy_image (SwPage *page)
{
  return export_pattern (page, SW_PICTURE_PNG);
}

void
sw_recover_commands_init (SwPageInterface *interface)
{
  interface->undo = undo;
  interface->redo = redo;
  interface->copy_text = copy_text;
  interface->copy_image = copy_image;
  interface->offer_exports = offer_exports;
  interface->make_export = make_export;
}
