/* What spreadsheets and statistics programs write where a value is missing or has been damaged. */
#pragma once

#include "reading/characters.h"

/* Whether the # just before `text` begins an error such as #N/A or #REF!, and so no comment. */
gboolean sw_is_spreadsheet_error (SwCharacters text);
/* Fails if `text` has NaN, n/a, #N/A, 1.2E+08 or the like, and no other word. */
gboolean sw_check_nothing_is_missing (SwCharacters text, GError **error);
