/* The value of one option, or of one key of a saved file. */
#pragma once

#include "reading/dots.h"

/* "4" or "3x4", rows first. */
gboolean sw_parse_grid (const char *text, const SwGrid **grid, GError **error);
gboolean sw_parse_rules (const char *text, SwRules *rules, GError **error);
const char *sw_rules_to_string (SwRules rules);
/* "row,column" or "x,y". */
gboolean sw_parse_coordinates (const char *text, SwCoordinates *coordinates, GError **error);
/* A whole number of dots, from 1. One past the largest grid stands for all that are larger. */
gboolean sw_parse_length (const char *text, guint *length, GError **error);
/* "N", "N-M", "N-" or "-M", into the lengths of `clues`. */
gboolean sw_parse_length_range (const char *text, SwClues *clues, GError **error);

gboolean sw_parse_marks (const char *text, const SwDialect *dialect, SwMarks *marks,
                         GError **error);
/* Adds to `dots`. */
gboolean sw_parse_dots (const char *text, const SwDialect *dialect, SwDotSet *dots, GError **error);
/* Adds to `moves` each step of each chain, with no gap filled. With `either_way`, they are kept
 * from the lower dot to the higher. */
gboolean sw_parse_moves (const char *text, const SwDialect *dialect, gboolean either_way,
                         SwMoveSet *moves, GError **error);
gboolean sw_parse_pattern (const char *text, const SwDialect *dialect, guint min_length,
                           SwTypedPattern *typed, GError **error);
/* Adds the patterns, which end with NULL, to the query's tried list. `filled` (nullable)
 * (element-type SwPattern) gains those that had gaps. */
gboolean sw_parse_tried (const char *const *texts, const SwDialect *dialect, SwQuery *query,
                         GArray *filled, GError **error);

/* Goes by its names alone, as it need be no record. */
void sw_naming_evidence_add_text (SwNamingEvidence *evidence, const char *text, const SwGrid *grid);
