/* The next question is the one whose answer is expected to say most about the pattern: the mutual
 * information between what the owner will say, slips included, and the truth. A question whose
 * truth is settled gains nothing, so clues and guesses retire questions by themselves. */
#include "recall/questions.h"

#include "recall/answers.h"
#include "recall/slips.h"

#include <math.h>

/* In bits. A question that gains less is not worth the owner's time. */
static const double least_gain = 0.05;
/* People find the first five topics easier, and answer them more often. */
static const double ease = 1.5;

/* Floats would lose the many small weights that follow a large one. */
typedef double Sums __attribute__ ((vector_size (SW_N_SYMMETRIES * sizeof (double)), aligned (8)));

/* Each array is indexed by what the image in lane 0 has. The lanes are sorted out at the end. */
struct SwSurvey {
  const SwSymmetries *symmetries;
  Sums dots[SW_MAX_DOTS];
  Sums segments[SW_MAX_SEGMENTS];
  Sums openings[SW_MAX_DOTS][SW_MAX_DOTS];
  Sums ends[SW_MAX_DOTS];
  Sums lengths[SW_MAX_DOTS + 1];
  Sums diagonal[2];
  Sums crossing[2];
};

/* The chance of each true answer to one question. For yes or no, yes is 1. */
typedef struct {
  guint n_values;
  double chances[SW_MAX_DOTS + 1];
} Truths;

SwSurvey *
sw_survey_new (const SwSymmetries *symmetries)
{
  SwSurvey *survey = g_new0 (SwSurvey, 1);

  survey->symmetries = symmetries;
  return survey;
}

SW_WIDE_LANES void
sw_survey_add (SwSurvey *survey, const SwOrbit *orbit, const SwLanes *weights)
{
  const Sums added = __builtin_convertvector(*weights, Sums);
  const SwPattern *pattern = &orbit->pattern;
  SwSegment segments[SW_MAX_SEGMENTS];
  const guint n_segments = sw_orbit_list_segments (orbit, survey->symmetries->grid, segments);

  for (guint i = 0; i < pattern->length; i++)
    survey->dots[pattern->dots[i]] += added;
  for (guint i = 0; i < n_segments; i++)
    survey->segments[segments[i]] += added;
  survey->openings[pattern->dots[0]][pattern->dots[1]] += added;
  survey->ends[sw_pattern_get_last (pattern)] += added;
  survey->lengths[pattern->length] += added;
  survey->diagonal[orbit->has_diagonal] += added;
  survey->crossing[orbit->has_crossing] += added;
}

static double
add_lanes (const Sums *sums)
{
  double total = 0;

  SW_FOR_EACH_LANE (lane)
    total += (*sums)[lane];
  return total;
}

double
sw_survey_get_total (const SwSurvey *survey)
{
  return add_lanes (&survey->diagonal[FALSE]) + add_lanes (&survey->diagonal[TRUE]);
}

void
sw_survey_find_heat (const SwSurvey *survey, SwHeat *heat)
{
  const SwSymmetries *symmetries = survey->symmetries;
  const double total = sw_survey_get_total (survey);

  *heat = (SwHeat){ 0 };
  SW_FOR_EACH_LANE (lane) {
    for (guint dot = 0; dot < symmetries->grid->n_dots; dot++) {
      double *chance = &heat->dots[symmetries->dots[dot][lane]];

      *chance = MIN (*chance + survey->dots[dot][lane] / total, 1);
    }
    for (guint segment = 0; segment < symmetries->grid->n_segments; segment++) {
      double *chance = &heat->segments[symmetries->segments[segment][lane]];

      *chance = MIN (*chance + survey->segments[segment][lane] / total, 1);
    }
  }
}

