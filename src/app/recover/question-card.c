#include "app/recover/question-card.h"

#include "app/compat.h"
#include "app/model/memory-edits.h"
#include "app/model/signals.h"
#include "app/widgets/board.h"
#include "app/widgets/direction-picker.h"
#include "app/widgets/widget-utils.h"
#include "app/widgets/wrap-layout.h"
#include "phrases/question-phrases.h"

#include <glib/gi18n.h>

enum {
  /* In pixels: room for a finger in each row of dots, and the size of a board that has a view to
   * itself. */
  ROW_SIZE = 44,
  LARGE_BOARD = 240,
};

struct _SwQuestionCard {
  SwRecoverView parent_instance;

  GtkLabel *title;
  GtkLabel *hint;
  SwBoard *board;
  SwDirectionPicker *compass;
  GtkWidget *lengths;
  GtkWidget *yes_or_no;
  GtkToggleButton *yes;
  GtkToggleButton *no;
  GtkWidget *sure;
  GtkWidget *unsure;
  GtkWidget *unknown;

  /* Whether the owner chose the topic, and so presses the dots or the lines as well. */
  gboolean is_chosen;
  /* The question on show, its grid, and what has been pressed on the board. */
  SwQuestion question;
  const SwGrid *grid;
  SwScene scene;
};

G_DEFINE_FINAL_TYPE (SwQuestionCard, sw_question_card, SW_TYPE_RECOVER_VIEW)

static guint answered_signal;

static SwDetail
read_detail (SwQuestionCard *self)
{
  SwDetail detail = {
    .topic = self->question.topic,
    .dots = self->scene.lit,
    .segments = self->scene.marks.sure,
    .directions = sw_direction_picker_get_directions (self->compass),
  };
  guint length = SW_MIN_PATTERN_LENGTH;

  for (GtkWidget *button = gtk_widget_get_first_child (self->lengths); button != NULL;
       button = gtk_widget_get_next_sibling (button), length++)
    detail.lengths |= (guint64) gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)) << length;

  const gboolean has_value = detail.dots != 0 || detail.directions != 0 || detail.lengths != 0 ||
                             !sw_shape_is_empty (&detail.segments);
  if (!sw_topic_is_yes_or_no (detail.topic))
    detail.reply = has_value ? SW_REPLY_VALUE : SW_REPLY_NONE;
  else if (has_value || detail.topic < SW_TOPIC_DOT)
    detail.reply = gtk_toggle_button_get_active (self->yes)  ? SW_REPLY_YES
                   : gtk_toggle_button_get_active (self->no) ? SW_REPLY_NO
                                                             : SW_REPLY_NONE;
  return detail;
}

static void
show_choice (SwQuestionCard *self)
{
  const SwDetail detail = read_detail (self);
  const gboolean is_whole = detail.reply != SW_REPLY_NONE;
  SwQuery trial = sw_query_on_grid (self->grid, SW_RULES_STRICT);

  sw_board_show (self->board, self->grid, SW_RULES_STRICT, &self->scene);
  gtk_widget_set_sensitive (self->sure, is_whole && sw_query_add_detail (&trial, &detail, TRUE));
  gtk_widget_set_sensitive (self->unsure, is_whole);
}

static void
on_edited (SwQuestionCard *self, const SwEdit *edit)
{
  if (edit->kind == SW_EDIT_PICK)
    self->scene.lit ^= sw_dot_set_of (edit->dot);
  else
    sw_marks_set (&self->scene.marks, &edit->segments, edit->mark);
  show_choice (self);
}

static void
on_answered (SwQuestionCard *self, GtkWidget *button)
{
  SwQuery query = *sw_recover_view_get_query (self);
  SwDetail detail = read_detail (self);

  if (button == self->unknown)
    detail.reply = SW_REPLY_UNKNOWN;
  sw_query_add_detail (&query, &detail, button == self->sure);
  sw_document_set_query (sw_recover_view_get_document (self), &query);
  g_signal_emit (self, answered_signal, 0, button != self->unknown);
}

static void
offer_lengths (SwQuestionCard *self, guint most)
{
  sw_widget_remove_children (self->lengths);
  gtk_widget_set_visible (self->lengths, most > 0);
  for (guint length = SW_MIN_PATTERN_LENGTH; length <= most; length++) {
    g_autofree char *number = g_strdup_printf ("%u", length);
    GtkWidget *button = gtk_toggle_button_new_with_label (number);

    sw_signal_follow (button, "clicked", show_choice, self);
    gtk_box_append (GTK_BOX (self->lengths), button);
  }
}

/* Returns: (transfer none) (nullable) */
static const char *
choose_hint (SwQuestionCard *self)
{
  const SwTopic topic = self->question.topic;

  if (!sw_topic_is_yes_or_no (topic))
    return _ ("Press one, or all that it might be.");
  if (self->is_chosen && topic == SW_TOPIC_DOT)
    return _ ("Press the dots first, and then Yes or No.");
  if (self->is_chosen && topic == SW_TOPIC_LINE)
    return _ ("Draw the lines first, and then press Yes or No.");
  return NULL;
}

