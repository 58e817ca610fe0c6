/* The value of a clue as text, which is the same in a saved file and after an option. */
#pragma once

#include "reading/dots.h"

/* Adds what `text` says to the clue. An opening, a length or a switch replaces the one before.
 * `was_filled` (nullable) tells whether an opening gained dots that were not typed. */
gboolean sw_parse_clue (const char *text, SwClue clue, const SwDialect *dialect, SwClues *clues,
                        gboolean *was_filled, GError **error);
/* Adds to `directions` those in a list such as "up,down-left". */
gboolean sw_parse_directions (const char *text, SwDirections *directions, GError **error);
/* Returns: (transfer full) */
char *sw_write_directions (SwDirections directions);
/* "true" or "false". */
gboolean sw_parse_switch (const char *text, gboolean *is_on, GError **error);
/* With dots numbered from 0. Returns: (transfer full) (nullable): NULL if it is not given, and for
 * the lengths, which a file keeps under two keys. */
char *sw_write_clue (const SwClues *clues, SwClue clue);
