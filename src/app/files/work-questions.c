#include "app/files/work-questions.h"

#include <glib/gi18n.h>

static SwAlert *
new_question (const char *heading, const char *body)
{
  return sw_compat_alert_new (heading, body, NULL, _ ("_Cancel"));
}

static SwAlert *
describe_unsaved_work (SwDocument *document)
{
  const SwSavedCopy *saved = sw_document_get_saved_copy (document);
  const SwQuery *query = sw_document_get_query (document);

  if (saved->is_lost)
    return new_question (
        _ ("Save Again?"),
        _ ("The file has been deleted, moved or replaced. Your work will be lost unless you save it again."));
  if (saved->file != NULL)
    return new_question (_ ("Save Changes?"),
                         _ ("The file has changes that will be lost unless you save them."));
  if (sw_query_get_n_tried (query) > 0)
    return new_question (_ ("Save Your Tried List?"),
                         _ ("The patterns you have tried will be forgotten unless you save them."));
  return new_question (
      _ ("Save Your Search?"),
      sw_query_holds_work (query)
          ? _ ("Your guesses and answers will be forgotten unless you save them.")
          : _ ("The number of wrong tries so far will be forgotten unless you save it."));
}

SwAlert *
sw_question_of_unsaved_work (SwDocument *document)
{
  SwAlert *alert = describe_unsaved_work (document);

  sw_compat_alert_add_response (alert, "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
  sw_compat_alert_add_response (alert, "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED);
  return alert;
}

SwAlert *
sw_question_of_grid_change (SwDocument *document)
{
  const gboolean unsaved = sw_document_has_unsaved_work (document);
  const gboolean has_tried = sw_query_get_n_tried (sw_document_get_query (document)) > 0;
  SwAlert *alert = new_question (
      has_tried && unsaved ? _ ("Clear Your Tried List?") : _ ("Start a New Search?"),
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
sw_question_of_conflict (gboolean can_merge)
{
  SwAlert *alert = new_question (
      _ ("The File Has Changed"),
      can_merge
          ? _ ("Something else has changed it since you opened or saved it. You can keep the tries, guesses and answers of both, with the shape and clues in this window.")
          : _ ("Something else has changed it since you opened or saved it, and the two cannot be combined. Save under another name to keep both."));

  sw_compat_alert_add_response (alert, "overwrite", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE);
  sw_compat_alert_add_response (alert, can_merge ? "merge" : "save-as",
                                can_merge ? _ ("_Keep Both") : _ ("Save _As…"),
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
