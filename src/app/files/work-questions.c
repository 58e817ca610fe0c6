#include "app/files/work-questions.h"

#include "app/widgets/widget-utils.h"
#include "phrases/phrases.h"

#include <glib/gi18n.h>

static SwAlert *
new_question (const char *heading, const char *body)
{
  return sw_compat_alert_new (heading, body, NULL, _ ("_Cancel"));
}

/* Sets `heading` (transfer none). Returns: (transfer full): what would be lost. */
static char *
describe_unsaved_work (SwDocument *document, const char **heading)
{
  GFile *file = sw_document_get_file (document);

  if (file == NULL) {
    *heading = _ ("Save Your Search?");
    return g_strdup (_ (
        "Your wrong tries, and what you said that you remember, will be lost unless you save them."));
  }

  g_autofree char *name = sw_file_get_display_name (file);
  if (sw_document_is_lost (document)) {
    *heading = _ ("Save Again?");
    return g_strdup_printf (
        /* Translators: %s is the name of a file. */
        _ ("“%s” has been deleted, moved or changed, and no longer holds the work in this window. That will be lost unless you save it again."),
        name);
  }
  *heading = _ ("Save Changes?");
  /* Translators: %s is the name of a file. */
  return g_strdup_printf (_ ("Your changes to “%s” will be lost unless you save them."), name);
}

SwAlert *
sw_question_of_unsaved_work (SwDocument *document, GFile *to_open)
{
  const char *heading;
  g_autofree char *loss = describe_unsaved_work (document, &heading);
  g_autoptr (GString) body = g_string_new (NULL);

  if (to_open != NULL) {
    g_autofree char *name = sw_file_get_display_name (to_open);

    /* Translators: %s is the name of a file. */
    g_string_printf (body, _ ("Opening “%s” replaces what is in this window."), name);
  }
  sw_append_sentence (body, loss);

  SwAlert *alert = new_question (heading, body->str);
  sw_compat_alert_add_response (alert, "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
  sw_compat_alert_add_response (alert, "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED);
  return alert;
}

SwAlert *
sw_question_of_clearing (SwDocument *document)
{
  SwAlert *alert = sw_question_of_unsaved_work (document, NULL);

  /* Someone who has found their pattern wants it gone, not saved. */
  g_object_set (alert, "heading", _ ("Clear This Search?"), NULL);
  return alert;
}

SwAlert *
sw_question_of_grid_change (SwDocument *document)
{
  const gboolean unsaved =
      sw_document_get_file (document) == NULL || sw_document_has_unsaved_work (document);
  g_autoptr (GString) body = g_string_new (
      sw_document_get_work (document)->kind == SW_WORK_SEARCH
          ? _ ("This starts a new search, which keeps only the phone’s count and wait.")
          /* Translators: Solve, Rate and Count are pages. */
          : _ ("Solve, Rate and Count share a grid, and a new one clears the shape on Solve."));

  sw_append_sentence (body, unsaved ? _ ("The old one will be lost unless you save it first.")
                                    : _ ("The old one stays in its file."));

  SwAlert *alert = new_question (_ ("Change the Grid?"), body->str);
  sw_compat_alert_add_response (alert, "discard", _ ("Change _Grid"),
                                unsaved ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
  if (unsaved)
    sw_compat_alert_add_response (alert, "save", _ ("_Save First"), ADW_RESPONSE_SUGGESTED);
  return alert;
}

SwAlert *
sw_question_of_clash (GFile *file, SwClash clash)
{
  g_autofree char *name = sw_file_get_display_name (file);
  g_autoptr (GString) body = g_string_new (NULL);
  const char *const consequences[] = {
    [SW_CLASH_MERGEABLE] = _ (
        "Combining keeps the tries and the memory of both the file and this window. Overwriting loses the file’s changes."),
    [SW_CLASH_UNMERGEABLE] =
        _ ("Save under another name to keep both. Overwriting loses the file’s changes."),
    [SW_CLASH_ON_DELETE] = _ ("It may hold work that is not in this window."),
  };

  /* Translators: %s is the name of a file. */
  g_string_printf (body, _ ("Something else has changed “%s”."), name);
  sw_append_sentence (body, consequences[clash]);

  SwAlert *alert = new_question (_ ("The File Has Changed"), body->str);
  sw_compat_alert_add_response (
      alert, "insist", clash == SW_CLASH_ON_DELETE ? _ ("_Delete Anyway") : _ ("_Overwrite File"),
      ADW_RESPONSE_DESTRUCTIVE);
  if (clash == SW_CLASH_MERGEABLE)
    sw_compat_alert_add_response (alert, "merge", _ ("Com_bine"), ADW_RESPONSE_SUGGESTED);
  else if (clash == SW_CLASH_UNMERGEABLE)
    sw_compat_alert_add_response (alert, "save-as", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED);
  return alert;
}

SwAlert *
sw_question_of_deletion (GFile *file)
{
  g_autofree char *name = sw_file_get_display_name (file);
  /* Translators: %s is the name of a file. */
  g_autofree char *body = g_strdup_printf (_ ("“%s” will be deleted for good."), name);
  SwAlert *alert = new_question (_ ("Delete the Saved File?"), body);

  sw_compat_alert_add_response (alert, "delete", _ ("_Delete"), ADW_RESPONSE_DESTRUCTIVE);
  return alert;
}
