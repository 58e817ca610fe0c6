/* What spreadsheets and statistics programs write where a value is missing or has been damaged. */
#pragma once

#include "core/rules.h"
#include "reading/scanner.h"

/* If the # just before `text` begins an error such as #N/A or #REF!, moves past that and returns
 * TRUE. Otherwise the # begins a comment. */
gboolean sw_skip_spreadsheet_error (SwCharacters *text);

/* Finds a cell such as NaN, n/a, #N/A or 1.2E+08. A word that could be dots, as NA could on 4×4,
 * counts only beside a number. Returns: (nullable): a token of it. */
const SwToken *sw_record_find_missing_value (const SwRecord *record, const SwGrid *grid);
/* Sets `error` for what that found, and returns FALSE. */
gboolean sw_reject_missing_value (const SwToken *token, GError **error);

/* Whether it is three digits that would be a pattern after a 0, as 367 is. */
gboolean sw_record_may_have_lost_zero (const SwRecord *record, const SwGrid *grid, SwRules rules);
