#include "app/recover/try-step.h"

#include "app/model/signals.h"
#include "app/notice-area.h"
#include "app/recover/columns.h"
#include "app/recover/replay-button.h"
#include "app/widgets/dot-labels.h"
#include "app/widgets/picture.h"
#include "app/widgets/widget-utils.h"
#include "phrases/phone-advice.h"
#include "phrases/phone-phrases.h"
#include "phrases/phrases.h"
#include "phrases/recall-phrases.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  SECONDS_IN_A_DAY = 24 * 60 * 60,
};

struct _SwTryStep {
  SwRecoverView parent_instance;

  SwColumns *columns;
  GtkStack *states;
  GtkLabel *nothing;
  GtkLabel *heading;
  GtkLabel *moment;
  GtkLabel *reason;
  SwReplayButton *picture;
  GtkWidget *skip;
  GtkWidget *wrong;
  GtkWidget *worked;
  GtkWidget *cautions;
  AdwActionRow *caution;
  GtkLabel *try_number;
  GtkLabel *readiness;
  GtkWidget *save;
  AdwActionRow *skipped;

  /* What costs no try. It lies in one of the two slots. */
  GtkWidget *helps;
  AdwBin *leading_slot;
  AdwBin *side_slot;
  GtkLabel *invitation;
  /* In one column, the way to them while they lie below the fold. */
  AdwActionRow *pointer;
  GtkWidget *question;
  GtkWidget *varied;
  GtkBox *tiles;
  /* Whether the owner is going through patterns, whose buttons must then stay where they are. */
  gboolean keeps_order;
};

G_DEFINE_FINAL_TYPE (SwTryStep, sw_try_step, SW_TYPE_RECOVER_VIEW)

/* It takes its room from the picture, and so moves no button. */
static void
show_caution (SwTryStep *self, const SwPhoneStatus *status)
{
  const SwForm form = sw_recover_view_get_form (self);
  const gboolean waits_long =
      status->wait_state == SW_WAIT_RUNNING && status->wait >= SECONDS_IN_A_DAY;
  /* The warning for a phone of no special kind is the heart of the others. */
  SwAdvice advice = sw_warn_of_erasing (form == SW_FORM_WIDE ? status->kind : SW_PHONE_OTHER);

  if (!status->warns_of_erasing)
    advice = (SwAdvice){ _ ("The waits are long now"), _ ("Look at the other ways in meanwhile.") };
  g_object_set (self->caution, "title", advice.title, "subtitle",
                form != SW_FORM_SHORT ? advice.text : "", NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->caution), "s",
                                    status->warns_of_erasing ? "cautions" : "other-ways");
  gtk_widget_set_visible (self->cautions, status->warns_of_erasing || waits_long);
}

static void
show_phone (SwTryStep *self, const SwPhoneStatus *status, GDateTime *now)
{
  SwDocument *search = sw_recover_view_get_document (self);
  const gboolean is_waiting = status->wait_state == SW_WAIT_RUNNING;
  g_autofree char *countdown = is_waiting ? sw_describe_countdown (status, now) : NULL;
  g_autofree char *moment = is_waiting ? sw_describe_when_to_try (status, now) : NULL;
  g_autofree char *number = sw_describe_try (status);
  g_autoptr (GString) readiness = g_string_new (NULL);
  g_autofree char *waits = sw_describe_readiness (status, now);

  gtk_label_set_label (self->heading, is_waiting             ? countdown
                                      : isinf (status->wait) ? _ ("Only if the phone allows it")
                                                             : _ ("Try this next"));
  sw_label_show_text (self->moment, moment);
  sw_append_sentence (readiness, waits);
  if (sw_describe_try_limit (status) != NULL)
    sw_append_sentence (readiness, sw_describe_try_limit (status));
  gtk_label_set_label (self->try_number, number);
  gtk_label_set_label (self->readiness, readiness->str);
  show_caution (self, status);
  gtk_widget_set_visible (
      self->save, (sw_document_get_file (search) == NULL || sw_document_is_lost (search)) &&
                      (is_waiting || sw_log_has_begun (&sw_document_get_work (search)->log)));
}