/* For the start, the end or the heading. */
static Truths
find_truths_of_place (const SwSurvey *survey, SwTopic topic)
{
  const SwSymmetries *symmetries = survey->symmetries;
  const SwGrid *grid = symmetries->grid;
  const double total = sw_survey_get_total (survey);
  Truths truths = { .n_values = topic == SW_TOPIC_HEADING ? SW_N_DIRECTIONS : grid->n_dots };

  SW_FOR_EACH_LANE (lane)
    for (guint dot = 0; dot < grid->n_dots; dot++) {
      const SwDot image = symmetries->dots[dot][lane];

      if (topic == SW_TOPIC_END) {
        truths.chances[image] += survey->ends[dot][lane] / total;
        continue;
      }
      SW_FOR_EACH_DOT (second, sw_grid_all_dots (grid) & ~sw_dot_set_of (dot)) {
        const guint heading = sw_grid_get_direction (grid, image, symmetries->dots[second][lane]);

        truths.chances[topic == SW_TOPIC_START ? image : heading] +=
            survey->openings[dot][second][lane] / total;
      }
    }
  return truths;
}

static Truths
yes_with_chance (double chance)
{
  return (Truths){ 2, { 1 - chance, chance } };
}

static Truths
find_truths (const SwSurvey *survey, const SwHeat *heat, SwQuestion question)
{
  const double total = sw_survey_get_total (survey);
  Truths lengths = { .n_values = survey->symmetries->grid->n_dots + 1 };

  switch (question.topic) {
  case SW_TOPIC_LENGTH:
    for (guint length = 0; length < lengths.n_values; length++)
      lengths.chances[length] = add_lanes (&survey->lengths[length]) / total;
    return lengths;
  case SW_TOPIC_DIAGONAL:
    return yes_with_chance (add_lanes (&survey->diagonal[TRUE]) / total);
  case SW_TOPIC_CROSSING:
    return yes_with_chance (add_lanes (&survey->crossing[TRUE]) / total);
  case SW_TOPIC_DOT:
    return yes_with_chance (heat->dots[question.subject]);
  case SW_TOPIC_LINE:
    return yes_with_chance (heat->segments[question.subject]);
  default:
    return find_truths_of_place (survey, question.topic);
  }
}

/* The chance of each thing that the owner may say, when the truth is `real`. */
static Truths
find_replies (SwTopic topic, guint n_values, guint real)
{
  Truths replies = { .n_values = n_values };
  double total = 0;

  for (guint said = 0; said < n_values; said++) {
    if (topic == SW_TOPIC_LENGTH)
      replies.chances[said] = sw_weigh_said_length (said, real);
    else
      replies.chances[said] =
          said == real ? 1 - sw_doubts.wrong_answer : sw_doubts.wrong_answer / (n_values - 1);
    total += replies.chances[said];
  }
  for (guint said = 0; said < n_values; said++)
    replies.chances[said] /= total;
  return replies;
}

static double
find_entropy (const Truths *values)
{
  double entropy = 0;

  for (guint i = 0; i < values->n_values; i++)
    if (values->chances[i] > 0)
      entropy -= values->chances[i] * log2 (values->chances[i]);
  return entropy;
}

/* The entropy of the reply, less the part of it that is only the owner's slips. */
static double
find_gain (SwTopic topic, const Truths *truths)
{
  Truths overall = { .n_values = truths->n_values };
  double noise = 0;

  for (guint real = 0; real < truths->n_values; real++) {
    const Truths replies = find_replies (topic, truths->n_values, real);

    noise += truths->chances[real] * find_entropy (&replies);
    for (guint said = 0; said < truths->n_values; said++)
      overall.chances[said] += truths->chances[real] * replies.chances[said];
  }
  return find_entropy (&overall) - noise;
}

gboolean
sw_survey_choose_question (const SwSurvey *survey, const SwMemory *memory, SwQuestion *question)
{
  g_autoptr (GArray) all = sw_question_list_all (survey->symmetries->grid);
  double best = 0;
  SwHeat heat;

  sw_survey_find_heat (survey, &heat);
  for (guint i = 0; i < all->len; i++) {
    const SwQuestion asked = g_array_index (all, SwQuestion, i);

    if (sw_memory_get_answer (memory, asked).reply != SW_REPLY_NONE)
      continue;

    const Truths truths = find_truths (survey, &heat, asked);
    const double gain = find_gain (asked.topic, &truths);
    const double worth = asked.topic <= SW_TOPIC_DIAGONAL ? ease * gain : gain;

    if (gain >= least_gain && worth > best) {
      best = worth;
      *question = asked;
    }
  }
  return best > 0;
}
