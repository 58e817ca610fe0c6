/* Finding a forgotten pattern from what its owner remembers, rightly or wrongly.
 * docs/recover.md describes the model. */
#pragma once

#include "core/monitor.h"
#include "core/query.h"
#include "core/reason.h"

enum {
  SW_RECALL_MAX_LIMIT = 1000,
};

/* What a candidate mainly owes its place to. */
typedef enum {
  /* People often choose it, and it resembles nothing remembered. */
  SW_BASIS_HABIT,
  /* The same, but answers count too. Its difference from them is none, or several. */
  SW_BASIS_ANSWERS,
  SW_BASIS_SHAPE,
  SW_BASIS_GUESS,
  SW_BASIS_SEVERAL_GUESSES,
} SwBasis;

/* How a candidate differs from the guess or the shape that it resembles. */
typedef enum {
  SW_DIFFERENCE_NONE,
  SW_DIFFERENCE_MIRRORED,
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
  /* The index of the guess that it is most like, and how many guesses it is like. */
  guint guess;
  guint n_guesses;
  /* Whether it goes against an answer, as it may: no answer is certain. */
  gboolean defies_an_answer;
} SwGrounds;

typedef struct {
  SwPattern pattern;
  /* From 0 to 1, given that the tried patterns were wrong. An estimate. */
  double chance;
  SwGrounds grounds;
} SwCandidate;

/* The chance, from 0 to 1, that the pattern has each dot and each segment. */
typedef struct {
  double dots[SW_MAX_DOTS];
  double segments[SW_MAX_SEGMENTS];
} SwHeat;

typedef struct {
  /* (element-type SwCandidate): likeliest first, and in dot order among equals. */
  GArray *candidates;
  /* Whether only some patterns were weighed, as on every grid of over nine dots. */
  gboolean is_approximate;
  /* Whether it is known that no other untried pattern fits. */
  gboolean is_complete;
  /* Whether `question` is set: not if nothing useful is left to ask. */
  gboolean has_question;
  SwQuestion question;
  SwHeat heat;
  /* With no candidate: SW_REASON_CLUES or SW_REASON_ALL_TRIED. */
  SwReason why_empty;
} SwRecall;

/* Ranks the patterns of the query's grid. Its memory and its sure and maybe lines are evidence; its
 * clues and absent lines are certain; its tried patterns are left out, and move nothing else.
 * `limit`, from 1 to SW_RECALL_MAX_LIMIT, is how many to list, and changes nothing else.
 * The same query always gives the same result. It blocks, and is safe on any thread.
 * Returns: (transfer full): NULL when cancelled. */
SwRecall *sw_recall (const SwQuery *query, guint limit, const SwMonitor *monitor, GError **error);
void sw_recall_free (SwRecall *recall);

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
