/* Drawings, letters, questions and answers as text, which is the same in a saved file and after an
 * option. `char *` results are new (transfer full). */
#pragma once

#include "core/memory.h"
#include "reading/dots.h"

/* Like sw_memory_add(), but says why when there is no room. */
gboolean sw_take_drawing (SwMemory *memory, SwDrawingKind kind, const SwPattern *pattern,
                          GError **error);
/* Adds "M,W", "m w" or "M;W;" to the letters of `memory`. The error for one that cannot be drawn on
 * `grid` lists those that can. */
gboolean sw_parse_letters (const char *text, const SwGrid *grid, SwMemory *memory, GError **error);

/* A question's id: "start", "dot:4", "line:0-1". */
char *sw_write_question (const SwGrid *grid, SwQuestion question, SwNaming naming);
/* Reads "start=0,2", "dot:4=no" or "length=unknown" into `memory`, in place of any earlier answer
 * to that question. */
gboolean sw_parse_answer (const char *text, const SwDialect *dialect, SwMemory *memory,
                          GError **error);
/* For the dots that such text names, in its id or in its answer. */
void sw_naming_evidence_add_answer (SwNamingEvidence *evidence, const char *text,
                                    const SwGrid *grid);

/* The rest are for the saved file. Each item of a list ends with a semicolon, and dots are numbered
 * from 0. The writers give NULL for an empty list, and for a time of 0. */
char *sw_write_drawing_list (const SwMemory *memory, SwDrawingKind kind);
char *sw_write_letter_list (const SwMemory *memory);
char *sw_write_answer_list (const SwMemory *memory, const SwGrid *grid);
/* "2026-01-31T18:05:00Z", from seconds since 1970. */
char *sw_write_time (gint64 time);
/* Returns: (transfer full): the items. The last one's semicolon may be missing. */
GStrv sw_split_list (const char *text);
gboolean sw_parse_drawing_list (const char *text, const SwDialect *dialect, SwDrawingKind kind,
                                SwMemory *memory, GError **error);
gboolean sw_parse_answer_list (const char *text, const SwDialect *dialect, SwMemory *memory,
                               GError **error);
gboolean sw_parse_time (const char *text, gint64 *time, GError **error);
