/* The lists about the owner's memory. Each function is a handler of "fill". */
#pragma once

#include "app/recover/row-list.h"

/* All that has been said, each with a button that removes it. */
void sw_fill_remembered (SwRowList *list);
/* The patterns that were skipped, each with a button that brings it back. */
void sw_fill_skipped (SwRowList *list);
/* The details that can be added. */
void sw_fill_details (SwRowList *list);
