#include "saved/memory-text.h"

#include "phrases/recall-phrases.h"
#include "phrases/writer.h"
#include "reading/values.h"
#include "recall/letters.h"
#include "saved/clue-text.h"

#include <glib/gi18n.h>
#include <string.h>

static const char *const topic_names[SW_N_TOPICS] = {
  [SW_TOPIC_START] = "start",   [SW_TOPIC_END] = "end",           [SW_TOPIC_HEADING] = "heading",
  [SW_TOPIC_LENGTH] = "length", [SW_TOPIC_DIAGONAL] = "diagonal", [SW_TOPIC_CROSSING] = "crossing",
  [SW_TOPIC_DOT] = "dot",       [SW_TOPIC_LINE] = "line",
};

static const char *const reply_names[] = {
  [SW_REPLY_UNKNOWN] = "unknown",
  [SW_REPLY_YES] = "yes",
  [SW_REPLY_NO] = "no",
};

gboolean
sw_take_drawing (SwMemory *memory, SwDrawingKind kind, const SwPattern *pattern, GError **error)
{
  if (sw_memory_add (memory, kind, pattern))
    return TRUE;

  g_autofree char *message = sw_describe_drawing_limit (kind);

  return sw_text_fail (error, SW_TEXT_ERROR_LIMIT, SW_NOWHERE, "%s", message);
}

gboolean
sw_parse_letters (const char *text, const SwGrid *grid, SwMemory *memory, GError **error)
{
  g_autoptr (GArray) fitting = sw_list_letters (grid);
  g_autoptr (GString) names = g_string_new (NULL);
  g_auto (GStrv) items = g_strsplit_set (text, ",; ", -1);
  SwLetterSet allowed = 0;
  SwLetterSet chosen = 0;
  gboolean all_fit = TRUE;

  for (guint i = 0; i < fitting->len; i++) {
    const char character = g_array_index (fitting, SwLetter, i).character;

    allowed |= sw_letter_set_of (character);
    g_string_append_printf (names, i > 0 ? ", %c" : "%c", character);
  }
  for (GStrv item = items; *item != NULL; item++)
    if (**item != '\0') {
      all_fit &= strlen (*item) == 1 && (sw_letter_set_of (**item) & allowed) != 0;
      chosen |= sw_letter_set_of (**item);
    }

  if (!all_fit || chosen == 0)
    return sw_text_fail (
        error, SW_TEXT_ERROR_INVALID, SW_NOWHERE,
        /* Translators: %s is a list such as "C, L, Z, 7". */
        _ ("Give one or more of the letters and digits that fit this grid, with commas between: %s"),
        names->str);
  memory->letters |= chosen;
  return TRUE;
}

char *
sw_write_question (const SwGrid *grid, SwQuestion question, SwNaming naming)
{
  const char *name = topic_names[question.topic];

  if (question.topic == SW_TOPIC_DOT)
    return g_strdup_printf ("%s:%s", name, sw_naming_name_dot (naming, question.subject).text);
  if (question.topic != SW_TOPIC_LINE)
    return g_strdup (name);

  const SwLine line = grid->segment_ends[question.subject];

  return g_strdup_printf ("%s:%s-%s", name, sw_naming_name_dot (naming, line.from).text,
                          sw_naming_name_dot (naming, line.to).text);
}

static char *
write_reply (const SwResponse *answer)
{
  if (answer->reply != SW_REPLY_VALUE)
    return g_strdup (reply_names[answer->reply]);
  if (answer->dots != 0)
    return sw_write_dots (answer->dots, SW_NAMING_FROM_0);
  if (answer->directions != 0)
    return sw_write_directions (answer->directions);
  return g_strdup_printf ("%u", answer->length);
}

char *
sw_write_answer_list (const SwMemory *memory, const SwGrid *grid)
{
  g_autoptr (GArray) answered = sw_memory_list_answered (memory);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < answered->len; i++) {
    const SwQuestion question = g_array_index (answered, SwQuestion, i);
    const SwResponse answer = sw_memory_get_answer (memory, question);
    g_autofree char *id = sw_write_question (grid, question, SW_NAMING_FROM_0);
    g_autofree char *reply = write_reply (&answer);

    g_string_append_printf (text, "%s=%s;", id, reply);
  }
  return g_string_free (text, text->len == 0);
}

