/* Checking a record's characters and brackets, before its chains are looked for. */
#pragma once

#include "reading/tokens.h"

/* On success the brackets pair up within the limit, no token is stray, and every quote has become
 * a bracket or is ignored. */
gboolean sw_brackets_resolve (SwRecord *record, GError **error);
