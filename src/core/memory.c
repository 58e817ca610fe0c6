#include "core/memory.h"

#include <string.h>

gboolean
sw_memory_is_empty (const SwMemory *memory)
{
  static const SwMemory empty;

  return sw_memory_equal (memory, &empty);
}

static gboolean
answers_equal (const SwResponse *a, const SwResponse *b)
{
  return a->reply == b->reply && a->dots == b->dots && a->directions == b->directions &&
         a->length == b->length;
}

gboolean
sw_memory_equal (const SwMemory *a, const SwMemory *b)
{
  if (a->n_guesses != b->n_guesses)
    return FALSE;

  for (guint i = 0; i < a->n_guesses; i++)
    if (!sw_pattern_equal (&a->guesses[i], &b->guesses[i]))
      return FALSE;
  for (gsize topic = 0; topic < G_N_ELEMENTS (a->answers); topic++)
    if (!answers_equal (&a->answers[topic], &b->answers[topic]))
      return FALSE;
  return memcmp (a->dot_replies, b->dot_replies, sizeof a->dot_replies) == 0 &&
         memcmp (a->line_replies, b->line_replies, sizeof a->line_replies) == 0;
}

gboolean
sw_memory_merge (SwMemory *into, const SwMemory *from)
{
  g_autoptr (GArray) answered = sw_memory_list_answered (from);
  gboolean had_room = TRUE;

  for (guint i = 0; i < from->n_guesses; i++)
    had_room &= sw_memory_add_guess (into, &from->guesses[i]);
  for (guint i = 0; i < answered->len; i++) {
    const SwQuestion question = g_array_index (answered, SwQuestion, i);

    if (sw_memory_get_answer (into, question).reply == SW_REPLY_NONE)
      sw_memory_set_answer (into, question, sw_memory_get_answer (from, question));
  }
  return had_room;
}

gboolean
sw_memory_has_guess (const SwMemory *memory, const SwPattern *guess)
{
  for (guint i = 0; i < memory->n_guesses; i++)
    if (sw_pattern_equal (&memory->guesses[i], guess))
      return TRUE;
  return FALSE;
}

gboolean
sw_memory_add_guess (SwMemory *memory, const SwPattern *guess)
{
  if (sw_memory_has_guess (memory, guess))
    return TRUE;
  if (memory->n_guesses == SW_MAX_GUESSES)
    return FALSE;

  memory->guesses[memory->n_guesses++] = *guess;
  return TRUE;
}

void
sw_memory_remove_guess (SwMemory *memory, guint index)
{
  g_assert (index < memory->n_guesses);

  memory->n_guesses--;
  memmove (&memory->guesses[index], &memory->guesses[index + 1],
           (memory->n_guesses - index) * sizeof (SwPattern));
}

SwResponse
sw_memory_get_answer (const SwMemory *memory, SwQuestion question)
{
  if (question.topic == SW_TOPIC_DOT)
    return (SwResponse){ .reply = memory->dot_replies[question.subject] };
  if (question.topic == SW_TOPIC_LINE)
    return (SwResponse){ .reply = memory->line_replies[question.subject] };
  return memory->answers[question.topic];
}

void
sw_memory_set_answer (SwMemory *memory, SwQuestion question, SwResponse answer)
{
  g_assert (answer.reply <= SW_REPLY_UNKNOWN ||
            (answer.reply != SW_REPLY_VALUE) == sw_topic_is_yes_or_no (question.topic));

  if (question.topic == SW_TOPIC_DOT)
    memory->dot_replies[question.subject] = answer.reply;
  else if (question.topic == SW_TOPIC_LINE)
    memory->line_replies[question.subject] = answer.reply;
  else
    memory->answers[question.topic] = answer;
}

GArray *
sw_memory_list_answered (const SwMemory *memory)
{
  /* The largest grid has the number of every dot and segment. */
  g_autoptr (GArray) all = sw_question_list_all (sw_grid_get (SW_MAX_SIDE, SW_MAX_SIDE));
  GArray *answered = g_array_new (FALSE, FALSE, sizeof (SwQuestion));

  for (guint i = 0; i < all->len; i++) {
    const SwQuestion question = g_array_index (all, SwQuestion, i);

    if (sw_memory_get_answer (memory, question).reply != SW_REPLY_NONE)
      g_array_append_val (answered, question);
  }
  return answered;
}

GArray *
sw_question_list_all (const SwGrid *grid)
{
  GArray *questions = g_array_new (FALSE, FALSE, sizeof (SwQuestion));

  for (SwTopic topic = 0; topic < SW_N_TOPICS; topic++) {
    const guint n_subjects = topic == SW_TOPIC_DOT    ? grid->n_dots
                             : topic == SW_TOPIC_LINE ? grid->n_segments
                                                      : 1;

    for (SwQuestion question = { topic, 0 }; question.subject < n_subjects; question.subject++)
      g_array_append_val (questions, question);
  }
  return questions;
}
