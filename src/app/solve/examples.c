#include "app/solve/examples.h"

#include "app/widgets/continue-offer.h"
#include "app/widgets/picture.h"
#include "app/widgets/widget-utils.h"

#include <glib/gi18n.h>

enum {
  PICTURE_SIZE = 52,
};

/* One of the ways to draw each; the nth shape has n. */
static const SwPattern examples[] = {
  { 5, { 1, 4, 3, 5, 8 } },
  { 5, { 0, 4, 5, 8, 7 } },
  { 5, { 0, 1, 2, 4, 7 } },
  { 7, { 0, 1, 2, 4, 6, 7, 8 } },
};

struct _SwExamples {
  SwPane parent_instance;

  AdwStatusPage *status;
  GtkBox *row;
};

G_DEFINE_FINAL_TYPE (SwExamples, sw_examples, SW_TYPE_PANE)

static void
open_example (GtkWidget *widget, const char *action, GVariant *index)
{
  const SwGrid *grid = sw_grid_get_default ();
  SwQuery query = *sw_pane_get_query (widget);

  query.grid = grid;
  query.rules = SW_RULES_STRICT;
  query.marks.sure = sw_pattern_get_shape (&examples[g_variant_get_uint32 (index)], grid);
  sw_document_set_query (sw_pane_get_document (widget), &query);
}

static GtkWidget *
make_button (guint index)
{
  const SwGrid *grid = sw_grid_get_default ();
  const SwScene scene = { .marks.sure = sw_pattern_get_shape (&examples[index], grid) };
  const guint n_ways = index + 1;
  g_autofree char *caption = g_strdup_printf (ngettext ("%u way", "%u ways", n_ways), n_ways);
  g_autofree char *label =
      g_strdup_printf (ngettext ("Example with %u way", "Example with %u ways", n_ways), n_ways);
  GtkWidget *button = sw_picture_button_new (sw_picture_new (grid, &scene, PICTURE_SIZE), caption);

  sw_widget_set_label (button, label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "examples.open");
  return button;
}

static void
show_icon (SwExamples *self)
{
  adw_status_page_set_icon_name (self->status, sw_pane_is_tight (self) ? NULL : "solve-symbolic");
}

static void
sw_examples_class_init (SwExamplesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "examples.open", "u", open_example);
  g_type_ensure (SW_TYPE_CONTINUE_OFFER);
  sw_template_set (widget_class, "examples");
  gtk_widget_class_bind_template_child (widget_class, SwExamples, row);
  gtk_widget_class_bind_template_child (widget_class, SwExamples, status);
}

static void
sw_examples_init (SwExamples *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    gtk_box_append (self->row, make_button (i));
  sw_pane_watch (self, show_icon, "tight");
}
