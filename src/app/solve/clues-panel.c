#include "app/solve/clues-panel.h"

#include "app/widgets/board.h"
#include "app/widgets/move-limits.h"
#include "app/widgets/widget-utils.h"

#include <glib/gi18n.h>

enum {
  BOARD_HEIGHT_PER_ROW = 46,
  BOARD_MARGIN = 24,
};

struct _SwCluesPanel {
  SwPane parent_instance;

  GtkSwitch *partial;
  GtkToggleButton *last;
  GtkToggleButton *opening;
  GtkToggleButton *used;
  GtkToggleButton *unused;
  GtkToggleButton *only;
  GtkLabel *hint;
  SwBoard *board;
  SwMoveLimits *limits;
  GtkWidget *rules;
};

G_DEFINE_FINAL_TYPE (SwCluesPanel, sw_clues_panel, SW_TYPE_PANE)

/* The clue that a press on the small board changes. */
static SwClue
get_dot_clue (SwCluesPanel *self)
{
  GtkToggleButton *const buttons[SW_N_CLUES] = {
    [SW_CLUE_END] = self->last,      [SW_CLUE_PREFIX] = self->opening, [SW_CLUE_USES] = self->used,
    [SW_CLUE_AVOIDS] = self->unused, [SW_CLUE_ONLY] = self->only,
  };

  for (SwClue clue = 0; clue < SW_N_CLUES; clue++)
    if (buttons[clue] != NULL && gtk_toggle_button_get_active (buttons[clue]))
      return clue;
  return SW_CLUE_START;
}

static void
show_hint (SwCluesPanel *self)
{
  static const char *const hints[SW_N_CLUES] = {
    [SW_CLUE_START] = N_ ("Press each dot it might start on."),
    [SW_CLUE_END] = N_ ("Press each dot it might end on."),
    [SW_CLUE_PREFIX] = N_ ("Press the dots it begins with, in order."),
    [SW_CLUE_USES] = N_ ("Press the dots it surely uses."),
    [SW_CLUE_AVOIDS] = N_ ("Press the dots it surely leaves out."),
    [SW_CLUE_ONLY] = N_ ("Press all the dots it uses, and no others."),
  };

  if (sw_pane_get_workspace (self) != NULL)
    gtk_label_set_label (self->hint, _ (hints[get_dot_clue (self)]));
}

static void
refresh (SwCluesPanel *self)
{
  const SwQuery *query = sw_pane_get_query (self);

  gtk_switch_set_active (self->partial, query->partial);
  sw_board_show (self->board, query->grid, query->rules,
                 &(SwScene){ .marks = query->marks, .clues = query->clues });
  gtk_widget_set_size_request (GTK_WIDGET (self->board), -1,
                               BOARD_MARGIN + BOARD_HEIGHT_PER_ROW * (int) query->grid->rows);
  sw_move_limits_show (self->limits, query->grid, &query->clues);
  gtk_widget_set_visible (self->rules, sw_rules_differ_on (query->grid));
}

static void
on_partial_changed (SwCluesPanel *self)
{
  SwQuery query = *sw_pane_get_query (self);

  query.partial = gtk_switch_get_active (self->partial);
  sw_document_set_query (sw_pane_get_document (self), &query);
}

/* Taking a dot out of the opening takes those after it too. */
static void
toggle_opening_dot (SwQuery *query, SwDot dot)
{
  SwPattern *prefix = &query->clues.prefix;

  if (sw_pattern_extend (prefix, query->grid, query->rules, dot))
    return;

  while (prefix->dots[--prefix->length] != dot)
    continue;
}

static void
toggle_dot (SwClue clue, SwQuery *query, SwDot dot)
{
  SwClues *clues = &query->clues;
  SwClueValue value = sw_clues_get (clues, clue);

  if (clue == SW_CLUE_PREFIX) {
    toggle_opening_dot (query, dot);
    return;
  }

  value.dots ^= sw_dot_set_of (dot);
  sw_clues_set (clues, clue, &value);
  /* Nobody means a dot to be both: the later press is a correction. */
  if (clue == SW_CLUE_USES)
    clues->avoids &= ~sw_dot_set_of (dot);
  else if (clue == SW_CLUE_AVOIDS)
    clues->uses &= ~sw_dot_set_of (dot);
}

static void
on_dot_picked (SwCluesPanel *self, const SwEdit *edit)
{
  SwQuery query = *sw_pane_get_query (self);

  toggle_dot (get_dot_clue (self), &query, edit->dot);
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
sw_clues_panel_class_init (SwCluesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SW_TYPE_BOARD);
  g_type_ensure (SW_TYPE_MOVE_LIMITS);
  sw_template_set (widget_class, "clues-panel");
  gtk_widget_class_bind_template_child (widget_class, SwCluesPanel, partial);
  gtk_widget_class_bind_template_child (widget_class, SwCluesPanel, last);
  gtk_widget_class_bind_template_child (widget_class, SwCluesPanel, opening);
  gtk_widget_class_bind_template_child (widget_class, SwCluesPanel, used);
  gtk_widget_class_bind_template_child (widget_class, SwCluesPanel, unused);
  gtk_widget_class_bind_template_child (widget_class, SwCluesPanel, only);
  gtk_widget_class_bind_template_child (widget_class, SwCluesPanel, hint);
  gtk_widget_class_bind_template_child (widget_class, SwCluesPanel, board);
  gtk_widget_class_bind_template_child (widget_class, SwCluesPanel, limits);
  gtk_widget_class_bind_template_child (widget_class, SwCluesPanel, rules);
  gtk_widget_class_bind_template_callback (widget_class, show_hint);
  gtk_widget_class_bind_template_callback (widget_class, on_partial_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_dot_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_limits_changed);
}

static void
sw_clues_panel_init (SwCluesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_board_set_tool (self->board, SW_TOOL_PICK);
  sw_pane_watch (self, refresh, "workspace.query");
  sw_pane_watch (self, show_hint, "workspace");
}
