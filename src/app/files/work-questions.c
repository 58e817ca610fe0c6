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
  const SwSavedCopy *saved = sw_document_get_saved_copy (document);
  const SwQuery *query = sw_document_get_query (document);
  g_autofree char *name = saved->file != NULL ? sw_file_get_display_name (saved->file) : NULL;

  if (saved->is_lost) {
    *heading = _ ("Save Again?");
    return g_strdup_printf (
        /* Translators: %s is the name of a file. */
        _ ("“%s” has been deleted, moved or changed, and no longer holds the work in this window. That will be lost unless you save it again."),
        name);
  }
  if (saved->file != NULL) {
    *heading = _ ("Save Changes?");
    /* Translators: %s is the name of a file. */
    return g_strdup_printf (_ ("Your changes to “%s” will be lost unless you save them."), name);
  }
  if (sw_query_get_n_tried (query) > 0) {
    *heading = _ ("Save Your Tried List?");
    return g_strdup (_ ("The patterns you have tried will be forgotten unless you save them."));
  }
  *heading = _ ("Save Your Search?");
  return g_strdup (
      sw_query_holds_work (query)
          ? _ ("Your guesses and answers will be forgotten unless you save them.")
          : _ ("The number of wrong tries so far will be forgotten unless you save it."));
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
sw_question_of_grid_change (SwDocument *document)
{
  const gboolean unsaved = sw_document_has_unsaved_work (document);
  SwAlert *alert = new_question (
      _ ("Change the Grid?"),
      unsaved
          ? _ ("Another grid starts a new search. Your work on this grid will be lost unless you save it first.")
          : _ ("Another grid starts a new search. Your work on this grid stays in its file."));

  sw_compat_alert_add_response (alert, "discard", _ ("Change _Grid"),
                                unsaved ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
  if (unsaved)
    sw_compat_alert_add_response (alert, "save", _ ("_Save First"), ADW_RESPONSE_SUGGESTED);
  return alert;
}

SwAlert *
sw_question_of_conflict (GFile *file, gboolean can_merge)
{
  g_autofree char *name = sw_file_get_display_name (file);
  g_autofree char *body = g_strdup_printf (
      can_merge
          /* Translators: %s is the name of a file. */
          ? _ ("Something else has changed “%s”. Combining keeps the tries, guesses and answers of both the file and this window, with this window’s shape and clues. Overwriting loses the file’s changes.")
          /* Translators: %s is the name of a file. */
          : _ ("Something else has changed “%s”, and it cannot be combined with your work. Save under another name to keep both. Overwriting loses the file’s changes."),
      name);
  SwAlert *alert = new_question (_ ("The File Has Changed"), body);

  sw_compat_alert_add_response (alert, "overwrite", _ ("_Overwrite File"),
                                ADW_RESPONSE_DESTRUCTIVE);
  sw_compat_alert_add_response (alert, can_merge ? "merge" : "save-as",
                                can_merge ? _ ("Com_bine") : _ ("Save _As…"),
                                ADW_RESPONSE_SUGGESTED);
  return alert;
}

SwAlert *
sw_question_of_deletion (const char *file_name)
{
  g_autofree char *body = g_strdup_printf (
      /* Translators: %s is the name of a file. */
      _ ("“%s” will be deleted for good, with the tries, guesses and answers in it."), file_name);
  SwAlert *alert = new_question (_ ("Delete the Saved File?"), body);

  sw_compat_alert_add_response (alert, "delete", _ ("_Delete"), ADW_RESPONSE_DESTRUCTIVE);
  return alert;
}
