#include "app/recover/memory-rows.h"

#include "app/notice-area.h"
#include "app/recover/question-card.h"
#include "app/widgets/widget-utils.h"
#include "phrases/clue-phrases.h"
#include "phrases/question-phrases.h"
#include "phrases/recall-phrases.h"
#include "recall/letters.h"

#include <glib/gi18n.h>

/* `rest` is the query without it. Returns: (transfer none): the button that removes it. */
static GtkWidget *
add_item (SwRowList *list, const SwScene *scene, const char *title, const char *subtitle,
          const SwQuery *rest)
{
  /* Translators: the name of a button. %s is something remembered, such as "Guess 2". */
  g_autofree char *name = g_strdup_printf (_ ("Remove: %s"), title);
  GtkWidget *button =
      sw_row_add_button (sw_row_list_add (list, scene, title, subtitle), NULL, name);

  gtk_widget_set_tooltip_text (button, _ ("Remove"));
  sw_row_offer_edit (button, rest);
  return button;
}

static void
say_that_the_try_stays (SwRowList *list)
{
  sw_give_notice_with_button (GTK_WIDGET (list),
                              _ ("Guess removed. It still counts as a wrong try"),
                              _ ("_Show the Tries"), "recover.show::log");
}

static void
add_drawings (SwRowList *list, const SwWork *work, SwDrawingKind kind, const char *title,
              const char *subtitle)
{
  guint n_drawings;
  const SwPattern *drawings = sw_memory_get_drawings (&work->query.memory, kind, &n_drawings);

  for (guint i = 0; i < n_drawings; i++) {
    const gboolean has_failed =
        kind == SW_DRAWING_GUESS && sw_log_has_pattern (&work->log, &drawings[i]);
    g_autofree char *numbered = g_strdup_printf (_ ("Guess %u"), i + 1);
    SwQuery rest = work->query;

    sw_memory_remove (&rest.memory, kind, &drawings[i]);
    GtkWidget *button =
        add_item (list, &(SwScene){ .pattern = drawings[i] }, title != NULL ? title : numbered,
                  has_failed ? C_ ("guess", "Failed") : subtitle, &rest);
    if (has_failed)
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (say_that_the_try_stays), list);
  }
}

static void
add_letters (SwRowList *list, const SwQuery *query)
{
  if (query->memory.letters == 0)
    return;

  g_autofree char *title = sw_describe_letters (query->memory.letters);
  g_autoptr (GArray) letters = sw_list_letters (query->grid);
  SwScene scene = { 0 };
  SwQuery rest = *query;

  for (guint i = letters->len; i-- > 0;) {
    const SwLetter *letter = &g_array_index (letters, SwLetter, i);

    if ((query->memory.letters & sw_letter_set_of (letter->character)) != 0)
      scene.marks.sure = sw_pattern_get_shape (&letter->pattern, query->grid);
  }
  rest.memory.letters = 0;
  add_item (list, &scene, title, C_ ("how sure", "Probably"), &rest);
}

static void
add_lines (SwRowList *list, const SwQuery *query)
{
  const SwShape drawn = sw_marks_get_drawn (&query->marks);
  SwQuery without_shape = *query;
  SwQuery without_absent = *query;

  without_shape.marks = (SwMarks){ .absent = query->marks.absent };
  without_shape.partial = FALSE;
  without_absent.marks.absent = (SwShape){ 0 };
  if (!sw_shape_is_empty (&drawn))
    add_item (list, &(SwScene){ .marks = without_absent.marks }, _ ("It looks like this"),
              C_ ("how sure", "Probably"), &without_shape);
  if (!sw_shape_is_empty (&query->marks.absent))
    add_item (list, &(SwScene){ .marks = without_shape.marks },
              _ ("It lacks the crossed-out lines"), C_ ("how sure", "Sure"), &without_absent);
}

static void
add_clue (SwRowList *list, const SwQuery *query, SwClue clue)
{
  static const char *const titles[SW_N_CLUES] = {
    /* Translators: "it" is the pattern. Each of these stands beside a picture. */
    [SW_CLUE_START] = N_ ("It starts here"),       [SW_CLUE_END] = N_ ("It ends here"),
    [SW_CLUE_PREFIX] = N_ ("It starts like this"), [SW_CLUE_MOVES] = N_ ("It has this in it"),
    [SW_CLUE_USES] = N_ ("It passes here"),        [SW_CLUE_AVOIDS] = N_ ("It never passes here"),
  };
  const SwClueValue value = sw_clues_get (&query->clues, clue);
  const SwValueKind kind = sw_clue_get_info (clue)->kind;
  g_autofree char *words = sw_describe_clue (&query->clues, clue);
  SwScene scene = { 0 };
  SwQuery rest = *query;

  if (kind == SW_VALUE_OPENING)
    scene.pattern = value.opening;
  else if (clue == SW_CLUE_AVOIDS)
    scene.crossed = value.dots;
  else if (kind == SW_VALUE_DOTS)
    scene.lit = value.dots;
  else
    sw_clues_set (&scene.clues, clue, &value);
  for (SwDot from = 0; kind == SW_VALUE_MOVES && from < query->grid->n_dots; from++)
    SW_FOR_EACH_DOT (to, value.moves.to[from])
      sw_shape_add_line (&scene.marks.sure, query->grid, from, to);
  sw_clues_remove (&rest.clues, clue);
  add_item (list, &scene, titles[clue] != NULL ? _ (titles[clue]) : words, C_ ("how sure", "Sure"),
            &rest);
}

