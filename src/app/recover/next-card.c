#include "app/recover/next-card.h"

#include "app/compat.h"
#include "app/model/memory-edits.h"
#include "app/recover/replay-button.h"
#include "app/widgets/dot-labels.h"
#include "app/widgets/widget-utils.h"
#include "phrases/next-tries.h"
#include "phrases/recall-phrases.h"
#include "phrases/try-times.h"
#include "rating/waits.h"

#include <glib/gi18n.h>

enum {
  /* The clock is read this often during a wait, since a timer stops while the computer sleeps. */
  CLOCK_CHECK_SECONDS = 5,
  SECONDS_IN_A_DAY = 24 * 60 * 60,
};

struct _SwNextCard {
  SwPane parent_instance;

  GtkWidget *waiting;
  GtkLabel *nothing;
  GtkWidget *suggestion;
  SwReplayButton *picture;
  GtkLabel *heading;
  GtkLabel *chance;
  GtkLabel *grounds;
  GtkWidget *tries;
  GtkLabel *try_number;
  GtkLabel *wait;
  GtkLabel *wait_hint;
  GtkWidget *take_back;

  guint clock_check;
};

G_DEFINE_FINAL_TYPE (SwNextCard, sw_next_card, SW_TYPE_PANE)

static void show_wait (SwNextCard *self);

static gboolean
check_clock (gpointer card)
{
  SW_NEXT_CARD (card)->clock_check = 0;
  show_wait (card);
  return G_SOURCE_REMOVE;
}

/* Returns: (transfer none) (nullable) */
static const char *
choose_wait_hint (const SwPhone *phone, gboolean is_waiting)
{
  if (is_waiting)
    return _ ("Restarting the phone restarts the wait");
  /* The count is only of what has been drawn here, until the owner says otherwise. */
  return phone->last_try_time == 0 && phone->n_other_tries == 0
             ? _ ("Made more tries? Count them here")
             : NULL;
}

static void
show_wait (SwNextCard *self)
{
  const SwQuery *query = sw_pane_get_query (self);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *number = sw_next_try_describe_number (query);
  g_autofree char *wait = sw_next_try_describe_time (query, now);
  g_autofree char *name =
      g_strjoin (sw_label_get_separator (), number, wait, _ ("Tries and Waits"), NULL);
  const gboolean is_waiting = sw_next_try_get_time (query) > g_date_time_to_unix (now);
  const SwSeconds length =
      sw_wait_after_wrong_try (query->phone.schedule, sw_query_get_n_wrong_tries (query));

  gtk_label_set_label (self->heading, sw_next_try_is_allowed (query, 0)
                                          ? _ ("Try this next")
                                          : _ ("Only if the phone allows it"));
  gtk_widget_set_visible (self->take_back,
                          sw_workspace_can_take_back_suggestion (sw_pane_get_workspace (self)));
  gtk_label_set_label (self->try_number, number);
  gtk_label_set_label (self->wait, wait);
  sw_label_show_text (self->wait_hint, choose_wait_hint (&query->phone, is_waiting));
  sw_widget_set_label (self->tries, name);
  sw_widget_set_css_class (self->tries, "urgent", is_waiting);
  sw_widget_set_css_class (self->tries, "grave", length > SECONDS_IN_A_DAY);

  g_clear_handle_id (&self->clock_check, g_source_remove);
  if (is_waiting)
    self->clock_check = g_timeout_add_seconds (CLOCK_CHECK_SECONDS, check_clock, self);
}

/* Returns: (transfer full) */
static char *
explain (const SwCandidate *next, const SwMemory *memory)
{
  g_autofree char *grounds = sw_describe_grounds (&next->grounds, memory);

  /* Grounds in the answers say as much themselves. */
  if (!next->grounds.defies_an_answer || next->grounds.basis == SW_BASIS_ANSWERS)
    return g_steal_pointer (&grounds);
  return g_strjoin (sw_label_get_separator (), grounds,
                    _ ("It goes against an answer, in case that is wrong"), NULL);
}

static void
show_next (SwNextCard *self)
{
  SwRecovery *recovery = sw_pane_get_recovery (self);
  const SwRecall *recall = sw_recovery_get_recall (recovery);
  const SwCandidate *next = sw_recovery_get_next (recovery);

  gtk_widget_set_visible (self->waiting, next == NULL);
  gtk_widget_set_visible (self->suggestion, next != NULL);
  if (next == NULL) {
    sw_label_show_text (self->nothing, recall != NULL ? sw_describe_empty_recall (recall) : NULL);
    return;
  }

  g_autofree char *rough = sw_describe_chance (next->chance);
  /* Translators: %s is such as "About 1 in 3". */
  g_autofree char *chance = g_strdup_printf (_ ("%s (estimated chance)"), rough);
  g_autofree char *grounds = explain (next, sw_recovery_get_ranked_memory (recovery));
  g_autofree char *caption =
      g_strjoin (sw_label_get_separator (), _ ("Try this next"), chance, grounds, NULL);

  gtk_label_set_label (self->chance, chance);
  gtk_label_set_label (self->grounds, grounds);
  sw_replay_button_show (self->picture, sw_pane_get_query (self)->grid, &next->pattern, caption);
  sw_compat_announce (GTK_WIDGET (self), caption);
}

static void
sw_next_card_dispose (GObject *object)
{
  g_clear_handle_id (&SW_NEXT_CARD (object)->clock_check, g_source_remove);

  G_OBJECT_CLASS (sw_next_card_parent_class)->dispose (object);
}

static void
sw_next_card_class_init (SwNextCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_next_card_dispose;

  g_type_ensure (SW_TYPE_REPLAY_BUTTON);
  sw_template_set (widget_class, "next-card");
  gtk_widget_class_bind_template_child (widget_class, SwNextCard, waiting);
  gtk_widget_class_bind_template_child (widget_class, SwNextCard, nothing);
  gtk_widget_class_bind_template_child (widget_class, SwNextCard, suggestion);
  gtk_widget_class_bind_template_child (widget_class, SwNextCard, picture);
  gtk_widget_class_bind_template_child (widget_class, SwNextCard, chance);
  gtk_widget_class_bind_template_child (widget_class, SwNextCard, grounds);
  gtk_widget_class_bind_template_child (widget_class, SwNextCard, tries);
  gtk_widget_class_bind_template_child (widget_class, SwNextCard, try_number);
  gtk_widget_class_bind_template_child (widget_class, SwNextCard, wait);
  gtk_widget_class_bind_template_child (widget_class, SwNextCard, wait_hint);
  gtk_widget_class_bind_template_child (widget_class, SwNextCard, heading);
  gtk_widget_class_bind_template_child (widget_class, SwNextCard, take_back);
}

static void
sw_next_card_init (SwNextCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_pane_watch (self, show_next, "workspace.recovery.recall");
  sw_pane_watch (self, show_wait, "workspace.query");
}
