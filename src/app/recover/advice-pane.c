#include "app/recover/advice-pane.h"

#include "app/model/signals.h"
#include "app/recover/later-tries.h"
#include "app/recover/memory-panel.h"
#include "app/recover/next-card.h"
#include "app/recover/question-card.h"
#include "app/recover/reminders.h"
#include "app/recover/welcome.h"
#include "app/widgets/scroll-bin.h"
#include "app/widgets/widget-utils.h"

struct _SwAdvicePane {
  SwPane parent_instance;

  SwScrollBin *scroller;
  GtkWidget *welcome;
  GtkBox *cards;
  GtkWidget *next_card;
  GtkWidget *reminders;
  GtkWidget *question_card;
};

G_DEFINE_FINAL_TYPE (SwAdvicePane, sw_advice_pane, SW_TYPE_PANE)

static guint moved_on_signal;

static void
refresh (SwAdvicePane *self)
{
  const SwQuery *query = sw_pane_get_query (self);
  const SwRecoveryStage stage = sw_recovery_get_stage (sw_pane_get_recovery (self));
  /* Questions come first for someone who has nothing else to go by. */
  const gboolean has_picture = query->memory.n_guesses > 0 || !sw_marks_is_empty (&query->marks);

  gtk_widget_set_visible (GTK_WIDGET (self->cards), stage != SW_RECOVERY_WELCOME);
  gtk_widget_set_visible (self->welcome, stage == SW_RECOVERY_WELCOME);
  gtk_box_reorder_child_after (self->cards, self->question_card,
                               has_picture ? self->reminders : NULL);
  /* In the portrait form the whole page scrolls. */
  sw_scroll_bin_set_scrolls (self->scroller, sw_pane_get_form (self) != SW_FORM_PORTRAIT);
}

static void
move_on (SwAdvicePane *self)
{
  gtk_widget_child_focus (self->next_card, GTK_DIR_TAB_FORWARD);
  g_signal_emit (self, moved_on_signal, 0);
}

static void
sw_advice_pane_class_init (SwAdvicePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  moved_on_signal = sw_signal_new (klass, "moved-on");

  g_type_ensure (SW_TYPE_LATER_TRIES);
  g_type_ensure (SW_TYPE_MEMORY_PANEL);
  g_type_ensure (SW_TYPE_NEXT_CARD);
  g_type_ensure (SW_TYPE_QUESTION_CARD);
  g_type_ensure (SW_TYPE_REMINDERS);
  g_type_ensure (SW_TYPE_WELCOME);
  g_type_ensure (SW_TYPE_SCROLL_BIN);
  sw_template_set (widget_class, "advice-pane");
  gtk_widget_class_bind_template_child (widget_class, SwAdvicePane, scroller);
  gtk_widget_class_bind_template_child (widget_class, SwAdvicePane, welcome);
  gtk_widget_class_bind_template_child (widget_class, SwAdvicePane, cards);
  gtk_widget_class_bind_template_child (widget_class, SwAdvicePane, next_card);
  gtk_widget_class_bind_template_child (widget_class, SwAdvicePane, reminders);
  gtk_widget_class_bind_template_child (widget_class, SwAdvicePane, question_card);
  gtk_widget_class_bind_template_callback (widget_class, move_on);
}

static void
sw_advice_pane_init (SwAdvicePane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_pane_watch (self, refresh, "form", "workspace.query", "workspace.recovery.stage");
}

void
sw_advice_pane_scroll_to_top (SwAdvicePane *self)
{
  sw_scroll_bin_scroll_to_top (self->scroller);
}
