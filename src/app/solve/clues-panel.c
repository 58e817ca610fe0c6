/* The controls for every clue. A "tool" is a row that chooses which clue the presses on the board
 * change. */

#include "app/solve/clues-panel.h"

#include "app/model/signals.h"
#include "app/solve/summary.h"
#include "app/widgets/direction-picker.h"
#include "app/widgets/move-limits.h"
#include "app/widgets/widget-utils.h"

#include <glib/gi18n.h>

enum {
  ICON_SIZE = 24,
};

/* A tool's picture is named after its clue's option, as in resources/icons/clue-start-symbolic.svg.
 */
static const struct {
  const char *title;
  const char *hint;
  SwClue clue;
  /* Whether it is folded away until the user asks for more. */
  gboolean is_rare;
} tools[] = {
  { NC_ ("clue", "First Dot"), N_ ("Press each dot it may start on"), SW_CLUE_START, FALSE },
  { NC_ ("clue", "Last Dot"), N_ ("Press each dot it may end on"), SW_CLUE_END, FALSE },
  /* Translators: the pattern includes these dots, and perhaps others. */
  { NC_ ("clue", "Includes"), N_ ("Press dots it surely has"), SW_CLUE_USES, FALSE },
  /* Translators: the pattern leaves out these dots. */
  { NC_ ("clue", "Leaves Out"), N_ ("Press dots it surely lacks"), SW_CLUE_AVOIDS, FALSE },
  { NC_ ("clue", "Opening Dots"), N_ ("Press its first dots in order"), SW_CLUE_PREFIX, TRUE },
  { NC_ ("clue", "Exactly These Dots"), N_ ("Press all its dots, in any order"), SW_CLUE_ONLY,
    TRUE },
  { NC_ ("clue", "Stays in an Area"), N_ ("Press every dot of the area"), SW_CLUE_WITHIN, TRUE },
  { NC_ ("clue", "Known Move"), N_ ("Press a dot, then the next"), SW_CLUE_MOVES, TRUE },
  { NC_ ("clue", "Joined Pair"), N_ ("Press two dots that follow each other, in either order"),
    SW_CLUE_JOINS, TRUE },
};

struct _SwCluesPanel {
  SwPane parent_instance;

  GtkLabel *heading;
  GtkLabel *fault;
  GtkListBox *list;
  AdwExpanderRow *more;
  GtkWidget *compass_row;
  SwDirectionPicker *compass;
  SwMoveLimits *limits;
  GtkSwitch *partial;

  GtkCheckButton *radios[G_N_ELEMENTS (tools)];
};

G_DEFINE_FINAL_TYPE (SwCluesPanel, sw_clues_panel, SW_TYPE_PANE)

/* Where the panel covers the answer, it says what that would. */
static void
show_heading (SwCluesPanel *self)
{
  g_auto (SwSummary) summary = sw_summarize (sw_pane_get_workspace (self));
  const gboolean repeats = sw_clues_panel_covers_answer (SW_PANE (self)) &&
                           !sw_query_is_blank (sw_pane_get_query (self));
  const gboolean has_fault = repeats && sw_pane_get_answer (self)->findings.diagnosed;

  gtk_label_set_label (self->heading, repeats ? summary.heading : _ ("What else do you know?"));
  sw_widget_set_css_class (GTK_WIDGET (self->heading), "estimate", repeats && summary.is_estimate);
  sw_label_show_text (self->fault, has_fault ? summary.finding->str : NULL);
}

static void
show_tool (SwCluesPanel *self)
{
  const SwView *view = sw_pane_get_view (self);

  for (guint i = 0; i < G_N_ELEMENTS (tools); i++) {
    const gboolean in_hand = view->pen == SW_TOOL_PICK && view->clue == tools[i].clue;
    GtkWidget *row = gtk_widget_get_ancestor (GTK_WIDGET (self->radios[i]), ADW_TYPE_ACTION_ROW);

    gtk_check_button_set_active (self->radios[i], in_hand);
    gtk_accessible_update_state (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_STATE_CHECKED, in_hand, -1);
  }
}

