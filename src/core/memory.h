/* What an owner remembers of a forgotten pattern: drawings, letters and answers. Any of it may be
 * wrong, so `recall` weighs it as evidence and the exact search ignores it.
 *
 * A memory is a plain value, and all zeros is the empty one. Its dots and segments are those of the
 * grid of the query that holds it. */
#pragma once

#include "core/direction.h"
#include "core/pattern.h"

enum {
  SW_MAX_GUESSES = 50,
  SW_MAX_OLD_PATTERNS = 20,
  SW_MAX_SKIPS = 200,
  SW_MAX_LIKED = 20,
};

/* What the owner can say about a whole pattern. None of them is a try. */
typedef enum {
  /* "It may be this." It has failed if it is in the query's tried list. */
  SW_DRAWING_GUESS,
  /* "This was an earlier or other pattern of mine." */
  SW_DRAWING_OLD,
  /* "Not this one", by eye. */
  SW_DRAWING_SKIP,
  /* "More like this." */
  SW_DRAWING_LIKED,
  SW_N_DRAWING_KINDS,
} SwDrawingKind;

/* One bit for each of SW_LETTERS. A capital stands for the small letter too. */
typedef guint64 SwLetterSet;

#define SW_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

typedef enum {
  /* Answered with dots. */
  SW_TOPIC_START,
  SW_TOPIC_END,
  /* Answered with directions. */
  SW_TOPIC_HEADING,
  /* Answered with a number of dots. */
  SW_TOPIC_LENGTH,
  /* The rest are answered with yes or no. */
  SW_TOPIC_DIAGONAL,
  SW_TOPIC_CROSSING,
  /* There is one question for each dot, and one for each segment. */
  SW_TOPIC_DOT,
  SW_TOPIC_LINE,
  SW_N_TOPICS,
} SwTopic;

typedef struct {
  SwTopic topic;
  /* An SwDot for SW_TOPIC_DOT, an SwSegment for SW_TOPIC_LINE, and otherwise 0. */
  guint subject;
} SwQuestion;

typedef enum {
  /* The question has not been answered. */
  SW_REPLY_NONE,
  /* "Don't know": no evidence, but the question is not asked again. */
  SW_REPLY_UNKNOWN,
  SW_REPLY_YES,
  SW_REPLY_NO,
  /* Dots, directions or a length. */
  SW_REPLY_VALUE,
} SwReply;

/* The answer to one question. With SW_REPLY_VALUE, the one field that suits the topic is set. The
 * others are 0. */
typedef struct {
  SwReply reply;
  SwDotSet dots;
  SwDirections directions;
  guint length;
} SwResponse;

typedef struct {
  /* A list for each SwDrawingKind: legal patterns, each once, oldest first. */
  guint n_guesses;
  guint n_old_patterns;
  guint n_skips;
  guint n_liked;
  SwPattern guesses[SW_MAX_GUESSES];
  SwPattern old_patterns[SW_MAX_OLD_PATTERNS];
  SwPattern skips[SW_MAX_SKIPS];
  SwPattern liked[SW_MAX_LIKED];
  /* It was like one of these. */
  SwLetterSet letters;
  /* Reach these three through sw_memory_get_answer() and sw_memory_set_answer(). */
  SwResponse answers[SW_TOPIC_DOT];
  guint8 dot_replies[SW_MAX_DOTS];
  guint8 line_replies[SW_MAX_SEGMENTS];
} SwMemory;

gboolean sw_memory_is_empty (const SwMemory *memory);
gboolean sw_memory_equal (const SwMemory *a, const SwMemory *b);
gboolean sw_memory_answers_equal (const SwMemory *a, const SwMemory *b);
/* Replaces all the answers of `into`. */
void sw_memory_copy_answers (SwMemory *into, const SwMemory *from);
/* Adds the drawings and letters of `from`, and its answers to questions that `into` has not
 * answered. Returns FALSE if there was no room for some of the drawings. */
gboolean sw_memory_merge (SwMemory *into, const SwMemory *from);

/* How many a memory can hold. */
guint sw_drawing_kind_get_limit (SwDrawingKind kind);
/* Returns: (transfer none) (array length=n_drawings): oldest first. */
const SwPattern *sw_memory_get_drawings (const SwMemory *memory, SwDrawingKind kind,
                                         guint *n_drawings);
gboolean sw_memory_has (const SwMemory *memory, SwDrawingKind kind, const SwPattern *pattern);
/* A repeat says nothing new, and changes nothing. Returns FALSE if there is no room for it. */
gboolean sw_memory_add (SwMemory *memory, SwDrawingKind kind, const SwPattern *pattern);
/* The later ones move up. Nothing happens if it is not there. */
void sw_memory_remove (SwMemory *memory, SwDrawingKind kind, const SwPattern *pattern);

/* The set of that one character, in either case; empty unless it is one of SW_LETTERS. */
SwLetterSet sw_letter_set_of (char character);

SwResponse sw_memory_get_answer (const SwMemory *memory, SwQuestion question);
/* `answer` must suit the question's topic. SW_REPLY_NONE takes an answer back. */
void sw_memory_set_answer (SwMemory *memory, SwQuestion question, SwResponse answer);
/* Returns: (transfer full) (element-type SwQuestion): those with an answer, even "don't know". */
GArray *sw_memory_list_answered (const SwMemory *memory);

/* Returns: (transfer full) (element-type SwQuestion): all that can be asked about a pattern on
 * `grid`, by topic and then by subject. */
GArray *sw_question_list_all (const SwGrid *grid);

static inline gboolean
sw_memory_add_guess (SwMemory *memory, const SwPattern *guess)
{
  return sw_memory_add (memory, SW_DRAWING_GUESS, guess);
}

static inline gboolean
sw_topic_is_yes_or_no (SwTopic topic)
{
  return topic >= SW_TOPIC_DIAGONAL;
}

static inline gboolean
sw_question_equal (SwQuestion a, SwQuestion b)
{
  return a.topic == b.topic && a.subject == b.subject;
}
