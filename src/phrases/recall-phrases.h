/* What both programs say about recovering a pattern, translated. `char *` results are new
 * (transfer full). */
#pragma once

#include "recall/recall.h"

/* A chance as a rough fraction: 3 in 10, or 1 in 40. */
typedef struct {
  guint part;
  guint whole;
} SwRoughChance;

/* From 1 in 10,000 to 9 in 10: the model is never sure enough to promise more. */
SwRoughChance sw_round_chance (double chance);
/* "About 1 in 3", "Less than 1 in 10,000". */
char *sw_describe_chance (double chance);
/* "The first 5 together: about 8 in 10". `n_first` is 2 or more. */
char *sw_describe_joint_chance (guint n_first, double chance);
/* That chance for up to `n_first` candidates, or else that they are all there are. */
char *sw_describe_first_candidates (const SwRecall *recall, guint n_first);
/* "Your guess 2, mirrored", "Like both guesses, with one more dot". Guesses are counted from 1. */
char *sw_describe_grounds (const SwGrounds *grounds, const SwMemory *memory);
/* One sentence, for a list with no candidate. */
const char *sw_describe_empty_recall (const SwRecall *recall);
