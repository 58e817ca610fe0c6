#include "app/rate/rate-commands.h"

#include "app/model/preferences.h"
#include "app/rate/rate-page.h"
#include "phrases/writer.h"

#include <glib/gi18n.h>

static const SwExportSubject pattern_subject = {
  .title = N_ ("The pattern"),
  .file_name = N_ ("Pattern"),
};

static const SwPatternHistory *
get_history (SwPage *page)
{
  return sw_rate_page_get_history (SW_RATE_PAGE (page));
}

static SwPageCommands
get_commands (SwPage *page)
{
  const SwPatternHistory *history = get_history (page);
  SwPageCommands commands = 0;

  /* They would change, or give away, a pattern that is out of sight. */
  if (sw_rate_page_is_practising (SW_RATE_PAGE (page)))
    return commands;

  if (sw_pattern_history_can_undo (history))
    commands |= SW_PAGE_UNDO;
  if (sw_pattern_history_can_redo (history))
    commands |= SW_PAGE_REDO;
  if (sw_pattern_history_get (history)->length >= SW_MIN_PATTERN_LENGTH)
    commands |= SW_PAGE_COPY_TEXT | SW_PAGE_COPY_SHAPE | SW_PAGE_COPY_IMAGE | SW_PAGE_EXPORT;
  return commands;
}

static void
undo (SwPage *page)
{
  sw_rate_page_undo (SW_RATE_PAGE (page));
}

static void
redo (SwPage *page)
{
  sw_rate_page_redo (SW_RATE_PAGE (page));
}

static char *
copy_text (SwPage *page, const char **notice)
{
  const SwQuery query = sw_rate_page_get_shape_query (SW_RATE_PAGE (page));
  SwNaming naming;

  *notice = _ ("Pattern copied");
  sw_preferences_get_naming (query.grid, &naming);
  return sw_write_pattern (sw_pattern_history_get (get_history (page)), naming);
}

static char *
copy_shape (SwPage *page)
{
  const SwQuery query = sw_rate_page_get_shape_query (SW_RATE_PAGE (page));
  SwNaming naming;

  sw_preferences_get_naming (query.grid, &naming);
  return sw_write_marks (query.grid, &query.marks, naming);
}

static void
offer_exports (SwPage *page, SwExportOffer *offer)
{
  sw_export_offer_add (offer, &pattern_subject);
}

static SwExportJob *
make_export (SwPage *page, const SwExportChoice *choice)
{
  const SwQuery query = sw_rate_page_get_shape_query (SW_RATE_PAGE (page));
  const SwPictureRequest request = {
    .subject = SW_SUBJECT_PATTERN,
    .format = choice->format,
    .pattern = *sw_pattern_history_get (get_history (page)),
  };

  return sw_export_job_new_picture (&query, &request);
}

static SwExportJob *
copy_image (SwPage *page)
{
  return make_export (page, &(SwExportChoice){ .format = SW_PICTURE_PNG });
}

void
sw_rate_commands_init (SwPageInterface *interface)
{
  interface->get_commands = get_commands;
  interface->undo = undo;
  interface->redo = redo;
  interface->copy_text = copy_text;
  interface->copy_shape = copy_shape;
  interface->copy_image = copy_image;
  interface->offer_exports = offer_exports;
  interface->make_export = make_export;
}