static void
on_tool_toggled (SwCluesPanel *self, GtkCheckButton *radio)
{
  for (guint i = 0; i < G_N_ELEMENTS (tools); i++)
    if (self->radios[i] == radio && gtk_check_button_get_active (radio))
      sw_workspace_pick_clue (sw_pane_get_workspace (self), tools[i].clue);
}

/* A tool that is out of sight must not stay in hand. */
static void
on_more_toggled (SwCluesPanel *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (tools); i++)
    if (tools[i].is_rare && gtk_check_button_get_active (self->radios[i]) &&
        !adw_expander_row_get_expanded (self->more))
      sw_workspace_pick_clue (sw_pane_get_workspace (self), SW_CLUE_START);
}

static void
unfold_given_clues (SwCluesPanel *self)
{
  const SwClues *clues = &sw_pane_get_query (self)->clues;

  for (guint i = 0; i < G_N_ELEMENTS (tools); i++)
    if (clues->heading != 0 || (tools[i].is_rare && sw_clues_has (clues, tools[i].clue)))
      adw_expander_row_set_expanded (self->more, TRUE);
}

static void
show_clues (SwCluesPanel *self)
{
  const SwQuery *query = sw_pane_get_query (self);

  sw_direction_picker_set_directions (self->compass, query->clues.heading);
  sw_move_limits_show (self->limits, query->grid, &query->clues);
  gtk_switch_set_active (self->partial, query->partial);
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
add_tool (SwCluesPanel *self, guint index)
{
  g_autofree char *icon_name =
      g_strdup_printf ("clue-%s-symbolic", sw_clue_get_info (tools[index].clue)->option);
  const char *title = g_dpgettext2 (NULL, "clue", tools[index].title);
  /* To a screen reader the row is the radio button, so that each tool is said once. */
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_RADIO, "use-markup", FALSE, NULL);
  GtkWidget *radio =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "group", self->radios[0],
                    "can-focus", FALSE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  g_object_set (row, "title", title, "subtitle", _ (tools[index].hint), NULL);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  sw_widget_set_label (GTK_WIDGET (row), title);
  self->radios[index] = GTK_CHECK_BUTTON (radio);
  sw_signal_follow (radio, "toggled", on_tool_toggled, self);
  adw_action_row_add_prefix (row, sw_icon_new (icon_name, ICON_SIZE));
  adw_action_row_add_suffix (row, radio);
  adw_action_row_set_activatable_widget (row, radio);
  if (tools[index].is_rare)
    adw_expander_row_add_row (self->more, GTK_WIDGET (row));
  else
    gtk_list_box_insert (self->list, GTK_WIDGET (row), (int) index);
}

static void
sw_clues_panel_class_init (SwCluesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SW_TYPE_DIRECTION_PICKER);
  g_type_ensure (SW_TYPE_MOVE_LIMITS);
  sw_template_set (widget_class, "clues-panel");
  gtk_widget_class_bind_template_child (widget_class, SwCluesPanel, heading);
  gtk_widget_class_bind_template_child (widget_class, SwCluesPanel, fault);
  gtk_widget_class_bind_template_child (widget_class, SwCluesPanel, list);
  gtk_widget_class_bind_template_child (widget_class, SwCluesPanel, more);
  gtk_widget_class_bind_template_child (widget_class, SwCluesPanel, compass_row);
  gtk_widget_class_bind_template_child (widget_class, SwCluesPanel, compass);
  gtk_widget_class_bind_template_child (widget_class, SwCluesPanel, limits);
  gtk_widget_class_bind_template_child (widget_class, SwCluesPanel, partial);
  gtk_widget_class_bind_template_callback (widget_class, unfold_given_clues);
  gtk_widget_class_bind_template_callback (widget_class, on_more_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_heading_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_limits_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_partial_changed);
}

static void
sw_clues_panel_init (SwCluesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (tools); i++)
    add_tool (self, i);
  adw_expander_row_add_row (self->more, self->compass_row);
  sw_pane_watch (self, show_heading, "form", "workspace.panel-open", "workspace.answered");
  sw_pane_watch (self, show_tool, "workspace.pen");
  sw_pane_watch (self, show_clues, "workspace.query");
}