char *
sw_write_drawing_list (const SwMemory *memory, SwDrawingKind kind)
{
  guint n_drawings = 0;
  const SwPattern *drawings = sw_memory_get_drawings (memory, kind, &n_drawings);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_drawings; i++) {
    sw_append_pattern (text, &drawings[i], SW_NAMING_FROM_0);
    g_string_append_c (text, ';');
  }
  return g_string_free (text, text->len == 0);
}

char *
sw_write_letter_list (const SwMemory *memory)
{
  GString *text = g_string_new (NULL);

  for (const char *letter = SW_LETTERS; *letter != '\0'; letter++)
    if ((memory->letters & sw_letter_set_of (*letter)) != 0)
      g_string_append_printf (text, "%c;", *letter);
  return g_string_free (text, text->len == 0);
}

char *
sw_write_time (gint64 time)
{
  g_autoptr (GDateTime) date = time > 0 ? g_date_time_new_from_unix_utc (time) : NULL;

  return date != NULL ? g_date_time_format_iso8601 (date) : NULL;
}

/* "TOPIC:SUBJECT=REPLY", cut up. */
typedef struct {
  /* It owns the other two. */
  char *text;
  /* SW_N_TOPICS if there is no such topic. */
  SwTopic topic;
  /* (nullable) */
  const char *subject;
  const char *reply;
} Parts;

static void
parts_clear (Parts *parts)
{
  g_free (parts->text);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Parts, parts_clear)

/* Ends `text` at `separator`. Returns: (nullable): what followed it. */
static const char *
cut (char *text, char separator)
{
  char *found = strchr (text, separator);

  if (found == NULL)
    return NULL;
  *found = '\0';
  return g_strstrip (found + 1);
}

static Parts
split (const char *text)
{
  Parts parts = { .text = g_strdup (text) };

  parts.reply = cut (parts.text, '=');
  parts.subject = cut (parts.text, ':');
  g_strstrip (parts.text);
  while (parts.topic < SW_N_TOPICS &&
         g_ascii_strcasecmp (parts.text, topic_names[parts.topic]) != 0)
    parts.topic++;
  return parts;
}

static SwReply
find_reply (const char *text)
{
  for (SwReply reply = SW_REPLY_UNKNOWN; reply <= SW_REPLY_NO; reply++)
    if (g_ascii_strcasecmp (text, reply_names[reply]) == 0)
      return reply;
  return SW_REPLY_VALUE;
}

static gboolean
parse_subject (const char *text, const SwDialect *dialect, SwQuestion *question, GError **error)
{
  SwDotSet dots = 0;

  if (!sw_parse_dots (text, dialect, &dots, error))
    return FALSE;

  if (question->topic == SW_TOPIC_DOT) {
    question->subject = sw_dot_set_first (dots);
    return sw_dot_set_size (dots) == 1 ||
           sw_text_reject (error, SW_NOWHERE, _ ("This question is about one dot, as in dot:4"));
  }

  question->subject =
      sw_dot_set_size (dots) == 2
          ? dialect->grid->segment[sw_dot_set_first (dots)][sw_dot_set_first (dots & (dots - 1))]
          : SW_NO_SEGMENT;
  return question->subject != SW_NO_SEGMENT ||
         sw_text_reject (
             error, SW_NOWHERE,
             _ ("This question is about two dots with none between them, as in line:1-2"));
}

static gboolean
parse_length (const char *text, const SwGrid *grid, guint *length, GError **error)
{
  guint64 number = 0;

  /* The question asks "about how many", so an answer may be one out at either end. */
  if (!g_ascii_string_to_unsigned (text, 10, SW_MIN_PATTERN_LENGTH - 1, grid->n_dots + 1, &number,
                                   NULL))
    return sw_text_fail (
        error, SW_TEXT_ERROR_INVALID, SW_NOWHERE,
        /* Translators: "unknown" is typed in English. */
        _ ("The answer is a number of dots, or “unknown”. A pattern on this grid has %d to %u"),
        SW_MIN_PATTERN_LENGTH, grid->n_dots);
  *length = number;
  return TRUE;
}