static void
show_controls (SwQuestionCard *self)
{
  const SwTopic topic = self->question.topic;
  const gboolean picks_dots = topic == SW_TOPIC_START || topic == SW_TOPIC_END;

  gtk_widget_set_visible (GTK_WIDGET (self->board), picks_dots || topic >= SW_TOPIC_DOT);
  gtk_widget_set_size_request (
      GTK_WIDGET (self->board), -1,
      MAX (ROW_SIZE * (int) self->grid->rows, self->is_chosen ? LARGE_BOARD : 0));
  /* The ranking's question is about its own dot or line, so the board is only a picture. */
  g_object_set (self->board, "can-target", picks_dots || self->is_chosen, "can-focus",
                picks_dots || self->is_chosen, NULL);
  sw_board_set_tool (self->board, topic == SW_TOPIC_LINE ? SW_TOOL_LINE : SW_TOOL_PICK);
  sw_board_cancel (self->board);
  gtk_widget_set_visible (GTK_WIDGET (self->compass), topic == SW_TOPIC_HEADING);
  sw_direction_picker_set_directions (self->compass, 0);
  offer_lengths (self, topic == SW_TOPIC_LENGTH ? self->grid->n_dots : 0);
  gtk_widget_set_visible (self->yes_or_no, sw_topic_is_yes_or_no (topic));
  gtk_toggle_button_set_active (self->yes, FALSE);
  gtk_toggle_button_set_active (self->no, FALSE);
  gtk_widget_set_visible (self->unknown, !self->is_chosen);
  sw_label_show_text (self->hint, choose_hint (self));
  show_choice (self);
}

static void
ask_for_ranking (SwQuestionCard *self, const SwRecall *recall)
{
  const SwQuestion question = recall->question;
  const gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
  g_autofree char *spoken = sw_describe_question (self->grid, question, NULL);
  g_autofree char *suspicion = sw_describe_shared_dot (recall);

  self->question = question;
  self->scene = (SwScene){ 0 };
  if (question.topic == SW_TOPIC_DOT)
    self->scene.lit = sw_dot_set_of (question.subject);
  else if (question.topic == SW_TOPIC_LINE)
    sw_shape_add (&self->scene.marks.sure, question.subject);
  gtk_label_set_label (self->title, sw_describe_topic (question.topic));
  sw_widget_set_label (GTK_WIDGET (self->title), spoken);

  sw_widget_release_focus (GTK_WIDGET (self));
  show_controls (self);
  if (suspicion != NULL) {
    g_autofree char *hint = g_strjoin (" ", suspicion, choose_hint (self), NULL);

    sw_label_show_text (self->hint, hint);
  }
  if (had_focus) {
    gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
    sw_compat_announce (GTK_WIDGET (self), spoken);
  }
}

static void
sw_question_card_refresh (SwRecoverView *view)
{
  SwQuestionCard *self = SW_QUESTION_CARD (view);
  const SwRecall *recall = sw_recovery_get_recall (sw_recover_view_get_recovery (self));
  const SwGrid *grid = sw_recover_view_get_query (self)->grid;

  /* The same question again keeps what has been pressed so far. */
  if (self->is_chosen || recall == NULL || !recall->has_question ||
      (gtk_widget_get_mapped (GTK_WIDGET (self)) && grid == self->grid &&
       sw_question_equal (recall->question, self->question)))
    return;

  self->grid = grid;
  ask_for_ranking (self, recall);
}

static void
sw_question_card_class_init (SwQuestionCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SW_RECOVER_VIEW_CLASS (klass)->refresh = sw_question_card_refresh;
  answered_signal = sw_signal_new_with (klass, "answered", G_TYPE_BOOLEAN);

  g_type_ensure (SW_TYPE_BOARD);
  g_type_ensure (SW_TYPE_DIRECTION_PICKER);
  sw_template_set (widget_class, "question-card");
  gtk_widget_class_bind_template_child (widget_class, SwQuestionCard, title);
  gtk_widget_class_bind_template_child (widget_class, SwQuestionCard, hint);
  gtk_widget_class_bind_template_child (widget_class, SwQuestionCard, board);
  gtk_widget_class_bind_template_child (widget_class, SwQuestionCard, compass);
  gtk_widget_class_bind_template_child (widget_class, SwQuestionCard, lengths);
  gtk_widget_class_bind_template_child (widget_class, SwQuestionCard, yes_or_no);
  gtk_widget_class_bind_template_child (widget_class, SwQuestionCard, yes);
  gtk_widget_class_bind_template_child (widget_class, SwQuestionCard, no);
  gtk_widget_class_bind_template_child (widget_class, SwQuestionCard, sure);
  gtk_widget_class_bind_template_child (widget_class, SwQuestionCard, unsure);
  gtk_widget_class_bind_template_child (widget_class, SwQuestionCard, unknown);
  gtk_widget_class_bind_template_callback (widget_class, on_answered);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, show_choice);
}

static void
sw_question_card_init (SwQuestionCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->lengths, sw_wrap_layout_new ());
}

void
sw_question_card_choose (SwQuestionCard *self, SwTopic topic)
{
  g_return_if_fail (topic < SW_N_TOPICS);

  self->is_chosen = TRUE;
  self->question = (SwQuestion){ topic, 0 };
  self->grid = sw_recover_view_get_query (self)->grid;
  self->scene = (SwScene){ 0 };
  gtk_label_set_label (self->title, sw_describe_open_topic (topic));
  show_controls (self);
}

const char *
sw_describe_open_topic (SwTopic topic)
{
  return topic == SW_TOPIC_DOT    ? _ ("Did it touch certain dots?")
         : topic == SW_TOPIC_LINE ? _ ("Did it have certain lines?")
                                  : sw_describe_topic (topic);
}
