/* Finding a forgotten pattern from what its owner remembers, rightly or wrongly.
 * docs/recover.md describes the model. */
#pragma once

#include "core/monitor.h"
#include "core/query.h"
#include "core/reason.h"

enum {
  SW_RECALL_MAX_LIMIT = 1000,
  SW_RECALL_MAX_VARIED = 4,
};

/* A chance, as far as it can be trusted. sw_describe_chance() puts it into words. */
typedef enum {
  SW_OUTLOOK_LONG_SHOT,
  SW_OUTLOOK_WORTH_A_TRY,
  SW_OUTLOOK_GOOD,
} SwOutlook;

/* What a candidate mainly owes its place to. */
typedef enum {
  /* People often choose it, and it resembles nothing remembered. */
  SW_BASIS_HABIT,
  /* The same, but answers count too. Its difference from them is none, or several. */
  SW_BASIS_ANSWERS,
  SW_BASIS_SHAPE,
  SW_BASIS_GUESS,
  SW_BASIS_SEVERAL_GUESSES,
  SW_BASIS_LETTER,
  /* A slip or two from an old pattern, or only in its style. */
  SW_BASIS_OLD_PATTERN,
  SW_BASIS_OLD_STYLE,
  /* It looks like a pattern of which the owner asked for more. */
  SW_BASIS_LIKED,
} SwBasis;

/* How a candidate differs from the guess, the old pattern or the shape that it resembles. */
typedef enum {
  SW_DIFFERENCE_NONE,
  SW_DIFFERENCE_MIRRORED,
  /* Mirrored in a diagonal, which people do not see as a mirror image. */
  SW_DIFFERENCE_FLIPPED,
  SW_DIFFERENCE_TURNED,
  SW_DIFFERENCE_BACKWARDS,
  SW_DIFFERENCE_SHIFTED,
  SW_DIFFERENCE_RESIZED,
  /* The same loop, entered at another dot. */
  SW_DIFFERENCE_RESTARTED,
  SW_DIFFERENCE_PART_BACKWARDS,
  SW_DIFFERENCE_PART_MIRRORED,
  SW_DIFFERENCE_PART_SHIFTED,
  /* One dot more, less or elsewhere; from a shape, one segment. */
  SW_DIFFERENCE_ONE_MORE,
  SW_DIFFERENCE_ONE_FEWER,
  SW_DIFFERENCE_ONE_MOVED,
  SW_DIFFERENCE_SWAPPED,
  SW_DIFFERENCE_OPENING,
  SW_DIFFERENCE_ENDING,
  /* Mirrored, turned or backwards, and with one of the smaller differences too. */
  SW_DIFFERENCE_NEARLY_MIRRORED,
  SW_DIFFERENCE_NEARLY_TURNED,
  SW_DIFFERENCE_NEARLY_BACKWARDS,
  /* None of these. */
  SW_DIFFERENCE_SEVERAL,
  SW_N_DIFFERENCES,
} SwDifference;

/* Why a pattern is listed. sw_describe_grounds() puts it into words. */
typedef struct {
  SwBasis basis;
  /* From the shape, from the guess, or from every one of the several guesses. */
  SwDifference difference;
  /* The index of the guess or the old pattern that it is most like, and how many guesses it is
   * like. */
  guint guess;
  guint n_guesses;
  /* With SW_BASIS_LETTER, one of SW_LETTERS. */
  char letter;
  /* Whether it goes against an answer, as it may: no answer is certain. */
  gboolean defies_an_answer;
} SwGrounds;

typedef struct {
  SwPattern pattern;
  /* From 0 to 1, given that the tried patterns were wrong. An estimate. */
  double chance;
  SwGrounds grounds;
} SwCandidate;

typedef struct {
  /* (element-type SwCandidate): likeliest first, and in dot order among equals. An untried
   * guess is always ahead of the rest. */
  GArray *candidates;
  /* (element-type SwCandidate): up to SW_RECALL_MAX_VARIED likely patterns that look unlike each
   * other and unlike the first candidate, for the owner to choose among. None is liked already. */
  GArray *varied;
  /* Whether even the first candidate is a long shot, or there is none. */
  gboolean is_poor;
  /* Whether to offer the skipped patterns again: the chance is poor, and one of them may be it. */
  gboolean offers_second_look;
  /* Whether only some patterns were weighed, as on every grid of over nine dots. */
  gboolean is_approximate;
  /* Whether it is known that no other pattern fits that is neither tried nor skipped. */
  gboolean is_complete;
  /* Whether `question` is set: not if nothing useful is left to ask. */
  gboolean has_question;
  SwQuestion question;
  /* If the question is about what failures share: how many failed guesses start, or end, on
   * `shared_dot`. Otherwise 0. */
  guint n_sharing;
  SwDot shared_dot;
  /* With no candidate: SW_REASON_CLUES, or SW_REASON_ALL_TRIED if all are tried or skipped. */
  SwReason why_empty;
} SwRecall;

/* Ranks the patterns of the query's grid. Its memory and its sure and maybe lines are evidence; its
 * clues and absent lines are certain; its tried patterns are left out, and move nothing else.
 * `limit`, from 1 to SW_RECALL_MAX_LIMIT, is how many to list, and changes nothing else.
 * The same query always gives the same result. It blocks, and is safe on any thread.
 * Returns: (transfer full): NULL when cancelled. */
SwRecall *sw_recall (const SwQuery *query, guint limit, const SwMonitor *monitor, GError **error);
void sw_recall_free (SwRecall *recall);

/* Keeps the scores of its last ranking. It may pass between threads, but serves one at a time. */
typedef struct SwRecaller SwRecaller;

/* Returns: (transfer full) */
SwRecaller *sw_recaller_new (void);
void sw_recaller_free (SwRecaller *recaller);
/* Gives exactly what sw_recall() does. It is many times quicker if `query` differs from the last
 * one only in its tries, skips and liked patterns or, on up to nine dots, its answers and clues. It
 * keeps no pointer to `query`, and may be used again after it was cancelled. */
SwRecall *sw_recaller_rank (SwRecaller *recaller, const SwQuery *query, guint limit,
                            const SwMonitor *monitor, GError **error);

SwOutlook sw_find_outlook (double chance);

/* How `pattern` differs from `attempt`, a guess at it, as its grounds would say. Both are legal. */
SwDifference sw_find_difference (const SwGrid *grid, SwRules rules, const SwPattern *pattern,
                                 const SwPattern *attempt);
/* The slip that the attempt then made, for JSON: "mirrored", "dot-forgotten". It never changes. */
const char *sw_difference_get_id (SwDifference difference);

/* "I'm sure": adds the clue or absent line that says just what `answer` does, in place of an answer
 * to `question`. Returns FALSE, and changes nothing, if there is no such clue. */
gboolean sw_add_sure_answer (SwQuery *query, SwQuestion question, SwResponse answer);

/* The chance that the pattern is among the first `n_first` candidates, or all if there are fewer.
 */
double sw_recall_sum_chances (const SwRecall *recall, guint n_first);

/* Returns: (transfer none) */
static inline const SwCandidate *
sw_recall_get_candidate (const SwRecall *recall, guint index)
{
  return &g_array_index (recall->candidates, SwCandidate, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwRecall, sw_recall_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwRecaller, sw_recaller_free)
