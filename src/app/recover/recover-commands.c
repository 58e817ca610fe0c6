#include "app/recover/recover-commands.h"

#include "app/model/memory-edits.h"
#include "app/model/preferences.h"
#include "app/widgets/pane.h"
#include "export/captions.h"
#include "phrases/writer.h"

#include <glib/gi18n.h>

static const SwExportSubject tries_left_subject = {
  .title = N_ ("A sheet of the tries left"),
  /* Translators: a file name. These are patterns to try on a phone. */
  .file_name = N_ ("Tries"),
};
static const SwExportSubject sheet_subject = {
  .title = N_ ("A sheet of suggestions"),
  .file_name = N_ ("Tries"),
  .is_sheet = TRUE,
};
static const SwExportSubject pattern_subject = {
  .title = N_ ("The pattern"),
  .file_name = N_ ("Pattern"),
};

/* Returns: (transfer none) (nullable): the pattern that worked, or else the next to try. */
static const SwPattern *
get_pattern (SwPage *page)
{
  const SwPattern *found = sw_recovery_get_found (sw_pane_get_recovery (page));
  const SwCandidate *next = sw_recovery_get_next (sw_pane_get_recovery (page));

  return found != NULL || next == NULL ? found : &next->pattern;
}

static SwPageCommands
get_commands (SwPage *page)
{
  SwPageCommands commands = 0;

  if (sw_document_can_undo (sw_pane_get_document (page)))
    commands |= SW_PAGE_UNDO;
  if (sw_document_can_redo (sw_pane_get_document (page)))
    commands |= SW_PAGE_REDO;
  if (get_pattern (page) != NULL)
    commands |= SW_PAGE_COPY_TEXT | SW_PAGE_COPY_IMAGE | SW_PAGE_EXPORT;
  return commands;
}

static void
undo (SwPage *page)
{
  sw_workspace_undo_memory_edit (sw_pane_get_workspace (page));
}

static void
redo (SwPage *page)
{
  sw_document_redo (sw_pane_get_document (page));
}

static char *
copy_text (SwPage *page, const char **notice)
{
  SwNaming naming;

  *notice = _ ("Pattern copied");
  sw_preferences_get_naming (sw_pane_get_query (page)->grid, &naming);
  return sw_write_pattern (get_pattern (page), naming);
}

/* SW_MAX_SHEET_CELLS stands for no limit. */
static guint
count_tries_left (SwPage *page)
{
  return sw_count_allowed_tries (sw_pane_get_query (page), SW_MAX_SHEET_CELLS);
}

static void
offer_exports (SwPage *page, SwExportOffer *offer)
{
  const guint n_left = count_tries_left (page);

  if (sw_recovery_get_found (sw_pane_get_recovery (page)) == NULL) {
    if (n_left > 0 && n_left < SW_MAX_SHEET_CELLS)
      sw_export_offer_add (offer, &tries_left_subject);
    sw_export_offer_add (offer, &sheet_subject);
  }
  sw_export_offer_add (offer, &pattern_subject);
}

static char *
warn_of_export (SwPage *page, const SwExportChoice *choice)
{
  const SwRecall *recall = sw_recovery_get_recall (sw_pane_get_recovery (page));

  if (choice->subject != &sheet_subject || recall == NULL)
    return NULL;

  /* The page lists only the first few. If it has fewer, there are no more. */
  const guint n_listed = recall->candidates->len;

  return sw_warn_of_length (sw_pane_get_query (page),
                            n_listed < SW_RECOVERY_N_CANDIDATES ? n_listed : choice->limit);
}

static SwExportJob *
export_sheet (SwPage *page, const SwExportChoice *choice)
{
  const SwPictureRequest request = {
    .subject = SW_SUBJECT_TRIES,
    .format = choice->format,
    .limit = choice->subject == &sheet_subject ? choice->limit : MAX (count_tries_left (page), 1),
  };

  return sw_export_job_new_picture (sw_pane_get_query (page), &request);
}

static SwExportJob *
make_export (SwPage *page, const SwExportChoice *choice)
{
  if (choice->subject != &pattern_subject)
    return export_sheet (page, choice);

  const SwQuery *asked = sw_pane_get_query (page);
  const SwShape shape = sw_pattern_get_shape (get_pattern (page), asked->grid);
  const SwQuery query = sw_query_for_shape (asked->grid, asked->rules, &shape);
  const SwPictureRequest request = {
    .subject = SW_SUBJECT_PATTERN,
    .format = choice->format,
    .pattern = *get_pattern (page),
  };

  return sw_export_job_new_picture (&query, &request);
}

static SwExportJob *
copy_image (SwPage *page)
{
  return make_export (page,
                      &(SwExportChoice){ .subject = &pattern_subject, .format = SW_PICTURE_PNG });
}

void
sw_recover_commands_init (SwPageInterface *interface)
{
  interface->shows_document = TRUE;
  interface->get_commands = get_commands;
  interface->undo = undo;
  interface->redo = redo;
  interface->copy_text = copy_text;
  interface->copy_image = copy_image;
  interface->offer_exports = offer_exports;
  interface->warn_of_export = warn_of_export;
  interface->make_export = make_export;
}
