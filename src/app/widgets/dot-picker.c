#include "app/widgets/dot-picker.h"

#include "app/model/signals.h"
#include "app/widgets/board.h"

enum {
  HEIGHT_PER_ROW = 46,
  MARGIN = 24,
};

struct _SwDotPicker {
  AdwBin parent_instance;

  SwBoard *board;

  const SwGrid *grid;
  SwRules rules;
  /* A move takes two presses. Between them, its first dot is the ringed one. */
  SwScene scene;
  SwClue clue;
};

G_DEFINE_FINAL_TYPE (SwDotPicker, sw_dot_picker, ADW_TYPE_BIN)

static guint changed_signal;

static void
show_scene (SwDotPicker *self)
{
  sw_board_show (self->board, self->grid, self->rules, &self->scene);
}

static void
toggle_dot (SwClues *clues, SwClue clue, SwDot dot)
{
  SwClueValue value = sw_clues_get (clues, clue);

  value.dots ^= sw_dot_set_of (dot);
  sw_clues_set (clues, clue, &value);
  /* Nobody means a dot to be both: the later press is a correction. */
  if (clue == SW_CLUE_USES)
    clues->avoids &= ~sw_dot_set_of (dot);
  else if (clue == SW_CLUE_AVOIDS)
    clues->uses &= ~sw_dot_set_of (dot);
}

/* Taking a dot out of the opening takes those after it too. */
static void
toggle_opening_dot (SwDotPicker *self, SwDot dot)
{
  SwPattern *prefix = &self->scene.clues.prefix;

  if (sw_pattern_extend (prefix, self->grid, self->rules, dot))
    return;

  while (prefix->dots[--prefix->length] != dot)
    continue;
}

/* Returns whether a move was completed: by a drag from dot to dot, or by a second press. */
static gboolean
toggle_move (SwDotPicker *self, const SwEdit *edit)
{
  const SwDotSet waiting = self->scene.ringed;
  const gboolean dragged = edit->dot != edit->lifted_at;
  const SwLine move = { dragged || waiting == 0 ? edit->dot : sw_dot_set_first (waiting),
                        edit->lifted_at };

  self->scene.ringed = dragged || waiting != 0 ? 0 : sw_dot_set_of (edit->dot);
  if (move.from == move.to)
    return FALSE;

  /* No pattern goes both ways between two dots, so the later move is a correction. */
  if (self->clue == SW_CLUE_MOVES)
    self->scene.clues.moves.to[move.to] &= ~sw_dot_set_of (move.from);
  sw_clues_toggle_move (&self->scene.clues, self->clue, move);
  return TRUE;
}

static void
on_picked (SwDotPicker *self, const SwEdit *edit)
{
  const SwValueKind kind = sw_clue_get_info (self->clue)->kind;
  gboolean changed = TRUE;

  if (kind == SW_VALUE_MOVES)
    changed = toggle_move (self, edit);
  else if (kind == SW_VALUE_OPENING)
    toggle_opening_dot (self, edit->dot);
  else
    toggle_dot (&self->scene.clues, self->clue, edit->dot);

  show_scene (self);
  if (changed)
    g_signal_emit (self, changed_signal, 0);
}

static void
drop_unfinished_move (SwDotPicker *self)
{
  self->scene.ringed = 0;
  show_scene (self);
}

static void
sw_dot_picker_map (GtkWidget *widget)
{
  drop_unfinished_move (SW_DOT_PICKER (widget));

  GTK_WIDGET_CLASS (sw_dot_picker_parent_class)->map (widget);
}

static void
sw_dot_picker_class_init (SwDotPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = sw_dot_picker_map;
  changed_signal = sw_signal_new (klass, "changed");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sw_dot_picker_init (SwDotPicker *self)
{
  self->grid = sw_grid_get_default ();
  self->board = g_object_new (SW_TYPE_BOARD, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->board), "card");
  sw_board_set_tool (self->board, SW_TOOL_PICK);
  sw_signal_follow (self->board, "edited", on_picked, self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->board));
}

void
sw_dot_picker_show (SwDotPicker *self, const SwQuery *query)
{
  self->grid = query->grid;
  self->rules = query->rules;
  self->scene = (SwScene){ .marks = query->marks, .clues = query->clues };
  gtk_widget_set_size_request (GTK_WIDGET (self->board), -1,
                               MARGIN + HEIGHT_PER_ROW * (int) query->grid->rows);
  show_scene (self);
}

void
sw_dot_picker_set_clue (SwDotPicker *self, SwClue clue)
{
  const SwValueKind kind = sw_clue_get_info (clue)->kind;

  g_return_if_fail (kind == SW_VALUE_DOTS || kind == SW_VALUE_OPENING || kind == SW_VALUE_MOVES);

  self->clue = clue;
  drop_unfinished_move (self);
}

const SwClues *
sw_dot_picker_get_clues (SwDotPicker *self)
{
  return &self->scene.clues;
}
