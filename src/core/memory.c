#include "core/memory.h"

#include <stddef.h>
#include <string.h>

/* Where each list and its length are in SwMemory. */
static const struct {
  gsize length;
  gsize patterns;
  guint limit;
} lists[SW_N_DRAWING_KINDS] = {
  [SW_DRAWING_GUESS] = { offsetof (SwMemory, n_guesses), offsetof (SwMemory, guesses),
                         SW_MAX_GUESSES },
  [SW_DRAWING_OLD] = { offsetof (SwMemory, n_old_patterns), offsetof (SwMemory, old_patterns),
                       SW_MAX_OLD_PATTERNS },
  [SW_DRAWING_SKIP] = { offsetof (SwMemory, n_skips), offsetof (SwMemory, skips), SW_MAX_SKIPS },
  [SW_DRAWING_LIKED] = { offsetof (SwMemory, n_liked), offsetof (SwMemory, liked), SW_MAX_LIKED },
};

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

static gboolean
drawings_equal (const SwMemory *a, const SwMemory *b, SwDrawingKind kind)
{
  guint n_first = 0;
  guint n_second = 0;
  const SwPattern *first = sw_memory_get_drawings (a, kind, &n_first);
  const SwPattern *second = sw_memory_get_drawings (b, kind, &n_second);

  for (guint i = 0; i < n_first && n_first == n_second; i++)
    if (!sw_pattern_equal (&first[i], &second[i]))
      return FALSE;
  return n_first == n_second;
}

gboolean
sw_memory_equal (const SwMemory *a, const SwMemory *b)
{
  for (SwDrawingKind kind = 0; kind < SW_N_DRAWING_KINDS; kind++)
    if (!drawings_equal (a, b, kind))
      return FALSE;
  return a->letters == b->letters && sw_memory_answers_equal (a, b);
}

gboolean
sw_memory_answers_equal (const SwMemory *a, const SwMemory *b)
{
  for (gsize topic = 0; topic < G_N_ELEMENTS (a->answers); topic++)
    if (!answers_equal (&a->answers[topic], &b->answers[topic]))
      return FALSE;
  return memcmp (a->dot_replies, b->dot_replies, sizeof a->dot_replies) == 0 &&
         memcmp (a->line_replies, b->line_replies, sizeof a->line_replies) == 0;
}

void
sw_memory_copy_answers (SwMemory *into, const SwMemory *from)
{
  memcpy (into->answers, from->answers, sizeof into->answers);
  memcpy (into->dot_replies, from->dot_replies, sizeof into->dot_replies);
  memcpy (into->line_replies, from->line_replies, sizeof into->line_replies);
}

gboolean
sw_memory_merge (SwMemory *into, const SwMemory *from)
{
  g_autoptr (GArray) answered = sw_memory_list_answered (from);
  gboolean had_room = TRUE;

  for (SwDrawingKind kind = 0; kind < SW_N_DRAWING_KINDS; kind++) {
    guint n_drawings = 0;
    const SwPattern *drawings = sw_memory_get_drawings (from, kind, &n_drawings);

    for (guint i = 0; i < n_drawings; i++)
      had_room &= sw_memory_add (into, kind, &drawings[i]);
  }
  into->letters |= from->letters;
  for (guint i = 0; i < answered->len; i++) {
    const SwQuestion question = g_array_index (answered, SwQuestion, i);

    if (sw_memory_get_answer (into, question).reply == SW_REPLY_NONE)
      sw_memory_set_answer (into, question, sw_memory_get_answer (from, question));
  }
  return had_room;
}

guint
sw_drawing_kind_get_limit (SwDrawingKind kind)
{
  g_return_val_if_fail (kind < SW_N_DRAWING_KINDS, 0);

  return lists[kind].limit;
}

const SwPattern *
sw_memory_get_drawings (const SwMemory *memory, SwDrawingKind kind, guint *n_drawings)
{
  g_return_val_if_fail (kind < SW_N_DRAWING_KINDS, NULL);

  *n_drawings = G_STRUCT_MEMBER (const guint, memory, lists[kind].length);
  return G_STRUCT_MEMBER_P (memory, lists[kind].patterns);
}

gboolean
sw_memory_has (const SwMemory *memory, SwDrawingKind kind, const SwPattern *pattern)
{
  guint n_drawings = 0;
  const SwPattern *drawings = sw_memory_get_drawings (memory, kind, &n_drawings);

  for (guint i = 0; i < n_drawings; i++)
    if (sw_pattern_equal (&drawings[i], pattern))
      return TRUE;
  return FALSE;
}

gboolean
sw_memory_add (SwMemory *memory, SwDrawingKind kind, const SwPattern *pattern)
{
  g_return_val_if_fail (kind < SW_N_DRAWING_KINDS, FALSE);

  guint *length = G_STRUCT_MEMBER_P (memory, lists[kind].length);
  SwPattern *drawings = G_STRUCT_MEMBER_P (memory, lists[kind].patterns);

  if (sw_memory_has (memory, kind, pattern))
    return TRUE;
  if (*length == lists[kind].limit)
    return FALSE;

  drawings[(*length)++] = *pattern;
  return TRUE;
}

void
sw_memory_remove (SwMemory *memory, SwDrawingKind kind, const SwPattern *pattern)
{
  g_return_if_fail (kind < SW_N_DRAWING_KINDS);

  guint *length = G_STRUCT_MEMBER_P (memory, lists[kind].length);
  SwPattern *drawings = G_STRUCT_MEMBER_P (memory, lists[kind].patterns);
  /* `pattern` may point into the list. */
  const SwPattern removed = *pattern;
  guint n_kept = 0;

  for (guint i = 0; i < *length; i++)
    if (!sw_pattern_equal (&drawings[i], &removed))
      drawings[n_kept++] = drawings[i];
  *length = n_kept;
}

SwLetterSet
sw_letter_set_of (char character)
{
  static const char letters[] = SW_LETTERS;
  const char *found = memchr (letters, g_ascii_toupper (character), sizeof letters - 1);

  return found != NULL ? (SwLetterSet) 1 << (found - letters) : 0;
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
