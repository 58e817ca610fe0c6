/* The next question is the one whose answer is expected to say most about the pattern: the mutual
 * information between what the owner will say, slips included, and the truth. A question whose
 * truth is settled gains nothing, so clues and guesses retire questions by themselves.
 *
 * Guesses that agree settle a question even if they agree in a mistake. So a first or last dot that
 * failed guesses share is asked about before anything else. */
#include "recall/answers.h"
#include "recall/model.h"

/* The chance of each true answer to one question, or of each reply. */
typedef struct {
  guint n_values;
  double chances[SW_MAX_DOTS + 1];
} Spread;

SW_WIDE_LANES void
sw_survey_add (SwSurvey *survey, const SwGrid *grid, const SwOrbit *orbit, const SwLanes *weights)
{
  const SwSums added = __builtin_convertvector(*weights, SwSums);
  SwFact facts[SW_N_FACTS];
  const guint n_facts = sw_orbit_list_facts (orbit, grid, facts);

  for (guint i = 0; i < n_facts; i++)
    survey->facts[facts[i]] += added;
}

double
sw_survey_get_total (const SwSurvey *survey)
{
  const SwSums *crossing = &survey->facts[(gsize) SW_TOPIC_CROSSING * SW_FACTS_PER_TOPIC];
  double total = 0;

  SW_FOR_EACH_LANE (lane)
    total += crossing[FALSE][lane] + crossing[TRUE][lane];
  return total;
}

/* Returns: (transfer full): the chance of each fact, with the lanes sorted out. */
static double *
find_chances (const SwSurvey *survey, const SwSymmetries *symmetries)
{
  const double total = sw_survey_get_total (survey);
  double *chances = g_new0 (double, SW_N_FACTS);

  for (SwTopic topic = 0; topic < SW_N_TOPICS; topic++)
    for (guint value = 0; value < sw_count_values (symmetries->grid, topic); value++)
      SW_FOR_EACH_LANE (lane)
        chances[topic * SW_FACTS_PER_TOPIC + sw_map_value (symmetries, lane, topic, value)] +=
            survey->facts[topic * SW_FACTS_PER_TOPIC + value][lane] / total;
  return chances;
}

static Spread
find_truths (const double *chances, const SwGrid *grid, SwQuestion question)
{
  const double *own = &chances[(gsize) question.topic * SW_FACTS_PER_TOPIC];
  Spread truths = { .n_values = sw_count_values (grid, question.topic) };

  if (question.topic >= SW_TOPIC_DOT)
    return (Spread){ 2, { 1 - own[question.subject], own[question.subject] } };
  memcpy (truths.chances, own, truths.n_values * sizeof *own);
  return truths;
}

static Spread
find_replies (SwTopic topic, guint n_values, guint real)
{
  Spread replies = { .n_values = n_values };
  double total = 0;

  for (guint said = 0; said < n_values; said++) {
    if (topic == SW_TOPIC_LENGTH)
      replies.chances[said] = sw_weigh_said_length (said, real);
    else
      replies.chances[said] =
          said == real ? 1 - sw_model.answers.wrong : sw_model.answers.wrong / (n_values - 1);
    total += replies.chances[said];
  }
  for (guint said = 0; said < n_values; said++)
    replies.chances[said] /= total;
  return replies;
}

static double
find_entropy (const Spread *spread)
{
  double entropy = 0;

  for (guint i = 0; i < spread->n_values; i++)
    if (spread->chances[i] > 0)
      entropy -= spread->chances[i] * log2 (spread->chances[i]);
  return entropy;
}

/* The entropy of the reply, less the part of it that is only the owner's slips. */
static double
find_gain (SwTopic topic, const Spread *truths)
{
  Spread overall = { .n_values = truths->n_values };
  double noise = 0;

  for (guint real = 0; real < truths->n_values; real++) {
    const Spread replies = find_replies (topic, truths->n_values, real);

    noise += truths->chances[real] * find_entropy (&replies);
    for (guint said = 0; said < truths->n_values; said++)
      overall.chances[said] += truths->chances[real] * replies.chances[said];
  }
  return find_entropy (&overall) - noise;
}

/* For the start or the end. It is not asked if the clues have settled it or ruled that dot out. */
static gboolean
ask_about_shared_dot (const double *chances, const SwQuery *query, SwTopic topic, SwRecall *recall)
{
  const SwMemory *memory = &query->memory;
  const Spread truths = find_truths (chances, query->grid, (SwQuestion){ topic, 0 });
  guint counts[SW_MAX_DOTS] = { 0 };
  guint n_open = 0;

  for (guint dot = 0; dot < truths.n_values; dot++)
    n_open += truths.chances[dot] > 0;
  if (memory->answers[topic].reply != SW_REPLY_NONE || n_open < 2)
    return FALSE;

  for (guint i = 0; i < memory->n_guesses; i++) {
    const SwPattern *guess = &memory->guesses[i];
    const SwDot dot = topic == SW_TOPIC_START ? guess->dots[0] : sw_pattern_get_last (guess);

    if (truths.chances[dot] > 0 && sw_query_was_tried (query, guess) &&
        ++counts[dot] > MAX (recall->n_sharing, 1)) {
      recall->question = (SwQuestion){ topic, 0 };
      recall->n_sharing = counts[dot];
      recall->shared_dot = dot;
    }
  }
  return recall->n_sharing > 0;
}

void
sw_survey_choose_question (const SwSurvey *survey, const SwSymmetries *symmetries,
                           const SwQuery *query, SwRecall *recall)
{
  g_autoptr (GArray) all = sw_question_list_all (query->grid);
  g_autofree double *chances = find_chances (survey, symmetries);
  double best = 0;

  recall->has_question = ask_about_shared_dot (chances, query, SW_TOPIC_START, recall) ||
                         ask_about_shared_dot (chances, query, SW_TOPIC_END, recall);
  for (guint i = 0; i < all->len && recall->n_sharing == 0; i++) {
    const SwQuestion asked = g_array_index (all, SwQuestion, i);
    const Spread truths = find_truths (chances, query->grid, asked);
    const double gain = find_gain (asked.topic, &truths);
    const double worth = asked.topic <= SW_TOPIC_DIAGONAL ? sw_model.answers.ease * gain : gain;

    if (sw_memory_get_answer (&query->memory, asked).reply == SW_REPLY_NONE &&
        gain >= sw_model.answers.least_gain && worth > best) {
      best = worth;
      recall->question = asked;
      recall->has_question = TRUE;
    }
  }
}
