#include "app/rate/practice-view.h"

#include "app/compat.h"
#include "app/model/signals.h"
#include "app/widgets/board.h"
#include "app/widgets/dot-labels.h"
#include "app/widgets/replay.h"
#include "app/widgets/split.h"
#include "app/widgets/widget-utils.h"

#include <glib/gi18n.h>

struct _SwPracticeView {
  SwPane parent_instance;

  SwBoard *board;
  GtkWidget *show_again;
  GtkLabel *heading;
  GtkLabel *slip;
  GtkLabel *instruction;
  GtkLevelBar *level;

  SwReplay *replay;
  SwRules rules;
  SwPractice practice;
};

G_DEFINE_FINAL_TYPE (SwPracticeView, sw_practice_view, SW_TYPE_PANE)

static guint closed_signal;

static char *
describe_attempt (const SwPractice *practice)
{
  if (sw_practice_is_done (practice))
    return g_strdup (_ ("You know it, for now"));

  switch (practice->attempt) {
  case SW_ATTEMPT_OPEN:
    return g_strdup (C_ ("heading", "Practice"));
  case SW_ATTEMPT_RIGHT:
    return g_strdup (C_ ("correct", "Right"));
  case SW_ATTEMPT_WRONG_DOT:
    return g_strdup_printf (_ ("A slip at dot %u"), practice->n_right + 1);
  case SW_ATTEMPT_STOPPED_SHORT:
    return g_strdup (_ ("You stopped too soon"));
  default:
    return g_strdup (_ ("You went on too far"));
  }
}

/* Returns: (nullable) */
static char *
explain_slip (const SwPractice *practice)
{
  if (!sw_practice_has_slipped (practice))
    return NULL;
  if (practice->attempt == SW_ATTEMPT_WENT_ON)
    return g_strdup_printf (_ ("The pattern ends at dot %u."), practice->n_right);

  const SwDot dot = practice->target.dots[practice->n_right];

  return g_strdup_printf (_ ("Dot %u is the ringed one, in row %d, column %d."),
                          practice->n_right + 1, sw_grid_row (practice->grid, dot) + 1,
                          sw_grid_column (practice->grid, dot) + 1);
}

static char *
describe_next_step (const SwPractice *practice)
{
  static const char *const with_help[] = {
    [SW_HELP_NUMBERS] = N_ ("Draw the pattern, following the numbers."),
    [SW_HELP_LINES] = N_ ("Now draw it along the lines, from the first dot."),
    [SW_HELP_FIRST_DOT] = N_ ("Now draw it with only the first dot to help."),
  };
  const guint n_left = SW_PRACTICE_GOAL - practice->streak;

  if (practice->help != SW_HELP_NONE)
    return g_strdup (_ (with_help[practice->help]));
  if (n_left == 0)
    return g_strdup (_ (
        "Try again later, before you set it on your phone. Nothing is stored, so leave this window open until then."));
  return g_strdup_printf (practice->streak == 0
                              ? ngettext ("Now draw it from memory, %u time.",
                                          "Now draw it from memory, %u times in a row.", n_left)
                              : ngettext ("Draw it from memory %u more time.",
                                          "Draw it from memory %u more times.", n_left),
                          n_left);
}

static void
show_board (SwPracticeView *self)
{
  SwScene scene = sw_practice_get_scene (&self->practice);

  if (sw_replay_is_touching (self->replay)) {
    scene.pattern = self->practice.target;
    sw_replay_place_finger (self->replay, &scene);
  }
  sw_board_show (self->board, self->practice.grid, self->rules, &scene);
}

static void
show_practice (SwPracticeView *self)
{
  const SwPractice *practice = &self->practice;
  g_autofree char *heading = describe_attempt (practice);
  g_autofree char *slip = explain_slip (practice);
  g_autofree char *instruction = describe_next_step (practice);

  gtk_label_set_label (self->heading, heading);
  sw_widget_set_css_class (GTK_WIDGET (self->heading), "success",
                           practice->attempt == SW_ATTEMPT_RIGHT);
  sw_label_show_text (self->slip, slip);
  gtk_label_set_label (self->instruction, instruction);
  gtk_level_bar_set_value (self->level, practice->help + practice->streak);
  gtk_widget_set_visible (self->show_again, !sw_practice_is_done (practice));
  show_board (self);
}

