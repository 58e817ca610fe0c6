/* Remarks on standard error about how the input was read. None changes the exit status. */
#pragma once

#include "cli/options.h"
#include "core/query.h"
#include "core/reason.h"
#include "reading/reader.h"

/* Which lines were skipped, and which columns are read. */
void sw_note_reading (const SwReader *reader);
/* Names the option that would settle a reader's error, if one would. */
void sw_note_remedy (const GError *error);
/* For a bad record at `position`: whether it is an argument that was meant for --file. */
void sw_note_if_file_name (const SwOptions *options, SwTextPosition position);
/* Says nothing unless the naming was guessed. */
void sw_note_naming (const SwNamingChoice *choice, const SwGrid *grid);
void sw_note_filled_gaps (SwTextPosition position, const SwPattern *pattern, SwNaming naming);
void sw_note_no_solution (SwTextPosition position, const SwQuery *query, SwNaming naming,
                          SwReason reason);

/* "no-loose-end", as in JSON. */
const char *sw_reason_to_string (SwReason reason);
