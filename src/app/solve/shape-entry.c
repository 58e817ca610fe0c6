#include "app/solve/shape-entry.h"

#include "app/compat.h"
#include "app/model/preferences.h"
#include "app/model/signals.h"
#include "app/solve/reading-choice.h"
#include "app/widgets/widget-utils.h"
#include "phrases/writer.h"

#include <glib/gi18n.h>

struct _SwShapeEntry {
  SwPane parent_instance;

  GtkEntry *entry;
  GtkWidget *apply;
  GtkLabel *problem;

  /* Set while it is the code, not the user, that changes the text. */
  gboolean updating;
  gboolean can_apply;
  /* The last text that could be read, so that the preview holds between keys. */
  SwReadings readings;
};

G_DEFINE_FINAL_TYPE (SwShapeEntry, sw_shape_entry, SW_TYPE_PANE)

static guint previewed_signal;

/* Underlines the number or character at `column`, or the last if the text ends too soon. */
static PangoAttrList *
point_at (const char *text, guint column)
{
  const char *start =
      g_utf8_offset_to_pointer (text, CLAMP ((glong) column, 1, g_utf8_strlen (text, -1)) - 1);
  PangoAttribute *const marks[] = {
    pango_attr_underline_new (PANGO_UNDERLINE_DOUBLE),
    pango_attr_background_new (0xe0e0, 0x1b1b, 0x2424),
    pango_attr_background_alpha_new (0x5000),
  };
  PangoAttrList *attributes = pango_attr_list_new ();

  for (guint i = 0; i < G_N_ELEMENTS (marks); i++) {
    marks[i]->start_index = start - text;
    marks[i]->end_index =
        MAX (g_utf8_next_char (start), start + strspn (start, "0123456789")) - text;
    pango_attr_list_insert (attributes, marks[i]);
  }
  return attributes;
}

static void
show_outcome (SwShapeEntry *self, const GError *error, guint column)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->entry));
  g_autoptr (PangoAttrList) attributes =
      error != NULL ? point_at (text, column) : pango_attr_list_new ();
  g_autofree char *problem =
      error != NULL ? g_strdup_printf (_ ("Column %u: %s"), column, error->message) : NULL;

  gtk_entry_set_attributes (self->entry, attributes);
  gtk_label_set_label (self->problem, problem != NULL   ? problem
                                      : self->can_apply ? _ ("Press Enter to use this shape")
                                                        : "");
  sw_widget_set_css_class (GTK_WIDGET (self->problem), "error", error != NULL);
  gtk_widget_set_sensitive (self->apply, self->can_apply);
  g_signal_emit (self, previewed_signal, 0);
}

static void
on_text_changed (SwShapeEntry *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->entry));
  const SwGrid *grid = sw_pane_get_query (self)->grid;
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  SwReadings readings = { .n_readings = 1 };
  SwNaming naming;

  if (self->updating)
    return;

  const gboolean names_are_on = sw_preferences_get_naming (grid, &naming);
  readings.of[0].choice.naming = naming;
  self->can_apply = *text == '\0' || sw_readings_make (&readings, bytes, grid, naming, &error);
  /* Someone who types with numbers on the board means those numbers. */
  if (names_are_on && naming == readings.of[0].choice.naming)
    readings.n_readings = 1;
  if (self->can_apply)
    self->readings = readings;
  show_outcome (self, error, readings.position.column);
}

static void
on_apply (SwShapeEntry *self)
{
  const SwReadings readings = self->readings;

  if (self->can_apply)
    sw_apply_readings (GTK_WIDGET (self), sw_pane_get_workspace (self), &readings,
                       SW_READING_EDITS_SHAPE);
  else
    sw_compat_announce (GTK_WIDGET (self), gtk_label_get_label (self->problem));
}

static void
show_document (SwShapeEntry *self)
{
  const SwQuery *query = sw_pane_get_query (self);
  SwNaming naming;

  sw_preferences_get_naming (query->grid, &naming);
  g_autofree char *text = sw_write_marks (query->grid, &query->marks, naming);

  self->updating = TRUE;
  gtk_editable_set_text (GTK_EDITABLE (self->entry), sw_marks_is_empty (&query->marks) ? "" : text);
  self->updating = FALSE;
  self->can_apply = FALSE;
  self->readings.n_readings = 0;
  show_outcome (self, NULL, 0);
}

/* With little room it steps aside for a chosen way, and keeps its text. */
static void
update_visibility (SwShapeEntry *self)
{
  const gboolean steps_aside = sw_pane_is_tight (self) && sw_pane_get_chosen (self) != NULL;

  if (steps_aside)
    sw_widget_release_focus (GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self), sw_pane_get_view (self)->typing && !steps_aside);
}

static void
follow_typing (SwShapeEntry *self)
{
  update_visibility (self);
  show_document (self);
  if (sw_pane_get_view (self)->typing)
    gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static void
sw_shape_entry_class_init (SwShapeEntryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  previewed_signal = sw_signal_new (klass, "previewed");

  sw_template_set (widget_class, "shape-entry");
  gtk_widget_class_bind_template_child (widget_class, SwShapeEntry, entry);
  gtk_widget_class_bind_template_child (widget_class, SwShapeEntry, apply);
  gtk_widget_class_bind_template_child (widget_class, SwShapeEntry, problem);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_apply);
}

static void
sw_shape_entry_init (SwShapeEntry *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_pane_watch (self, follow_typing, "workspace.typing");
  sw_pane_watch (self, update_visibility, "tight", "workspace.chosen");
  sw_pane_watch (self, show_document, "workspace.query");
  sw_signal_follow (sw_preferences_get (), "changed::dot-naming", show_document, self);
}

const SwShapeReading *
sw_shape_entry_get_preview (SwShapeEntry *self)
{
  g_return_val_if_fail (SW_IS_SHAPE_ENTRY (self), NULL);

  return self->readings.n_readings > 0 ? &self->readings.of[0] : NULL;
}
