/* What both programs say about a set of patterns, and about all the patterns of a grid, translated.
 * `char *` results are new (transfer full). */
#pragma once

#include "study/comparison.h"

/* `share` is from 0 to 1: "42.6%", or "43%" with no decimals. A share that would round to 0 but is
 * not 0 reads "<0.1%", and NAN reads "–". */
char *sw_format_share (double share, guint n_decimals);
/* "p = 0.042", "p < 0.001", or "–" for NAN. */
char *sw_format_p (double p);
/* A group's name as one line of printable text, or "(blank)". NULL gives NULL. */
char *sw_describe_group (const char *name);
/* "2,318 patterns", "About 1.3 × 10³⁸ patterns (estimate)". */
char *sw_describe_patterns (const SwCount *count);
/* "5 dots". */
char *sw_describe_length (guint length);

/* "Why 389,112?" */
char *sw_ask_why (const SwOrderings *orderings);
/* The answer, in a few sentences. */
char *sw_explain_orderings (const SwOrderings *orderings);
/* "3,024 orderings, less 1,400 illegal". */
char *sw_describe_subtraction (const SwOrderingCounts *counts);
/* Why the two greatest lengths have the same count. NULL on 2×2, which has one length. */
char *sw_explain_tie (const SwOrderings *orderings);

/* "Guessed by a stranger, in Swipeways’ order". */
const char *sw_describe_stranger (const SwStudy *study);
/* Which differences from the first group are more than chance, a sentence to a line. NULL if none
 * of the studies was tested. */
char *sw_describe_findings (const SwStudy *studies, guint n_studies);

/* Whose the built-in counts are. */
char *sw_credit_counts (const SwComparison *built_in);
/* "4,637 patterns on 3 × 3", with the number of groups, and of those compared if it is fewer. */
char *sw_describe_comparison (const SwComparison *comparison);
