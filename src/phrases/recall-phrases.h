/* What both programs say about recovering a pattern, translated. `char *` results are new
 * (transfer full). */
#pragma once

#include "recall/recall.h"

/* "A good chance", "Worth a try" or "A long shot". No chance has been checked on real forgetting,
 * so people are given no number. */
char *sw_describe_chance (double chance);
/* "The first 5 together: a good chance", or else that they are all there are. `n_first` is 2 or
 * more. */
char *sw_describe_first_candidates (const SwRecall *recall, guint n_first);
/* "Your guess 2, mirrored", "Like both guesses, with one more dot". Guesses are counted from 1. */
char *sw_describe_grounds (const SwGrounds *grounds, const SwMemory *memory);
/* One sentence, for a list with no candidate. */
const char *sw_describe_empty_recall (const SwRecall *recall);
/* The slip of an attempt, from which the pattern has `difference`: "A dot forgotten". */
const char *sw_describe_slip (SwDifference difference);
/* For when sw_memory_add() finds no room. It has no full stop. */
char *sw_describe_drawing_limit (SwDrawingKind kind);
/* "Like the letter M", "Like M, W or 3". `letters` is not empty. */
char *sw_describe_letters (SwLetterSet letters);
