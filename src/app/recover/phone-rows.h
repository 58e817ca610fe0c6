/* The lists about the phone. Each function is a handler of "fill". */
#pragma once

#include "app/recover/row-list.h"

/* What its screen says, and its wrong tries so far. */
void sw_fill_phone_questions (SwRowList *list);
/* The log, latest first. */
void sw_fill_log (SwRowList *list);
void sw_fill_other_ways (SwRowList *list);
void sw_fill_cautions (SwRowList *list);
