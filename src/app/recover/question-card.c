#include "app/recover/question-card.h"

#include "app/compat.h"
#include "app/widgets/board.h"
#include "app/widgets/direction-picker.h"
#include "app/widgets/widget-utils.h"
#include "app/widgets/wrap-layout.h"
#include "phrases/question-phrases.h"

#include <glib/gi18n.h>

enum {
  /* In pixels: the small board has this much for each row of dots, and a margin. */
  ROW_SIZE = 24,
  MARGIN = 64,
};

/* Below this chance for the next try, a question is the better use of the owner's time. */
static const double POOR_CHANCE = 0.15;

struct _SwQuestionCard {
  SwPane parent_instance;

  GtkLabel *note;
  GtkMenuButton *others;
  GtkWidget *body;
  GtkWidget *subject;
  GtkLabel *title;
  GtkLabel *hint;
  GtkBox *lengths;
  GtkWidget *replies;
  GtkWidget *yes;
  GtkWidget *no;
  GtkWidget *confirm;
  SwBoard *board;
  SwDirectionPicker *compass;

  /* The question on show, and its grid, which is NULL if there is none. */
  SwQuestion question;
  const SwGrid *grid;
  /* Pressed on the board, and not yet given as the answer. */
  SwDotSet picked;
};

G_DEFINE_FINAL_TYPE (SwQuestionCard, sw_question_card, SW_TYPE_PANE)

static gboolean
wants_dots (SwTopic topic)
{
  return topic == SW_TOPIC_START || topic == SW_TOPIC_END;
}

static void
answer (SwQuestionCard *self, SwResponse response)
{
  SwRecovery *recovery = sw_pane_get_recovery (self);

  if (self->grid != NULL &&
      sw_recovery_accept_press (recovery, SW_PRESS_ON_QUESTION, sw_get_double_click_ms ()))
    sw_recovery_answer (recovery, self->question, response);
}

static void
on_yes (SwQuestionCard *self)
{
  answer (self, (SwResponse){ .reply = SW_REPLY_YES });
}

static void
on_no (SwQuestionCard *self)
{
  answer (self, (SwResponse){ .reply = SW_REPLY_NO });
}

static void
on_unknown (SwQuestionCard *self)
{
  answer (self, (SwResponse){ .reply = SW_REPLY_UNKNOWN });
}

static void
on_confirm (SwQuestionCard *self)
{
  answer (self, (SwResponse){ .reply = SW_REPLY_VALUE,
                              .dots = self->picked,
                              .directions = sw_direction_picker_get_directions (self->compass) });
}

static void
answer_length (GtkWidget *widget, const char *action, GVariant *length)
{
  answer (SW_QUESTION_CARD (widget),
          (SwResponse){ .reply = SW_REPLY_VALUE, .length = g_variant_get_uint32 (length) });
}

static void
choose_topic (GtkWidget *widget, const char *action, GVariant *topic)
{
  sw_recovery_choose_topic (sw_pane_get_recovery (widget), g_variant_get_uint32 (topic));
}

static void
allow_answer (SwQuestionCard *self)
{
  gtk_widget_set_sensitive (
      self->confirm, self->picked != 0 || sw_direction_picker_get_directions (self->compass) != 0);
}

static void
show_board (SwQuestionCard *self)
{
  const SwQuestion question = self->question;
  SwScene scene = { 0 };

  if (question.topic == SW_TOPIC_START)
    scene.clues.start = self->picked;
  else if (question.topic == SW_TOPIC_END)
    scene.clues.end = self->picked;
  else if (question.topic == SW_TOPIC_DOT)
    scene.ringed = sw_dot_set_of (question.subject);
  else if (question.topic == SW_TOPIC_LINE)
    sw_shape_add (&scene.marks.sure, question.subject);

  sw_board_show (self->board, self->grid, sw_pane_get_query (self)->rules, &scene);
  allow_answer (self);
}