static void
add_answer (SwRowList *list, const SwQuery *query, SwQuestion question, const SwResponse *answer)
{
  g_autofree char *title = sw_describe_answer (question.topic, answer);
  const gboolean is_no = answer->reply == SW_REPLY_NO;
  SwScene scene = { .lit = answer->dots };
  SwQuery rest = *query;

  if (question.topic == SW_TOPIC_DOT)
    *(is_no ? &scene.crossed : &scene.lit) = sw_dot_set_of (question.subject);
  else if (question.topic == SW_TOPIC_LINE)
    sw_shape_add (is_no ? &scene.marks.absent : &scene.marks.sure, question.subject);
  sw_memory_set_answer (&rest.memory, question, (SwResponse){ .reply = SW_REPLY_NONE });

  GtkWidget *button =
      add_item (list, &scene, title,
                answer->reply != SW_REPLY_UNKNOWN ? C_ ("how sure", "Probably") : NULL, &rest);
  /* It names the dot or the line, which the row only pictures. */
  g_autofree char *asked = sw_describe_question (query->grid, question, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  asked, -1);
}

void
sw_fill_remembered (SwRowList *list)
{
  const SwWork *work = sw_recover_view_get_work (list);
  const SwQuery *query = &work->query;
  g_autoptr (GArray) answered = sw_memory_list_answered (&query->memory);

  add_drawings (list, work, SW_DRAWING_GUESS, NULL, C_ ("guess", "Not tried"));
  add_drawings (list, work, SW_DRAWING_OLD, _ ("An old pattern"),
                _ ("Its variations will be suggested"));
  add_drawings (list, work, SW_DRAWING_LIKED, _ ("More like this"), NULL);
  add_letters (list, query);
  add_lines (list, query);
  for (SwClue clue = 0; clue < SW_N_CLUES; clue++)
    if (sw_clues_has (&query->clues, clue))
      add_clue (list, query, clue);
  for (guint i = 0; i < answered->len; i++) {
    const SwQuestion question = g_array_index (answered, SwQuestion, i);
    const SwResponse answer = sw_memory_get_answer (&query->memory, question);

    add_answer (list, query, question, &answer);
  }
}

void
sw_fill_skipped (SwRowList *list)
{
  const SwQuery *query = sw_recover_view_get_query (list);

  for (guint i = 0; i < query->memory.n_skips; i++) {
    const SwPattern *pattern = &query->memory.skips[i];
    /* Translators: a pattern that the owner passed over, with its number. */
    g_autofree char *title = g_strdup_printf (_ ("Skipped %u"), i + 1);
    g_autofree char *name = g_strdup_printf (_ ("Bring Back Skipped %u"), i + 1);
    GtkWidget *button =
        sw_row_add_button (sw_row_list_add (list, &(SwScene){ .pattern = *pattern }, title, NULL),
                           _ ("Bring Back"), name);
    SwQuery revised = *query;

    /* As an untried guess, it is the next to try. */
    sw_memory_remove (&revised.memory, SW_DRAWING_SKIP, pattern);
    sw_memory_add (&revised.memory, SW_DRAWING_GUESS, pattern);
    sw_row_offer_edit (button, &revised);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "recover.back");
  }
}

static void
offer_switch (SwRowList *list, SwClue clue, const char *title)
{
  SwQuery query = *sw_recover_view_get_query (list);
  AdwActionRow *row = sw_row_list_add (list, NULL, title, _ ("Only if you are sure"));
  /* Translators: the name of a button. %s is such as "It never goes back over a dot". */
  g_autofree char *name = g_strdup_printf (_ ("Add: %s"), title);

  sw_clues_set (&query.clues, clue, &(SwClueValue){ .is_on = TRUE });
  GtkWidget *button = sw_row_add_button (row, _ ("Add"), name);
  sw_row_offer_edit (button, &query);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "recover.back");
}

void
sw_fill_details (SwRowList *list)
{
  for (SwTopic topic = 0; topic < SW_N_TOPICS; topic++) {
    AdwActionRow *row = sw_row_list_add (list, NULL, sw_describe_open_topic (topic), NULL);

    sw_row_add_arrow (row);
    gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "u", topic);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "recover.ask");
  }
  offer_switch (list, SW_CLUE_NO_KNIGHT_MOVES, _ ("Every line is level, upright or at 45°"));
  offer_switch (list, SW_CLUE_NO_JUMPS, _ ("It never goes back over a dot"));
}
