/* The controls for every clue. A "tool" is a button that chooses which clue the picker below it
 * changes: the small board, or the compass. The table of clues decides which tools there are. */

#include "app/solve/clues-panel.h"

#include "app/model/signals.h"
#include "app/widgets/clue-buttons.h"
#include "app/widgets/direction-picker.h"
#include "app/widgets/dot-picker.h"
#include "app/widgets/move-limits.h"
#include "app/widgets/widget-utils.h"
#include "phrases/clue-phrases.h"

#include <glib/gi18n.h>

enum {
  N_RARE_COLUMNS = 3,
};

struct _SwCluesPanel {
  SwPane parent_instance;

  GtkBox *common_tools;
  GtkGrid *rare_tools;
  GtkStack *pickers;
  SwDotPicker *dots;
  SwDirectionPicker *compass;
  GtkLabel *hint;
  SwMoveLimits *limits;
  GtkLabel *conflict;
  GtkSwitch *partial;

  /* NULL for the clues that are among the limits. */
  GtkToggleButton *tools[SW_N_CLUES];
  GtkToggleButton *more;
};

G_DEFINE_FINAL_TYPE (SwCluesPanel, sw_clues_panel, SW_TYPE_PANE)

static SwClue
get_chosen_clue (SwCluesPanel *self)
{
  for (SwClue clue = 0; clue < SW_N_CLUES; clue++)
    if (self->tools[clue] != NULL && gtk_toggle_button_get_active (self->tools[clue]))
      return clue;
  return SW_CLUE_START;
}

static void
on_tool_toggled (SwCluesPanel *self, GtkToggleButton *tool)
{
  const SwClue clue = get_chosen_clue (self);
  const gboolean needs_compass = sw_clue_get_info (clue)->kind == SW_VALUE_DIRECTIONS;

  if (!gtk_toggle_button_get_active (tool))
    return;

  if (!needs_compass)
    sw_dot_picker_set_clue (self->dots, clue);
  gtk_stack_set_visible_child (self->pickers, needs_compass ? GTK_WIDGET (self->compass)
                                                            : GTK_WIDGET (self->dots));
  gtk_label_set_label (self->hint, sw_clue_get_hint (clue));
}

/* A tool that is out of sight must not stay in hand. */
static void
on_more_toggled (SwCluesPanel *self)
{
  if (!gtk_toggle_button_get_active (self->more) && sw_clue_is_rare (get_chosen_clue (self)))
    gtk_toggle_button_set_active (self->tools[SW_CLUE_START], TRUE);
}

static void
unfold_given_clues (SwCluesPanel *self)
{
  for (SwClue clue = 0; clue < SW_N_CLUES; clue++)
    if (sw_clue_is_rare (clue) && sw_clues_has (&sw_pane_get_query (self)->clues, clue))
      gtk_toggle_button_set_active (self->more, TRUE);
}

static void
refresh (SwCluesPanel *self)
{
  const SwQuery *query = sw_pane_get_query (self);
  g_autofree char *conflict = sw_explain_conflict (&query->clues);

  sw_dot_picker_show (self->dots, query);
  sw_direction_picker_set_directions (self->compass, query->clues.heading);
  sw_move_limits_show (self->limits, query->grid, &query->clues);
  sw_label_show_text (self->conflict, conflict);
  gtk_switch_set_active (self->partial, query->partial);
}

static void
on_dots_changed (SwCluesPanel *self)
{
  SwQuery query = *sw_pane_get_query (self);

  query.clues = *sw_dot_picker_get_clues (self->dots);
  sw_document_set_query (sw_pane_get_document (self), &query);
}

static void
on_heading_changed (SwCluesPanel *self)
{
  SwQuery query = *sw_pane_get_query (self);

  query.clues.heading = sw_direction_picker_get_directions (self->compass);
  sw_document_set_query (sw_pane_get_document (self), &query);
}

static void
on_limits_changed (SwCluesPanel *self)
{
  SwQuery query = *sw_pane_get_query (self);

  sw_move_limits_read (self->limits, &query.clues);
  sw_document_set_query (sw_pane_get_document (self), &query);
}

static void
on_partial_changed (SwCluesPanel *self)
{
  SwQuery query = *sw_pane_get_query (self);

  query.partial = gtk_switch_get_active (self->partial);
  sw_document_set_query (sw_pane_get_document (self), &query);
}

static void
add_tools (SwCluesPanel *self)
{
  int n_rare = 0;

  for (SwClue clue = 0; clue < SW_N_CLUES; clue++) {
    const SwValueKind kind = sw_clue_get_info (clue)->kind;

    if (kind == SW_VALUE_LENGTHS || kind == SW_VALUE_SWITCH)
      continue;

    GtkToggleButton *tool = sw_clue_button_new (clue, GTK_ORIENTATION_VERTICAL);
    gtk_toggle_button_set_group (tool, self->tools[SW_CLUE_START]);
    sw_signal_follow (tool, "toggled", on_tool_toggled, self);
    self->tools[clue] = tool;
    if (sw_clue_is_rare (clue)) {
      gtk_grid_attach (self->rare_tools, GTK_WIDGET (tool), n_rare % N_RARE_COLUMNS,
                       n_rare / N_RARE_COLUMNS, 1, 1);
      n_rare++;
    } else {
      gtk_box_append (self->common_tools, GTK_WIDGET (tool));
    }
  }
  gtk_toggle_button_set_active (self->tools[SW_CLUE_START], TRUE);
}

static void
add_more_button (SwCluesPanel *self)
{
  self->more =
      /* Translators: a button that shows more kinds of clue. */
      sw_clue_button_new_full ("pan-down-symbolic", C_ ("clue", "More"), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self->more), "flat");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->more), _ ("More Kinds of Clue"));
  g_object_bind_property (self->more, "active", self->rare_tools, "visible", G_BINDING_SYNC_CREATE);
  sw_signal_follow (self->more, "toggled", on_more_toggled, self);
  gtk_box_append (self->common_tools, GTK_WIDGET (self->more));
}

static void
sw_clues_panel_class_init (SwCluesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SW_TYPE_DIRECTION_PICKER);
  g_type_ensure (SW_TYPE_DOT_PICKER);
  g_type_ensure (SW_TYPE_MOVE_LIMITS);
  sw_template_set (widget_class, "clues-panel");
  gtk_widget_class_bind_template_child (widget_class, SwCluesPanel, common_tools);
  gtk_widget_class_bind_template_child (widget_class, SwCluesPanel, rare_tools);
  gtk_widget_class_bind_template_child (widget_class, SwCluesPanel, pickers);
  gtk_widget_class_bind_template_child (widget_class, SwCluesPanel, dots);
  gtk_widget_class_bind_template_child (widget_class, SwCluesPanel, compass);
  gtk_widget_class_bind_template_child (widget_class, SwCluesPanel, hint);
  gtk_widget_class_bind_template_child (widget_class, SwCluesPanel, limits);
  gtk_widget_class_bind_template_child (widget_class, SwCluesPanel, conflict);
  gtk_widget_class_bind_template_child (widget_class, SwCluesPanel, partial);
  gtk_widget_class_bind_template_callback (widget_class, unfold_given_clues);
  gtk_widget_class_bind_template_callback (widget_class, on_dots_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_heading_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_limits_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_partial_changed);
}

static void
sw_clues_panel_init (SwCluesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_tools (self);
  add_more_button (self);
  sw_pane_watch (self, refresh, "workspace.query");
}