/* On a question about one dot or one line, the board chooses another to be asked about. */
static void
on_edited (SwQuestionCard *self, const SwEdit *edit)
{
  SwRecovery *recovery = sw_pane_get_recovery (self);

  if (wants_dots (self->question.topic)) {
    self->picked ^= sw_dot_set_of (edit->dot);
    show_board (self);
  } else if (edit->kind == SW_EDIT_PICK) {
    sw_recovery_choose_question (recovery, (SwQuestion){ SW_TOPIC_DOT, edit->dot });
  } else if (edit->mark == SW_MARK_SURE) {
    SW_FOR_EACH_SEGMENT (segment, &edit->segments)
      sw_recovery_choose_question (recovery, (SwQuestion){ SW_TOPIC_LINE, segment });
  }
}

/* A length's neighbours count as nearly right, so the long ones can be spaced out. */
static guint
get_next_length (guint length)
{
  return length + (length < 10 ? 1 : length < 16 ? 2 : 3);
}

static void
offer_lengths (SwQuestionCard *self)
{
  const guint most = self->question.topic == SW_TOPIC_LENGTH ? self->grid->n_dots : 0;

  sw_widget_remove_children (GTK_WIDGET (self->lengths));
  gtk_widget_set_visible (GTK_WIDGET (self->lengths), most > 0);
  for (guint length = SW_MIN_PATTERN_LENGTH; length <= most; length = get_next_length (length)) {
    g_autofree char *number = g_strdup_printf ("%u", length);
    GtkWidget *button = gtk_button_new_with_label (number);

    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "question.length");
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", length);
    gtk_box_append (self->lengths, button);
  }
}

/* Returns: (transfer none) (nullable) */
static const char *
choose_hint (SwTopic topic)
{
  if (wants_dots (topic))
    return _ ("Press the dot, or several if you are not sure.");
  if (topic == SW_TOPIC_HEADING)
    return _ ("Press the arrow, or several if you are not sure.");
  if (topic == SW_TOPIC_DOT)
    return _ ("Press another dot to answer for that one.");
  return topic == SW_TOPIC_LINE ? _ ("Draw another line to answer for that one.") : NULL;
}

static void
show_controls (SwQuestionCard *self)
{
  const SwTopic topic = self->question.topic;
  const int size = MARGIN + ROW_SIZE * (int) MAX (self->grid->rows, self->grid->columns);

  gtk_widget_set_visible (self->yes, sw_topic_is_yes_or_no (topic));
  gtk_widget_set_visible (self->no, sw_topic_is_yes_or_no (topic));
  gtk_widget_set_visible (self->confirm, wants_dots (topic) || topic == SW_TOPIC_HEADING);
  gtk_widget_set_visible (GTK_WIDGET (self->compass), topic == SW_TOPIC_HEADING);
  gtk_widget_set_visible (GTK_WIDGET (self->board), wants_dots (topic) || topic >= SW_TOPIC_DOT);
  gtk_widget_set_size_request (GTK_WIDGET (self->board), size, size);
  offer_lengths (self);

  self->picked = 0;
  sw_direction_picker_set_directions (self->compass, 0);
  sw_board_cancel (self->board);
  sw_board_set_tool (self->board, topic == SW_TOPIC_LINE ? SW_TOOL_LINE : SW_TOOL_PICK);
  show_board (self);
}

static void
show_question (SwQuestionCard *self)
{
  const SwQuestion *question = sw_recovery_get_question (sw_pane_get_recovery (self));
  const SwGrid *grid = question != NULL ? sw_pane_get_query (self)->grid : NULL;
  const gboolean had_focus = gtk_widget_get_focus_child (self->body) != NULL;

  /* The same question again keeps what has been pressed so far. */
  if (grid != NULL && grid == self->grid && sw_question_equal (*question, self->question))
    return;

  self->grid = grid;
  gtk_widget_set_visible (self->body, question != NULL);
  if (grid != NULL) {
    g_autofree char *spoken = sw_describe_question (grid, *question, NULL);

    self->question = *question;
    gtk_label_set_label (self->title, sw_describe_topic (question->topic));
    sw_widget_set_label (GTK_WIDGET (self->title), spoken);
    sw_widget_set_label (self->replies, spoken);
    sw_label_show_text (self->hint, choose_hint (question->topic));
    show_controls (self);
    if (had_focus)
      sw_compat_announce (GTK_WIDGET (self), spoken);
  }
  if (had_focus && sw_widget_focus_is_lost (GTK_WIDGET (self)) &&
      (question == NULL || !gtk_widget_child_focus (self->body, GTK_DIR_TAB_FORWARD)))
    gtk_widget_grab_focus (GTK_WIDGET (self->others));
}

