#include "app/solve/reading-choice.h"

#include "app/compat.h"
#include "app/model/preferences.h"
#include "app/model/signals.h"
#include "app/widgets/picture.h"
#include "app/widgets/widget-utils.h"

#include <glib/gi18n.h>

enum {
  PICTURE_SIZE = 112,
};

/* The dialog is modal, so the workspace outlives it. */
typedef struct {
  SwAlert *alert;
  SwWorkspace *workspace;
  SwShapeReading reading;
  SwReadingUse use;
} Choice;

static void
apply (SwWorkspace *workspace, const SwShapeReading *reading, SwReadingUse use)
{
  sw_preferences_show_naming (reading->choice.naming);
  if (use == SW_READING_STARTS_OVER)
    sw_workspace_replace_question (workspace, &reading->marks, &(SwClues){ 0 });
  else {
    SwQuery query = *sw_workspace_get_query (workspace);

    query.marks = reading->marks;
    sw_document_set_query (sw_workspace_get_document (workspace), &query);
  }

  g_autofree char *skipped = sw_describe_titles (reading->titles);
  if (reading->n_further_records > 0)
    sw_workspace_give_notice (workspace, _ ("Only the first shape was read"));
  else if (skipped != NULL)
    sw_workspace_give_notice (workspace, skipped);
}

static void
on_chosen (const Choice *choice)
{
  apply (choice->workspace, &choice->reading, choice->use);
  sw_compat_alert_close (choice->alert);
}

static GtkWidget *
make_button (const Choice *choice, const char *caption)
{
  const SwShapeReading *reading = &choice->reading;
  const SwScene scene = { .marks = reading->marks,
                          .show_names = TRUE,
                          .naming = reading->choice.naming };
  GtkWidget *picture =
      sw_picture_new (sw_workspace_get_query (choice->workspace)->grid, &scene, PICTURE_SIZE);
  GtkWidget *button = sw_picture_button_new (picture, caption);

  g_signal_connect_data (button, "clicked", G_CALLBACK (on_chosen),
                         g_memdup2 (choice, sizeof *choice), sw_closure_free_data,
                         G_CONNECT_SWAPPED);
  return button;
}

void
sw_apply_readings (GtkWidget *parent, SwWorkspace *workspace, const SwReadings *readings,
                   SwReadingUse use)
{
  if (readings->n_readings == 1 && !readings->is_undecided) {
    apply (workspace, &readings->of[0], use);
    return;
  }

  GtkWidget *pictures = g_object_new (GTK_TYPE_GRID, "row-spacing", 12, "column-spacing", 12,
                                      "column-homogeneous", TRUE, NULL);
  SwAlert *alert = sw_compat_alert_new (
      _ ("Which Shape Is It?"),
      readings->is_undecided ? _ ("It is not clear which of these numbers are the dots.")
                             : _ ("These dots could be numbered from 0 or from 1."),
      pictures, _ ("_Cancel"));

  for (int i = 0; i < (int) readings->n_readings; i++)
    gtk_grid_attach (
        GTK_GRID (pictures),
        make_button (&(Choice){ alert, workspace, readings->of[i], use }, readings->captions[i]),
        i % 2, i / 2, 1, 1);
  sw_compat_alert_present (alert, parent);
}
