#include "recall/answers.h"

#include "recall/model.h"

#include <stdlib.h>

guint
sw_count_values (const SwGrid *grid, SwTopic topic)
{
  const guint counts[SW_N_TOPICS] = {
    grid->n_dots, grid->n_dots,     SW_N_DIRECTIONS, grid->n_dots + 1, 2, 2,
    grid->n_dots, grid->n_segments,
  };

  return counts[topic];
}

guint
sw_map_value (const SwSymmetries *symmetries, SwSymmetry lane, SwTopic topic, guint value)
{
  if (topic == SW_TOPIC_START || topic == SW_TOPIC_END || topic == SW_TOPIC_DOT)
    return symmetries->dots[value][lane];
  if (topic == SW_TOPIC_HEADING)
    return symmetries->directions[value][lane];
  return topic == SW_TOPIC_LINE ? symmetries->segments[value][lane] : value;
}

double
sw_weigh_said_length (guint said, guint real)
{
  return sw_model.answers.lengths[MIN ((gsize) abs ((int) said - (int) real),
                                       G_N_ELEMENTS (sw_model.answers.lengths) - 1)];
}

/* Of `answer`, when the truth is `real`, one of `n_values`. */
static SwCost
find_cost (const SwResponse *answer, guint n_values, guint real)
{
  if (answer->length != 0)
    return sw_cost_from_probability (sw_weigh_said_length (answer->length, real) /
                                     sw_model.answers.lengths[0]);

  const guint64 chosen = answer->reply == SW_REPLY_VALUE ? answer->dots | answer->directions
                                                         : 1U << (answer->reply == SW_REPLY_YES);
  const guint n_chosen = __builtin_popcountll (chosen);
  const double if_right = (1 - sw_model.answers.wrong) / n_chosen;
  const double if_wrong = sw_model.answers.wrong / MAX (n_values - n_chosen, 1);

  /* Naming nearly all the choices is still a vote for them, of one bit. */
  return (chosen >> real & 1) != 0
             ? 0
             : MAX (sw_cost_from_probability (if_wrong / if_right), SW_COST_PER_BIT);
}

static void
add_answers (SwAnswerCosts *costs, const SwMemory *memory, int sign)
{
  g_autoptr (GArray) answered = sw_memory_list_answered (memory);

  for (guint i = 0; i < answered->len; i++) {
    const SwQuestion question = g_array_index (answered, SwQuestion, i);
    const SwResponse answer = sw_memory_get_answer (memory, question);
    const guint n_values = sw_count_values (costs->symmetries->grid, question.topic);
    /* Lacking a dot or a line is no fact, so every pattern pays for it, and having it repays. */
    const gboolean has_subject = question.topic >= SW_TOPIC_DOT;

    if (answer.reply == SW_REPLY_UNKNOWN)
      continue;
    costs->says_something = TRUE;
    if (has_subject)
      costs->constant += sign * find_cost (&answer, 2, FALSE);
    for (guint value = 0; value < n_values; value++)
      SW_FOR_EACH_LANE (lane) {
        const guint real = sw_map_value (costs->symmetries, lane, question.topic, value);
        SwLaneIntegers *fact = &costs->facts[question.topic * SW_FACTS_PER_TOPIC + value];

        if (!has_subject)
          (*fact)[lane] += sign * find_cost (&answer, n_values, real);
        else if (real == question.subject)
          (*fact)[lane] += sign * (find_cost (&answer, 2, TRUE) - find_cost (&answer, 2, FALSE));
      }
  }
}

SwAnswerCosts *
sw_answer_costs_new (const SwSymmetries *symmetries, const SwMemory *memory, const SwMemory *before)
{
  SwAnswerCosts *costs = g_new0 (SwAnswerCosts, 1);

  costs->symmetries = symmetries;
  add_answers (costs, memory, 1);
  if (before != NULL)
    add_answers (costs, before, -1);
  return costs;
}

SW_WIDE_LANES void
sw_answer_costs_apply (const SwAnswerCosts *answers, const SwOrbit *orbit, SwLaneIntegers *costs)
{
  SwFact facts[SW_N_FACTS];
  const guint n_facts = sw_orbit_list_facts (orbit, answers->symmetries->grid, facts);
  SwLaneIntegers sum = *costs + answers->constant;

  for (guint i = 0; i < n_facts; i++)
    sum += answers->facts[facts[i]];
  *costs = sum;
}

/* Whether a move may cover `line` on its way between two other dots. */
static gboolean
lies_in_longer_line (const SwGrid *grid, SwLine line)
{
  for (SwDot dot = 0; dot < grid->n_dots; dot++)
    if (sw_dot_set_has (grid->between[line.from][dot], line.to) ||
        sw_dot_set_has (grid->between[line.to][dot], line.from))
      return TRUE;
  return FALSE;
}

static gboolean
add_sure_line (SwQuery *query, SwSegment segment, gboolean is_there)
{
  const SwLine ends = query->grid->segment_ends[segment];
  const SwShape line = sw_shape_of_line (query->grid, ends.from, ends.to);

  if (!is_there) {
    sw_marks_set (&query->marks, &line, SW_MARK_ABSENT);
    query->clues.joins.to[ends.from] &= ~sw_dot_set_of (ends.to);
    return TRUE;
  }
  /* A jump leaves the line without making the move, and must not be ruled out. */
  if (lies_in_longer_line (query->grid, ends))
    return FALSE;
  sw_shape_remove (&query->marks.absent, segment);
  query->clues.joins.to[ends.from] |= sw_dot_set_of (ends.to);
  return TRUE;
}

static gboolean
add_clue (SwQuery *query, SwQuestion question, SwResponse answer)
{
  const gboolean is_yes = answer.reply == SW_REPLY_YES;
  SwClues *clues = &query->clues;

  switch (question.topic) {
  case SW_TOPIC_START:
    clues->start = answer.dots;
    return TRUE;
  case SW_TOPIC_END:
    clues->end = answer.dots;
    return TRUE;
  case SW_TOPIC_HEADING:
    clues->heading = answer.directions;
    return TRUE;
  case SW_TOPIC_LENGTH:
    clues->min_length = clues->max_length =
        CLAMP (answer.length, SW_MIN_PATTERN_LENGTH, query->grid->n_dots);
    return TRUE;
  case SW_TOPIC_DIAGONAL:
    clues->no_diagonals |= !is_yes;
    return !is_yes;
  case SW_TOPIC_DOT:
    *(is_yes ? &clues->uses : &clues->avoids) |= sw_dot_set_of (question.subject);
    *(is_yes ? &clues->avoids : &clues->uses) &= ~sw_dot_set_of (question.subject);
    return TRUE;
  case SW_TOPIC_LINE:
    return add_sure_line (query, question.subject, is_yes);
  default:
    return FALSE;
  }
}

gboolean
sw_add_sure_answer (SwQuery *query, SwQuestion question, SwResponse answer)
{
  g_return_val_if_fail (query != NULL && question.topic < SW_N_TOPICS, FALSE);

  if (answer.reply <= SW_REPLY_UNKNOWN || !add_clue (query, question, answer))
    return FALSE;
  sw_memory_set_answer (&query->memory, question, (SwResponse){ .reply = SW_REPLY_NONE });
  return TRUE;
}