static void
show_note (SwQuestionCard *self)
{
  SwRecovery *recovery = sw_pane_get_recovery (self);
  const SwCandidate *next = sw_recovery_get_next (recovery);
  const char *note = _ ("Questions cost no tries");

  if (sw_recovery_get_question (recovery) == NULL)
    note = _ ("No question would help much now");
  else if (next != NULL && next->chance < POOR_CHANCE)
    note = _ ("The chance is poor so far. Answering is cheaper than trying.");
  gtk_label_set_label (self->note, note);
  gtk_widget_set_visible (GTK_WIDGET (self), next != NULL);
}

static void
follow_form (SwQuestionCard *self)
{
  /* A finger needs a larger board than fits beside the words. */
  const gboolean is_stacked =
      sw_pane_get_form (self) != SW_FORM_WIDE && sw_pane_get_query (self)->grid->columns > 3;

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->subject), is_stacked
                                                                      ? GTK_ORIENTATION_VERTICAL
                                                                      : GTK_ORIENTATION_HORIZONTAL);
}

/* Returns: (transfer full) */
static GMenuModel *
make_topic_menu (void)
{
  GMenu *menu = g_menu_new ();

  for (SwTopic topic = 0; topic < SW_N_TOPICS; topic++) {
    g_autofree char *action = g_strdup_printf ("question.choose(uint32 %u)", topic);

    g_menu_append (menu,
                   topic == SW_TOPIC_DOT    ? _ ("Did it touch a certain dot?")
                   : topic == SW_TOPIC_LINE ? _ ("Did it have a certain line?")
                                            : sw_describe_topic (topic),
                   action);
  }
  return G_MENU_MODEL (menu);
}

static void
sw_question_card_class_init (SwQuestionCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "question.choose", "u", choose_topic);
  gtk_widget_class_install_action (widget_class, "question.length", "u", answer_length);

  g_type_ensure (SW_TYPE_BOARD);
  g_type_ensure (SW_TYPE_DIRECTION_PICKER);
  sw_template_set (widget_class, "question-card");
  gtk_widget_class_bind_template_child (widget_class, SwQuestionCard, note);
  gtk_widget_class_bind_template_child (widget_class, SwQuestionCard, others);
  gtk_widget_class_bind_template_child (widget_class, SwQuestionCard, body);
  gtk_widget_class_bind_template_child (widget_class, SwQuestionCard, subject);
  gtk_widget_class_bind_template_child (widget_class, SwQuestionCard, title);
  gtk_widget_class_bind_template_child (widget_class, SwQuestionCard, hint);
  gtk_widget_class_bind_template_child (widget_class, SwQuestionCard, lengths);
  gtk_widget_class_bind_template_child (widget_class, SwQuestionCard, replies);
  gtk_widget_class_bind_template_child (widget_class, SwQuestionCard, yes);
  gtk_widget_class_bind_template_child (widget_class, SwQuestionCard, no);
  gtk_widget_class_bind_template_child (widget_class, SwQuestionCard, confirm);
  gtk_widget_class_bind_template_child (widget_class, SwQuestionCard, board);
  gtk_widget_class_bind_template_child (widget_class, SwQuestionCard, compass);
  gtk_widget_class_bind_template_callback (widget_class, allow_answer);
  gtk_widget_class_bind_template_callback (widget_class, on_confirm);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_no);
  gtk_widget_class_bind_template_callback (widget_class, on_unknown);
  gtk_widget_class_bind_template_callback (widget_class, on_yes);
}

static void
sw_question_card_init (SwQuestionCard *self)
{
  g_autoptr (GMenuModel) topics = make_topic_menu ();

  gtk_widget_init_template (GTK_WIDGET (self));
  sw_menu_button_offer (self->others, topics);
  gtk_widget_set_layout_manager (GTK_WIDGET (self->lengths), sw_wrap_layout_new ());
  gtk_widget_set_layout_manager (self->replies, sw_wrap_layout_new ());
  sw_pane_watch (self, show_question, "workspace.recovery.question");
  sw_pane_watch (self, show_note, "workspace.recovery.question", "workspace.recovery.recall");
  sw_pane_watch (self, follow_form, "form", "workspace.query");
}