static void
show_next (SwTryStep *self, const SwCandidate *next, const SwPhoneStatus *status)
{
  const SwMemory *memory = sw_recovery_get_ranked_memory (sw_recover_view_get_recovery (self));
  g_autofree char *chance = sw_describe_chance (next->chance);
  g_autofree char *grounds = sw_describe_grounds (&next->grounds, memory);
  /* Grounds in the answers say as much themselves. */
  const char *doubt = next->grounds.defies_an_answer && next->grounds.basis != SW_BASIS_ANSWERS
                          ? _ ("It goes against an answer, in case that is wrong")
                          : NULL;
  g_autofree char *reason = g_strjoin (sw_label_get_separator (), chance, grounds, doubt, NULL);
  /* Whoever listens to the picture must hear of a wait or of erasing before its dots. */
  const SwAdvice warning = sw_warn_of_erasing (status->kind);
  g_autofree char *erasing =
      status->warns_of_erasing
          ? g_strjoin (sw_label_get_separator (), warning.title, warning.text, NULL)
          : NULL;
  const char *caution =
      status->wait_state == SW_WAIT_RUNNING ? gtk_label_get_label (self->moment) : erasing;
  g_autofree char *caption =
      g_strjoin (sw_label_get_separator (), _ ("Try this next"), reason, caution, NULL);

  gtk_label_set_label (self->reason, reason);
  sw_replay_button_show (self->picture, sw_recover_view_get_query (self)->grid, &next->pattern,
                         caption);
}

static void
show_varied (SwTryStep *self, const GArray *varied)
{
  const SwGrid *grid = sw_recover_view_get_query (self)->grid;
  GtkWidget *tile = gtk_widget_get_first_child (GTK_WIDGET (self->tiles));

  gtk_widget_set_visible (self->varied, varied->len > 0);
  for (guint i = 0; tile != NULL; i++, tile = gtk_widget_get_next_sibling (tile)) {
    gtk_widget_set_visible (tile, i < varied->len);
    if (i >= varied->len)
      continue;

    const SwPattern *pattern = &g_array_index (varied, SwCandidate, i).pattern;
    g_autofree char *dots = sw_label_pattern (grid, pattern);
    g_autofree char *name = g_strjoin (sw_label_get_separator (), _ ("More like this"), dots, NULL);

    sw_picture_set_scene (SW_PICTURE (gtk_button_get_child (GTK_BUTTON (tile))), grid,
                          &(SwScene){ .pattern = *pattern });
    sw_widget_set_label (tile, name);
  }
}

static void
show_helps (SwTryStep *self, const SwRecall *recall, gboolean is_waiting)
{
  const guint n_skips = sw_recover_view_get_query (self)->memory.n_skips;
  g_autofree char *skipped = g_strdup_printf (
      ngettext ("Look again at %u skipped pattern", "Look again at %u skipped patterns", n_skips),
      n_skips);

  gtk_widget_set_visible (self->helps, recall->has_question || recall->varied->len > 0);
  gtk_label_set_label (self->invitation, recall->is_poor
                                             ? _ ("Narrow it down first: this uses no try")
                                         : is_waiting ? _ ("While you wait: this uses no try")
                                                      : _ ("Answer a question: it uses no try"));
  g_object_set (self->pointer, "title", gtk_label_get_label (self->invitation), NULL);
  sw_widget_set_css_class (self->helps, "leading", recall->is_poor || is_waiting);
  sw_widget_set_css_class (self->worked, "suggested-action", !recall->is_poor && !is_waiting);
  gtk_widget_set_visible (self->question, recall->has_question);
  show_varied (self, recall->varied);
  g_object_set (self->skipped, "title", skipped, "visible", n_skips > 0, "subtitle",
                recall->offers_second_look ? _ ("People do pass over their own pattern") : "",
                NULL);
}

static void
place_button (GtkWidget *button, int column, int row, int width)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (gtk_widget_get_parent (button));

  g_object_set (gtk_layout_manager_get_layout_child (layout, button), "column", column, "row", row,
                "column-span", width, NULL);
}

