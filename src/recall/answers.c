#include "recall/answers.h"

#include "recall/recall.h"
#include "recall/slips.h"

#include <math.h>
#include <stdlib.h>

double
sw_weigh_said_length (guint said, guint real)
{
  /* By how far out the answer is. */
  static const double chances[] = { 0.62, 0.14, 0.025, 0.012 };

  return chances[MIN ((gsize) abs ((int) said - (int) real), G_N_ELEMENTS (chances) - 1)];
}

/* For a pattern that is none of the `n_chosen` that the owner named, out of `n_choices`. */
static float
weigh_disagreement (guint n_chosen, guint n_choices)
{
  const double if_right = (1 - sw_doubts.wrong_answer) / n_chosen;
  const double if_wrong = sw_doubts.wrong_answer / MAX (n_choices - n_chosen, 1);

  /* Naming nearly all the choices is still a vote for them. */
  return log2 (MIN (if_wrong / if_right, 0.5));
}

/* `chosen` has a bit for each choice, and none if the question has no such answer. */
static float
weigh_choice (guint64 chosen, guint n_choices, guint real)
{
  return chosen == 0 || (chosen >> real & 1) != 0
             ? 0
             : weigh_disagreement (__builtin_popcountll (chosen), n_choices);
}

static float
weigh_yes_or_no (const SwMemory *memory, SwQuestion question, gboolean is_so)
{
  const SwReply wrong = is_so ? SW_REPLY_NO : SW_REPLY_YES;

  return sw_memory_get_answer (memory, question).reply == wrong ? weigh_disagreement (1, 2) : 0;
}

/* What having the question's dot or segment adds to not having it. */
static float
weigh_having (const SwMemory *memory, SwQuestion question)
{
  return weigh_yes_or_no (memory, question, TRUE) - weigh_yes_or_no (memory, question, FALSE);
}

static void
compile_lane (SwAnswerWeights *weights, const SwSymmetries *symmetries, const SwMemory *memory,
              SwSymmetry lane)
{
  const SwGrid *grid = symmetries->grid;
  const SwResponse *answers = memory->answers;

  for (guint dot = 0; dot < grid->n_dots; dot++) {
    const SwDot image = symmetries->dots[dot][lane];

    weights->dots[dot][lane] = weigh_having (memory, (SwQuestion){ SW_TOPIC_DOT, image });
    weights->ends[dot][lane] = weigh_choice (answers[SW_TOPIC_END].dots, grid->n_dots, image);
    SW_FOR_EACH_DOT (second, sw_grid_all_dots (grid) & ~sw_dot_set_of (dot))
      weights->openings[dot][second][lane] =
          weigh_choice (answers[SW_TOPIC_START].dots, grid->n_dots, image) +
          weigh_choice (answers[SW_TOPIC_HEADING].directions, SW_N_DIRECTIONS,
                        sw_grid_get_direction (grid, image, symmetries->dots[second][lane]));
  }
  for (guint segment = 0; segment < grid->n_segments; segment++)
    weights->segments[segment][lane] =
        weigh_having (memory, (SwQuestion){ SW_TOPIC_LINE, symmetries->segments[segment][lane] });
}

SwAnswerWeights *
sw_answer_weights_new (const SwSymmetries *symmetries, const SwMemory *memory)
{
  g_autoptr (GArray) answered = sw_memory_list_answered (memory);
  SwAnswerWeights *weights = g_new0 (SwAnswerWeights, 1);
  const guint said = memory->answers[SW_TOPIC_LENGTH].length;

  weights->grid = symmetries->grid;
  for (guint i = 0; i < answered->len; i++) {
    const SwQuestion question = g_array_index (answered, SwQuestion, i);

    weights->says_something |= sw_memory_get_answer (memory, question).reply != SW_REPLY_UNKNOWN;
    if (question.topic >= SW_TOPIC_DOT)
      weights->constant += weigh_yes_or_no (memory, question, FALSE);
  }

  SW_FOR_EACH_LANE (lane)
    compile_lane (weights, symmetries, memory, lane);
  for (guint real = 0; real <= SW_MAX_DOTS && said != 0; real++)
    weights->lengths[real] =
        log2 (sw_weigh_said_length (said, real) / sw_weigh_said_length (said, said));
  for (gboolean is_so = FALSE; is_so <= TRUE; is_so++) {
    weights->diagonal[is_so] =
        weigh_yes_or_no (memory, (SwQuestion){ SW_TOPIC_DIAGONAL, 0 }, is_so);
    weights->crossing[is_so] =
        weigh_yes_or_no (memory, (SwQuestion){ SW_TOPIC_CROSSING, 0 }, is_so);
  }
  return weights;
}

void
sw_answer_weights_apply (const SwAnswerWeights *weights, const SwOrbit *orbit, SwLanes *log_weights)
{
  if (!weights->says_something)
    return;

  const SwPattern *pattern = &orbit->pattern;
  SwSegment segments[SW_MAX_SEGMENTS];
  const guint n_segments = sw_orbit_list_segments (orbit, weights->grid, segments);
  SwLanes sum = weights->openings[pattern->dots[0]][pattern->dots[1]] +
                weights->ends[sw_pattern_get_last (pattern)] +
                (weights->constant + weights->lengths[pattern->length] +
                 weights->diagonal[orbit->has_diagonal] + weights->crossing[orbit->has_crossing]);

  for (guint i = 0; i < pattern->length; i++)
    sum += weights->dots[pattern->dots[i]];
  for (guint i = 0; i < n_segments; i++)
    sum += weights->segments[segments[i]];
  *log_weights += sum;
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
