#include "app/model/memory-edits.h"

#include "recall/recall.h"

static gboolean
add_answer (SwQuery *query, SwQuestion question, SwResponse answer, gboolean is_sure)
{
  if (is_sure && sw_add_sure_answer (query, question, answer))
    return TRUE;

  sw_memory_set_answer (&query->memory, question, answer);
  return !is_sure;
}

/* A clue can hold a range. An answer is a rough number, so it takes the middle. */
static void
add_lengths (SwQuery *query, guint64 lengths, gboolean is_sure)
{
  const guint fewest = __builtin_ctzll (lengths);
  const guint most = 63 - __builtin_clzll (lengths);

  add_answer (query, (SwQuestion){ SW_TOPIC_LENGTH, 0 },
              (SwResponse){ SW_REPLY_VALUE, .length = (fewest + most + 1) / 2 }, is_sure);
  if (is_sure)
    sw_clues_set (&query->clues, SW_CLUE_LENGTH, &(SwClueValue){ .lengths = { fewest, most } });
}

gboolean
sw_query_add_detail (SwQuery *query, const SwDetail *detail, gboolean is_sure)
{
  g_return_val_if_fail (detail->topic < SW_N_TOPICS && detail->reply != SW_REPLY_NONE, FALSE);

  const SwTopic topic = detail->topic;
  SwResponse answer = { .reply = detail->reply };
  gboolean is_as_said = TRUE;

  if (answer.reply == SW_REPLY_VALUE) {
    answer.dots = detail->dots;
    answer.directions = detail->directions;
  }

  if (topic == SW_TOPIC_DOT) {
    SW_FOR_EACH_DOT (dot, detail->dots)
      is_as_said &= add_answer (query, (SwQuestion){ topic, dot }, answer, is_sure);
  } else if (topic == SW_TOPIC_LINE) {
    SW_FOR_EACH_SEGMENT (segment, &detail->segments)
      is_as_said &= add_answer (query, (SwQuestion){ topic, segment }, answer, is_sure);
  } else if (topic == SW_TOPIC_LENGTH && answer.reply == SW_REPLY_VALUE) {
    add_lengths (query, detail->lengths, is_sure);
  } else {
    is_as_said = add_answer (query, (SwQuestion){ topic, 0 }, answer, is_sure);
  }
  return is_as_said;
}

static void
add_unsure_part (SwQuery *query, const SwPattern *part, gboolean is_opening)
{
  const SwDirection heading = sw_grid_get_direction (query->grid, part->dots[0], part->dots[1]);
  const SwDetail details[] = {
    { SW_TOPIC_LINE, SW_REPLY_YES, .segments = sw_pattern_get_shape (part, query->grid) },
    { SW_TOPIC_START, SW_REPLY_VALUE, .dots = sw_dot_set_of (part->dots[0]) },
    { SW_TOPIC_HEADING, SW_REPLY_VALUE, .directions = 1U << heading },
  };

  for (guint i = 0; i < (is_opening ? G_N_ELEMENTS (details) : 1); i++)
    sw_query_add_detail (query, &details[i], FALSE);
}

void
sw_query_add_part (SwQuery *query, const SwPattern *part, gboolean is_opening, gboolean is_sure)
{
  g_return_if_fail (part->length >= 2);

  if (!is_sure)
    add_unsure_part (query, part, is_opening);
  else if (is_opening)
    query->clues.prefix = *part;
  else
    for (guint i = 1; i < part->length; i++)
      query->clues.moves.to[part->dots[i - 1]] |= sw_dot_set_of (part->dots[i]);
}

void
sw_query_take_shape (SwQuery *query, const SwQuery *puzzle)
{
  g_return_if_fail (puzzle->grid == query->grid);

  query->marks = puzzle->marks;
  query->partial = puzzle->partial;
  for (SwClue clue = 0; clue < SW_N_CLUES; clue++) {
    const SwClueValue value = sw_clues_get (&puzzle->clues, clue);

    if (sw_clues_has (&puzzle->clues, clue))
      sw_clues_set (&query->clues, clue, &value);
  }
}
