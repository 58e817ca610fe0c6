/* Counts as text. Every function returns a new string (transfer full). */
#pragma once

#include "core/count.h"

char *sw_format_tally (SwTally tally);
/* All the digits of `value`, rounded to `significant` of them: "130000". */
char *sw_format_rounded (double value, guint significant);
/* How many digits of a count's estimate its interval supports. */
guint sw_count_get_significant_digits (const SwCount *count);

/* For programs, in any locale: "389112", "~1.3e38" or ">=1200". */
char *sw_format_count_plain (const SwCount *count);

/* The rest are for people, in their locale. */
char *sw_format_grouped (SwTally tally);
/* "41,000" or "1.3 × 10³⁸". */
char *sw_format_approximate (double value, guint significant);
/* The number alone, for a sentence that itself says what kind of count it is. */
char *sw_format_count_number (const SwCount *count);
/* "389,112", "about 1.3 × 10³⁸" or "at least 1,200". */
char *sw_format_count (const SwCount *count);
/* The number by which ngettext() should choose a plural form. */
gulong sw_count_get_plural_number (const SwCount *count);
