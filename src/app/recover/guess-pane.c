#include "app/recover/guess-pane.h"

#include "app/compat.h"
#include "app/model/memory-edits.h"
#include "app/model/preferences.h"
#include "app/model/signals.h"
#include "app/recover/memory-panel.h"
#include "app/widgets/board.h"
#include "app/widgets/widget-utils.h"

#include <glib/gi18n.h>

struct _SwGuessPane {
  SwPane parent_instance;

  SwBoard *board;
  GtkLabel *hint;
  GtkWidget *verdict;

  /* Whether the board was last used with keys, and so should say which. */
  gboolean uses_keys;
};

G_DEFINE_FINAL_TYPE (SwGuessPane, sw_guess_pane, SW_TYPE_PANE)

static const SwPattern *
get_draft (SwGuessPane *self)
{
  return sw_recovery_get_draft (sw_pane_get_recovery (self));
}

static void
show_scene (SwGuessPane *self)
{
  const SwQuery *query = sw_pane_get_query (self);
  const SwRecall *recall = sw_recovery_get_recall (sw_pane_get_recovery (self));
  SwScene scene = { .pattern = *get_draft (self) };

  if (recall != NULL && scene.pattern.length == 0)
    scene.glow = sw_glow_of_chances (query->grid, recall->heat.dots, recall->heat.segments);
  sw_board_show (self->board, query->grid, query->rules, &scene);
}

static const char *
choose_hint (SwGuessPane *self)
{
  if (get_draft (self)->length > 0)
    return _ ("A pattern has at least four dots");
  if (self->uses_keys)
    return sw_recovery_get_stage (sw_pane_get_recovery (self)) == SW_RECOVERY_WELCOME
               ? _ ("Arrows move, and Space presses a dot")
               : _ ("Arrows move, and Space presses a dot. Ctrl+T is It Was Wrong.");
  if (sw_recovery_get_stage (sw_pane_get_recovery (self)) == SW_RECOVERY_WELCOME)
    return _ ("Draw it as you remember it, in one stroke");
  return sw_pane_get_query (self)->memory.n_guesses > 0
             ? _ ("Draw another guess. Thick lines are likely.")
             : _ ("Draw a guess. Thick lines are likely.");
}

static void
show_prompt (SwGuessPane *self)
{
  const gboolean is_whole = get_draft (self)->length >= SW_MIN_PATTERN_LENGTH;

  if (!is_whole && gtk_widget_get_focus_child (self->verdict) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
  if (is_whole && !gtk_widget_get_visible (self->verdict))
    sw_compat_announce (GTK_WIDGET (self), _ ("Have you tried this on the phone?"));

  gtk_label_set_label (self->hint, choose_hint (self));
  gtk_widget_set_visible (self->verdict, is_whole);
}

static void
follow_draft (SwGuessPane *self)
{
  /* Or the next press would go on from the last dot of the guess before. */
  if (get_draft (self)->length == 0)
    sw_board_cancel (self->board);
  show_scene (self);
  show_prompt (self);
}

static void
on_key_released (SwGuessPane *self)
{
  self->uses_keys = TRUE;
  show_prompt (self);
}

/* A drag starts afresh, and so does the first of a series of presses. */
static gboolean
replaces_a_whole_draft (const SwEdit *edit, const SwPattern *draft)
{
  return (edit->lifted || edit->pattern.length == 1) && draft->length >= SW_MIN_PATTERN_LENGTH &&
         !sw_pattern_equal (&edit->pattern, draft);
}

static void
on_edited (SwGuessPane *self, const SwEdit *edit)
{
  if (edit->lifted)
    self->uses_keys = FALSE;
  if (replaces_a_whole_draft (edit, get_draft (self)))
    sw_workspace_give_notice (sw_pane_get_workspace (self),
                              _ ("Drawing replaced. To keep one, say whether you tried it"));
  sw_recovery_set_draft (sw_pane_get_recovery (self), &edit->pattern);
}

static void
on_failed (SwGuessPane *self)
{
  sw_workspace_keep_draft (sw_pane_get_workspace (self), TRUE);
}

static void
on_not_tried (SwGuessPane *self)
{
  sw_workspace_keep_draft (sw_pane_get_workspace (self), FALSE);
}

static void
discard (SwGuessPane *self)
{
  sw_recovery_set_draft (sw_pane_get_recovery (self), &(SwPattern){ 0 });
}

static void
sw_guess_pane_class_init (SwGuessPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SW_TYPE_BOARD);
  g_type_ensure (SW_TYPE_MEMORY_PANEL);
  sw_template_set (widget_class, "guess-pane");
  gtk_widget_class_bind_template_child (widget_class, SwGuessPane, board);
  gtk_widget_class_bind_template_child (widget_class, SwGuessPane, hint);
  gtk_widget_class_bind_template_child (widget_class, SwGuessPane, verdict);
  gtk_widget_class_bind_template_callback (widget_class, on_key_released);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_failed);
  gtk_widget_class_bind_template_callback (widget_class, on_not_tried);
  gtk_widget_class_bind_template_callback (widget_class, discard);
}

static void
sw_guess_pane_init (SwGuessPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_board_set_tool (self->board, SW_TOOL_PATTERN);
  sw_pane_watch (self, follow_draft, "workspace.recovery.draft");
  sw_pane_watch (self, show_scene, "workspace.query", "workspace.recovery.recall");
  sw_pane_watch (self, show_prompt, "workspace.query", "workspace.recovery.stage");
  sw_signal_follow (sw_preferences_get (), "changed::dot-naming", show_scene, self);
}

GtkWidget *
sw_guess_pane_get_board (SwGuessPane *self)
{
  return GTK_WIDGET (self->board);
}
