/* Answers, any of which may be wrong, and the choice of the next question. Both work on facts: a
 * fact is a topic with a value that is true of a pattern, such as its first dot or one of its
 * lines.
 */
#pragma once

#include "recall/orbit.h"
#include "recall/recall.h"

enum {
  /* A fact is its topic times this, plus its value. For yes or no, yes is 1. */
  SW_FACTS_PER_TOPIC = SW_MAX_SEGMENTS,
  SW_N_FACTS = SW_N_TOPICS * SW_FACTS_PER_TOPIC,
};

typedef guint16 SwFact;

/* Answers, compiled. A pattern costs `constant` plus the cost of each of its facts, which comes to
 * 0 if it agrees with every answer. */
typedef struct {
  const SwSymmetries *symmetries;
  /* Whether any answer is more than "don't know". */
  gboolean says_something;
  SwCost constant;
  SwLaneIntegers facts[SW_N_FACTS];
} SwAnswerCosts;

/* The weight of all the patterns with each fact. Floats would lose the many small ones. */
typedef double SwSums
    __attribute__ ((vector_size (SW_N_SYMMETRIES * sizeof (double)), aligned (8)));

typedef struct {
  SwSums facts[SW_N_FACTS];
} SwSurvey;

/* The costs of the answers of `memory`, less those of `before` (nullable). Borrows `symmetries`.
 * Returns: (transfer full): free with g_free(). */
SwAnswerCosts *sw_answer_costs_new (const SwSymmetries *symmetries, const SwMemory *memory,
                                    const SwMemory *before);
/* Adds to `costs`, for each image of `orbit`. */
void sw_answer_costs_apply (const SwAnswerCosts *answers, const SwOrbit *orbit,
                            SwLaneIntegers *costs);

/* Counts each image of `orbit` with its weight, on any one scale. */
void sw_survey_add (SwSurvey *survey, const SwGrid *grid, const SwOrbit *orbit,
                    const SwLanes *weights);
double sw_survey_get_total (const SwSurvey *survey);
/* Sets the question of `recall`, if one is worth asking. The survey's total is above 0. */
void sw_survey_choose_question (const SwSurvey *survey, const SwSymmetries *symmetries,
                                const SwQuery *query, SwRecall *recall);

/* Values of the topic's facts are below this. */
guint sw_count_values (const SwGrid *grid, SwTopic topic);
/* The value that a fact of lane 0 has in `lane`. */
guint sw_map_value (const SwSymmetries *symmetries, SwSymmetry lane, SwTopic topic, guint value);
/* The chance that an owner whose pattern has `real` dots says `said`, up to a constant. */
double sw_weigh_said_length (guint said, guint real);

/* Those of the image in lane 0. Returns how many it wrote. */
static inline guint
sw_orbit_list_facts (const SwOrbit *orbit, const SwGrid *grid, SwFact facts[SW_N_FACTS])
{
  const SwPattern *pattern = &orbit->pattern;
  const guint values[SW_TOPIC_DOT] = {
    pattern->dots[0], sw_pattern_get_last (pattern), orbit->heading,
    pattern->length,  orbit->has_diagonal,           orbit->has_crossing,
  };
  guint n = 0;

  for (; n < SW_TOPIC_DOT; n++)
    facts[n] = n * SW_FACTS_PER_TOPIC + values[n];
  for (guint i = 0; i < pattern->length; i++)
    facts[n++] = SW_TOPIC_DOT * SW_FACTS_PER_TOPIC + pattern->dots[i];
  return n + sw_orbit_list_segments (orbit, grid, SW_TOPIC_LINE * SW_FACTS_PER_TOPIC, &facts[n]);
}
