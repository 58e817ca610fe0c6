#include "app/solve/solve-commands.h"

#include "app/model/preferences.h"
#include "app/solve/clues-panel.h"
#include "phrases/writer.h"

#include <glib/gi18n.h>

static const SwExportSubject sheet_subject = {
  .title = N_ ("A sheet of the ways"),
  /* Translators: a file name. These are the ways to draw a shape. */
  .file_name = N_ ("Ways"),
  .is_sheet = TRUE,
};
static const SwExportSubject shape_subject = {
  .title = N_ ("The shape alone"),
  .file_name = N_ ("Shape"),
};
static const SwExportSubject list_subject = {
  .title = N_ ("The list as text"),
  .file_name = N_ ("Ways"),
  .text_ending = ".txt",
};
static const SwExportSubject way_subject = {
  .title = N_ ("The chosen way"),
  .file_name = N_ ("Pattern"),
};

static SwPageCommands
get_commands (SwPage *page)
{
  SwDocument *document = sw_pane_get_document (page);
  SwPageCommands commands = 0;

  if (sw_document_can_undo (document))
    commands |= SW_PAGE_UNDO;
  if (sw_document_can_redo (document))
    commands |= SW_PAGE_REDO;
  if (!sw_query_is_blank (sw_document_get_query (document)))
    commands |= SW_PAGE_EXPORT;
  if (!sw_marks_is_empty (&sw_document_get_query (document)->marks))
    commands |= SW_PAGE_COPY_TEXT | SW_PAGE_COPY_SHAPE;
  if (sw_pane_get_chosen (page) != NULL)
    commands |= SW_PAGE_COPY_TEXT | SW_PAGE_COPY_IMAGE | SW_PAGE_EXPORT;
  if (sw_clues_panel_covers_answer (SW_PANE (page)))
    commands |= SW_PAGE_BACK;
  return commands;
}

static void
undo (SwPage *page)
{
  sw_document_undo (sw_pane_get_document (page));
}

static void
redo (SwPage *page)
{
  sw_document_redo (sw_pane_get_document (page));
}

static void
go_back (SwPage *page)
{
  sw_workspace_set_panel_open (sw_pane_get_workspace (page), FALSE);
}

static char *
copy_shape (SwPage *page)
{
  const SwQuery *query = sw_pane_get_query (page);
  SwNaming naming;

  sw_preferences_get_naming (query->grid, &naming);
  return sw_write_marks (query->grid, &query->marks, naming);
}

static char *
copy_text (SwPage *page, const char **notice)
{
  const SwWay *chosen = sw_pane_get_chosen (page);
  SwNaming naming;

  *notice = chosen != NULL ? _ ("Pattern copied") : _ ("Shape copied");
  if (chosen == NULL)
    return copy_shape (page);

  sw_preferences_get_naming (sw_pane_get_query (page)->grid, &naming);
  return sw_write_pattern (&chosen->scene.pattern, naming);
}

static void
offer_exports (SwPage *page, SwExportOffer *offer)
{
  sw_export_offer_add (offer, &sheet_subject);
  sw_export_offer_add (offer, &shape_subject);
  sw_export_offer_add (offer, &list_subject);
  if (sw_pane_get_chosen (page) != NULL) {
    sw_export_offer_add (offer, &way_subject);
    offer->preferred = &way_subject;
  }
}

static SwExportJob *
make_export (SwPage *page, const SwExportChoice *choice)
{
  SwWorkspace *workspace = sw_pane_get_workspace (page);
  const SwQuery *query = sw_workspace_get_query (workspace);
  SwPictureRequest request = {
    .subject = choice->subject == &shape_subject ? SW_SUBJECT_SHAPE : SW_SUBJECT_SOLUTIONS,
    .format = choice->format,
    .order = sw_workspace_get_view (workspace)->order,
    .limit = choice->limit,
  };

  if (choice->subject == &way_subject) {
    request.subject = SW_SUBJECT_PATTERN;
    request.pattern = sw_pane_get_chosen (page)->scene.pattern;
  }
  return choice->subject == &list_subject ? sw_export_job_new_list (query, &request)
                                          : sw_export_job_new_picture (query, &request);
}

static SwExportJob *
copy_image (SwPage *page)
{
  return make_export (page, &(SwExportChoice){ .subject = &way_subject, .format = SW_PICTURE_PNG });
}

void
sw_solve_commands_init (SwPageInterface *interface)
{
  interface->get_commands = get_commands;
  interface->undo = undo;
  interface->redo = redo;
  interface->go_back = go_back;
  interface->copy_text = copy_text;
  interface->copy_shape = copy_shape;
  interface->copy_image = copy_image;
  interface->offer_exports = offer_exports;
  interface->make_export = make_export;
}