static void
move_helps (SwTryStep *self, AdwBin *to)
{
  AdwBin *from = ADW_BIN (gtk_widget_get_parent (self->helps));

  gtk_widget_set_visible (GTK_WIDGET (self->pointer),
                          sw_recover_view_get_form (self) == SW_FORM_PORTRAIT &&
                              to == self->side_slot && gtk_widget_get_visible (self->helps));
  if (to == from)
    return;

  g_autoptr (GtkWidget) helps = g_object_ref (self->helps);
  sw_widget_release_focus (helps);
  g_object_set (from, "child", NULL, "visible", FALSE, NULL);
  g_object_set (to, "child", helps, "visible", TRUE, NULL);
  sw_columns_scroll_to_top (self->columns);
}

static void
bring_helps_up (SwTryStep *self)
{
  self->keeps_order = TRUE;
  sw_widget_release_focus (GTK_WIDGET (self));
  move_helps (self, self->leading_slot);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* In one column, a poor chance puts what costs no try above the pattern. */
static void
arrange (SwTryStep *self, gboolean leads)
{
  const gboolean is_narrow = sw_recover_view_get_form (self) == SW_FORM_PORTRAIT;
  AdwBin *from = ADW_BIN (gtk_widget_get_parent (self->helps));
  AdwBin *to = !is_narrow          ? self->side_slot
               : self->keeps_order ? from
               : leads             ? self->leading_slot
                                   : self->side_slot;

  place_button (self->skip, 0, 0, is_narrow ? 2 : 1);
  place_button (self->wrong, is_narrow ? 0 : 1, is_narrow, 1);
  place_button (self->worked, is_narrow ? 1 : 2, is_narrow, 1);
  move_helps (self, to);
}

static void
sw_try_step_refresh (SwRecoverView *view)
{
  SwTryStep *self = SW_TRY_STEP (view);
  const SwRecall *recall = sw_recovery_get_recall (sw_recover_view_get_recovery (self));
  const SwCandidate *next = sw_recovery_get_next (sw_recover_view_get_recovery (self));
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  const SwPhoneStatus status =
      sw_log_get_status (&sw_recover_view_get_work (self)->log, g_date_time_to_unix (now));
  const gboolean is_waiting = status.wait_state == SW_WAIT_RUNNING;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self))) {
    self->keeps_order = FALSE;
    sw_columns_scroll_to_top (self->columns);
  } else if (recall != NULL && sw_recovery_is_busy (sw_recover_view_get_recovery (self))) {
    /* The next pattern is moments away, and all can then change in one frame. */
    return;
  }
  show_phone (self, &status, now);
  gtk_stack_set_visible_child_name (self->states, next != NULL     ? "pattern"
                                                  : recall != NULL ? "nothing"
                                                                   : "busy");
  gtk_widget_set_sensitive (self->helps, recall != NULL);
  if (next != NULL)
    show_next (self, next, &status);
  else if (recall != NULL)
    gtk_label_set_label (self->nothing, sw_describe_empty_recall (recall));
  if (recall != NULL)
    show_helps (self, recall, is_waiting);
  else
    gtk_widget_set_visible (self->helps, gtk_widget_get_mapped (self->helps));
  /* The countdown always comes first. */
  arrange (self, recall != NULL && next != NULL && recall->is_poor && !is_waiting);
}

static void
hold_order (SwTryStep *self)
{
  self->keeps_order = TRUE;
}

static void
release_order (SwTryStep *self)
{
  self->keeps_order = FALSE;
}

/* Don’t Know changes no suggestion, so the next question takes this one's place. */
static void
on_answered (SwTryStep *self, gboolean is_known)
{
  if (is_known)
    release_order (self);
}

