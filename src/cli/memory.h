/* Turning --guess, --old, --skip, --letter, --shape and --answer into a query's evidence. */
#pragma once

#include "cli/options.h"
#include "reading/dots.h"

gboolean sw_memory_options_are_given (const SwOptions *options);
void sw_memory_options_add_naming_evidence (const SwOptions *options, const SwGrid *grid,
                                            SwNamingEvidence *evidence);
/* Patterns and letters join the query's own. A shape replaces the query's, and so does an answer to
 * the same question. A bad value is wrong usage. */
gboolean sw_memory_options_apply (const SwOptions *options, SwNaming naming, SwQuery *query,
                                  GError **error);