/* Says all that the side of the view does, and reads out the numbers when they are the help. */
static void
announce (SwPracticeView *self)
{
  g_autofree char *dots = sw_label_pattern (self->practice.grid, &self->practice.target);
  g_autofree char *speech =
      g_strjoin ("\n", gtk_label_get_label (self->heading), gtk_label_get_label (self->slip),
                 gtk_label_get_label (self->instruction),
                 self->practice.help == SW_HELP_NUMBERS ? dots : NULL, NULL);

  sw_compat_announce (GTK_WIDGET (self), speech);
}

static void
start_afresh (SwPracticeView *self)
{
  sw_board_cancel (self->board);
  /* Not to a button, which one press too many on the last dot would set off. */
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  show_practice (self);
  announce (self);
}

static void
on_edited (SwPracticeView *self, const SwEdit *edit)
{
  if (sw_practice_is_done (&self->practice) ||
      sw_practice_is_press_too_many (&self->practice, &edit->pattern)) {
    sw_board_cancel (self->board);
    return;
  }

  sw_replay_lift (self->replay);
  sw_practice_draw (&self->practice, &edit->pattern, edit->lifted);
  if (self->practice.attempt == SW_ATTEMPT_OPEN)
    show_practice (self);
  else
    start_afresh (self);
}

static void
on_show_again (SwPracticeView *self)
{
  sw_practice_look_again (&self->practice);
  start_afresh (self);
  sw_replay_play (self->replay, &self->practice.target);
}

static void
on_test_again (SwPracticeView *self)
{
  sw_practice_test_again (&self->practice);
  start_afresh (self);
}

static void
on_close (SwPracticeView *self)
{
  g_signal_emit (self, closed_signal, 0);
}

static gboolean
on_key_pressed (SwPracticeView *self, guint key)
{
  if (key != GDK_KEY_Escape)
    return GDK_EVENT_PROPAGATE;

  on_close (self);
  return GDK_EVENT_STOP;
}

static void
sw_practice_view_dispose (GObject *object)
{
  g_clear_object (&SW_PRACTICE_VIEW (object)->replay);

  G_OBJECT_CLASS (sw_practice_view_parent_class)->dispose (object);
}

static void
sw_practice_view_class_init (SwPracticeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_practice_view_dispose;
  closed_signal = sw_signal_new (klass, "closed");

  g_type_ensure (SW_TYPE_BOARD);
  g_type_ensure (SW_TYPE_SPLIT);
  sw_template_set (widget_class, "practice-view");
  gtk_widget_class_bind_template_child (widget_class, SwPracticeView, board);
  gtk_widget_class_bind_template_child (widget_class, SwPracticeView, show_again);
  gtk_widget_class_bind_template_child (widget_class, SwPracticeView, heading);
  gtk_widget_class_bind_template_child (widget_class, SwPracticeView, slip);
  gtk_widget_class_bind_template_child (widget_class, SwPracticeView, instruction);
  gtk_widget_class_bind_template_child (widget_class, SwPracticeView, level);
  gtk_widget_class_bind_template_callback (widget_class, on_close);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_show_again);
  gtk_widget_class_bind_template_callback (widget_class, on_test_again);
}

static void
sw_practice_view_init (SwPracticeView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_board_set_tool (self->board, SW_TOOL_PATTERN);
  gtk_level_bar_set_max_value (self->level, SW_HELP_NONE + SW_PRACTICE_GOAL);
  /* The theme would colour the first step as a warning. */
  gtk_level_bar_remove_offset_value (self->level, GTK_LEVEL_BAR_OFFSET_LOW);
  gtk_level_bar_remove_offset_value (self->level, GTK_LEVEL_BAR_OFFSET_HIGH);
  gtk_level_bar_remove_offset_value (self->level, GTK_LEVEL_BAR_OFFSET_FULL);
  self->replay = sw_replay_new (GTK_WIDGET (self));
  sw_signal_follow (self->replay, "moved", show_board, self);
}

void
sw_practice_view_begin (SwPracticeView *self, const SwGrid *grid, SwRules rules,
                        const SwPattern *pattern)
{
  self->rules = rules;
  self->practice = sw_practice_begin (grid, pattern);
  on_show_again (self);
}

const SwPractice *
sw_practice_view_get_practice (SwPracticeView *self)
{
  return &self->practice;
}

void
sw_practice_view_resume (SwPracticeView *self, SwRules rules, const SwPractice *practice)
{
  self->rules = rules;
  self->practice = *practice;
  /* The board has not kept an attempt that was under way. */
  if (practice->attempt == SW_ATTEMPT_OPEN)
    sw_practice_draw (&self->practice, &(SwPattern){ 0 }, FALSE);
  sw_board_cancel (self->board);
  sw_replay_lift (self->replay);
  show_practice (self);
  if (sw_widget_focus_is_lost (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
}