static void
on_tile_clicked (SwTryStep *self, GtkButton *tile)
{
  const SwScene *scene = sw_picture_get_scene (SW_PICTURE (gtk_button_get_child (tile)));
  SwQuery query = *sw_recover_view_get_query (self);

  if (!sw_recover_view_add_drawing (self, &query.memory, SW_DRAWING_LIKED, &scene->pattern))
    return;

  release_order (self);
  sw_document_set_query (sw_recover_view_get_document (self), &query);
  /* The suggestion may well stay the same. */
  sw_give_notice (GTK_WIDGET (self), _ ("Patterns like that one now count for more"));
  sw_columns_scroll_to_top (self->columns);
}

static gboolean
sw_try_step_grab_focus (GtkWidget *widget)
{
  SwTryStep *self = SW_TRY_STEP (widget);
  const gboolean has_focus = (!gtk_widget_get_visible (GTK_WIDGET (self->leading_slot)) &&
                              gtk_widget_get_mapped (GTK_WIDGET (self->picture)) &&
                              gtk_widget_grab_focus (GTK_WIDGET (self->picture))) ||
                             gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);

  /* GTK has scrolled to where the focus lay when the step was last on show. */
  sw_columns_scroll_to_top (self->columns);
  return has_focus;
}

static void
sw_try_step_class_init (SwTryStepClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SW_RECOVER_VIEW_CLASS (klass)->refresh = sw_try_step_refresh;
  widget_class->grab_focus = sw_try_step_grab_focus;
  sw_template_set (widget_class, "try-step");
  gtk_widget_class_bind_template_child (widget_class, SwTryStep, columns);
  gtk_widget_class_bind_template_child (widget_class, SwTryStep, states);
  gtk_widget_class_bind_template_child (widget_class, SwTryStep, nothing);
  gtk_widget_class_bind_template_child (widget_class, SwTryStep, heading);
  gtk_widget_class_bind_template_child (widget_class, SwTryStep, moment);
  gtk_widget_class_bind_template_child (widget_class, SwTryStep, reason);
  gtk_widget_class_bind_template_child (widget_class, SwTryStep, picture);
  gtk_widget_class_bind_template_child (widget_class, SwTryStep, skip);
  gtk_widget_class_bind_template_child (widget_class, SwTryStep, wrong);
  gtk_widget_class_bind_template_child (widget_class, SwTryStep, worked);
  gtk_widget_class_bind_template_child (widget_class, SwTryStep, cautions);
  gtk_widget_class_bind_template_child (widget_class, SwTryStep, caution);
  gtk_widget_class_bind_template_child (widget_class, SwTryStep, pointer);
  gtk_widget_class_bind_template_child (widget_class, SwTryStep, try_number);
  gtk_widget_class_bind_template_child (widget_class, SwTryStep, readiness);
  gtk_widget_class_bind_template_child (widget_class, SwTryStep, save);
  gtk_widget_class_bind_template_child (widget_class, SwTryStep, skipped);
  gtk_widget_class_bind_template_child (widget_class, SwTryStep, helps);
  gtk_widget_class_bind_template_child (widget_class, SwTryStep, leading_slot);
  gtk_widget_class_bind_template_child (widget_class, SwTryStep, side_slot);
  gtk_widget_class_bind_template_child (widget_class, SwTryStep, invitation);
  gtk_widget_class_bind_template_child (widget_class, SwTryStep, question);
  gtk_widget_class_bind_template_child (widget_class, SwTryStep, varied);
  gtk_widget_class_bind_template_child (widget_class, SwTryStep, tiles);
  gtk_widget_class_bind_template_callback (widget_class, bring_helps_up);
  gtk_widget_class_bind_template_callback (widget_class, hold_order);
  gtk_widget_class_bind_template_callback (widget_class, on_answered);
  gtk_widget_class_bind_template_callback (widget_class, release_order);
}

static void
sw_try_step_init (SwTryStep *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < SW_RECALL_MAX_VARIED; i++) {
    GtkWidget *tile =
        g_object_new (GTK_TYPE_BUTTON, "child", g_object_new (SW_TYPE_PICTURE, NULL), NULL);

    gtk_widget_add_css_class (tile, "card");
    gtk_widget_set_tooltip_text (tile, _ ("More Like This"));
    sw_signal_follow (tile, "clicked", on_tile_clicked, self);
    gtk_box_append (self->tiles, tile);
  }
}