static gboolean
parse_reply (const char *text, SwTopic topic, const SwDialect *dialect, SwResponse *answer,
             GError **error)
{

  answer->reply = find_reply (text);
  if (answer->reply == SW_REPLY_UNKNOWN)
    return TRUE;
  if (sw_topic_is_yes_or_no (topic))
    return answer->reply != SW_REPLY_VALUE ||
           /* Translators: the three answers are typed in English. */
           sw_text_reject (error, SW_NOWHERE, _ ("The answer is “yes”, “no” or “unknown”"));

  answer->reply = SW_REPLY_VALUE;
  if (topic == SW_TOPIC_LENGTH)
    return parse_length (text, dialect->grid, &answer->length, error);
  if (topic == SW_TOPIC_HEADING)
    return sw_parse_directions (text, &answer->directions, error);
  return sw_parse_dots (text, dialect, &answer->dots, NULL) ||
         sw_text_fail (error, SW_TEXT_ERROR_INVALID, SW_NOWHERE,
                       /* Translators: "unknown" is typed in English. */
                       _ ("The answer is one or more of the dots %s to %s, or “unknown”"),
                       sw_naming_name_dot (dialect->naming, 0).text,
                       sw_naming_name_dot (dialect->naming, dialect->grid->n_dots - 1).text);
}

gboolean
sw_parse_answer (const char *text, const SwDialect *dialect, SwMemory *memory, GError **error)
{
  g_auto (Parts) parts = split (text);
  SwQuestion question = { parts.topic, 0 };
  SwResponse answer = { 0 };

  if (parts.topic == SW_N_TOPICS || (parts.subject != NULL) != (parts.topic >= SW_TOPIC_DOT))
    return sw_text_reject (
        error, SW_NOWHERE,
        /* Translators: the questions are typed in English. */
        _ ("There is no such question. The questions are start, end, heading, length, diagonal, crossing, dot:N and line:A-B"));
  if (parts.reply == NULL)
    return sw_text_reject (
        error, SW_NOWHERE,
        _ ("An answer follows its question and an equals sign, as in start=1,2 or dot:4=no"));
  if ((parts.subject != NULL && !parse_subject (parts.subject, dialect, &question, error)) ||
      !parse_reply (parts.reply, parts.topic, dialect, &answer, error))
    return FALSE;

  sw_memory_set_answer (memory, question, answer);
  return TRUE;
}

void
sw_naming_evidence_add_answer (SwNamingEvidence *evidence, const char *text, const SwGrid *grid)
{
  g_auto (Parts) parts = split (text);

  if (parts.subject != NULL)
    sw_naming_evidence_add_text (evidence, parts.subject, grid);
  if (parts.topic <= SW_TOPIC_END && parts.reply != NULL &&
      find_reply (parts.reply) == SW_REPLY_VALUE)
    sw_naming_evidence_add_text (evidence, parts.reply, grid);
}

GStrv
sw_split_list (const char *text)
{
  GStrv items = g_strsplit (text, ";", -1);
  const guint n_items = g_strv_length (items);

  if (n_items > 0 && *items[n_items - 1] == '\0')
    g_clear_pointer (&items[n_items - 1], g_free);
  return items;
}

gboolean
sw_parse_drawing_list (const char *text, const SwDialect *dialect, SwDrawingKind kind,
                       SwMemory *memory, GError **error)
{
  g_auto (GStrv) items = sw_split_list (text);

  for (guint i = 0; items[i] != NULL; i++) {
    SwTypedPattern typed = { 0 };

    if (!sw_parse_pattern (items[i], dialect, SW_MIN_PATTERN_LENGTH, &typed, error)) {
      g_prefix_error (error, _ ("Pattern %u: "), i + 1);
      return FALSE;
    }
    if (!sw_take_drawing (memory, kind, &typed.pattern, error))
      return FALSE;
  }
  return TRUE;
}

gboolean
sw_parse_answer_list (const char *text, const SwDialect *dialect, SwMemory *memory, GError **error)
{
  g_auto (GStrv) items = sw_split_list (text);

  for (guint i = 0; items[i] != NULL; i++)
    if (!sw_parse_answer (items[i], dialect, memory, error)) {
      g_prefix_error (error, _ ("Answer %u: "), i + 1);
      return FALSE;
    }
  return TRUE;
}

gboolean
sw_parse_time (const char *text, gint64 *time, GError **error)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_iso8601 (text, NULL);
  /* An offset can carry a time past the last year that can be written. */
  g_autoptr (GDateTime) in_utc = date != NULL ? g_date_time_to_utc (date) : NULL;

  if (in_utc == NULL || g_date_time_to_unix (in_utc) <= 0)
    return sw_text_reject (error, SW_NOWHERE,
                           _ ("It is a time after 1970, written like 2026-01-31T18:05:00Z"));
  *time = g_date_time_to_unix (in_utc);
  return TRUE;
}
