/* Turning the clue options into a query. */
#pragma once

#include "cli/options.h"
#include "reading/dots.h"

SwNamingEvidence sw_clues_get_naming_evidence (const SwOptions *options, const SwGrid *grid);
/* Each clue that was given replaces the query's own, except that tried patterns add up. Notes the
 * gaps that it fills, and a conflict that explains a count of 0. A bad clue is wrong usage. */
gboolean sw_clues_apply (const SwOptions *options, SwNaming naming, SwQuery *query, GError **error);
