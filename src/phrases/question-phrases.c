#include "phrases/question-phrases.h"

#include "phrases/clue-phrases.h"

#include <glib/gi18n.h>

/* Counted from 1, for people. */
typedef struct {
  int row;
  int column;
} Place;

static Place
find_place (const SwGrid *grid, SwDot dot)
{
  return (Place){ sw_grid_row (grid, dot) + 1, sw_grid_column (grid, dot) + 1 };
}

const char *
sw_describe_topic (SwTopic topic)
{
  static const char *const questions[SW_N_TOPICS] = {
    /* Translators: in these questions, "it" is the pattern that the owner has forgotten. */
    [SW_TOPIC_START] = N_ ("Where did it start?"),
    [SW_TOPIC_END] = N_ ("Where did it end?"),
    [SW_TOPIC_HEADING] = N_ ("Which way did it go first?"),
    [SW_TOPIC_LENGTH] = N_ ("About how many dots did it have?"),
    [SW_TOPIC_DIAGONAL] = N_ ("Did any line slant?"),
    [SW_TOPIC_CROSSING] = N_ ("Did two lines cross, like an X?"),
    [SW_TOPIC_DOT] = N_ ("Did it touch this dot?"),
    [SW_TOPIC_LINE] = N_ ("Did it have this line?"),
  };

  return _ (questions[topic]);
}

static char *
ask_about_dot (const SwGrid *grid, SwDot dot, const SwNaming *naming)
{
  const Place place = find_place (grid, dot);

  if (naming != NULL)
    return g_strdup_printf (_ ("Did it touch dot %s?"), sw_naming_name_dot (*naming, dot).text);
  return g_strdup_printf (_ ("Did it touch the dot in row %d, column %d?"), place.row,
                          place.column);
}

static char *
ask_about_line (const SwGrid *grid, SwLine line, const SwNaming *naming)
{
  const Place from = find_place (grid, line.from);
  const Place to = find_place (grid, line.to);

  if (naming != NULL)
    return g_strdup_printf (_ ("Did it have a line between dots %s and %s?"),
                            sw_naming_name_dot (*naming, line.from).text,
                            sw_naming_name_dot (*naming, line.to).text);
  return g_strdup_printf (_ ("Did it have a line between row %d, column %d and row %d, column %d?"),
                          from.row, from.column, to.row, to.column);
}

char *
sw_describe_question (const SwGrid *grid, SwQuestion question, const SwNaming *naming)
{
  if (question.topic == SW_TOPIC_DOT)
    return ask_about_dot (grid, question.subject, naming);
  if (question.topic == SW_TOPIC_LINE)
    return ask_about_line (grid, grid->segment_ends[question.subject], naming);
  return g_strdup (sw_describe_topic (question.topic));
}

char *
sw_describe_answer (SwTopic topic, const SwResponse *answer)
{
  static const char *const unknowns[SW_N_TOPICS] = {
    [SW_TOPIC_START] = N_ ("Not sure where it starts"),
    [SW_TOPIC_END] = N_ ("Not sure where it ends"),
    [SW_TOPIC_HEADING] = N_ ("Not sure of the first move"),
    [SW_TOPIC_LENGTH] = N_ ("Not sure how many dots"),
    [SW_TOPIC_DIAGONAL] = N_ ("Not sure if a line slants"),
    [SW_TOPIC_CROSSING] = N_ ("Not sure if lines cross"),
    [SW_TOPIC_DOT] = N_ ("Not sure of this dot"),
    [SW_TOPIC_LINE] = N_ ("Not sure of this line"),
  };
  const gboolean is_yes = answer->reply == SW_REPLY_YES;
  const gboolean is_one_dot = sw_dot_set_size (answer->dots) == 1;

  if (answer->reply == SW_REPLY_UNKNOWN)
    return g_strdup (_ (unknowns[topic]));

  switch (topic) {
  case SW_TOPIC_START:
    return g_strdup (is_one_dot ? _ ("Starts on this dot") : _ ("Starts on one of these dots"));
  case SW_TOPIC_END:
    return g_strdup (is_one_dot ? _ ("Ends on this dot") : _ ("Ends on one of these dots"));
  case SW_TOPIC_HEADING:
    return sw_describe_clue (&(SwClues){ .heading = answer->directions }, SW_CLUE_HEADING);
  case SW_TOPIC_LENGTH:
    return g_strdup_printf (ngettext ("About %u dot", "About %u dots", answer->length),
                            answer->length);
  case SW_TOPIC_DIAGONAL:
    return g_strdup (is_yes ? _ ("A line slants") : _ ("No line slants"));
  case SW_TOPIC_CROSSING:
    return g_strdup (is_yes ? _ ("Lines cross") : _ ("No lines cross"));
  case SW_TOPIC_DOT:
    return g_strdup (is_yes ? _ ("Touches this dot") : _ ("Misses this dot"));
  default:
    return g_strdup (is_yes ? _ ("Has this line") : _ ("Does not have this line"));
  }
}

char *
sw_describe_shared_dot (const SwRecall *recall)
{
  const guint n = recall->n_sharing;

  if (n == 0)
    return NULL;
  if (recall->question.topic == SW_TOPIC_START)
    /* Translators: the number is 2 or more. */
    return g_strdup_printf (
        ngettext ("%u failed guess starts on the same dot. That may be the mistake.",
                  "%u failed guesses start on the same dot. That may be the mistake.", n),
        n);
  /* Translators: the number is 2 or more. */
  return g_strdup_printf (
      ngettext ("%u failed guess ends on the same dot. That may be the mistake.",
                "%u failed guesses end on the same dot. That may be the mistake.", n),
      n);
}
