/* Writing JSON on one line, the same in every locale. Commas look after themselves. */
#pragma once

#include "core/count.h"
#include "core/naming.h"
#include "core/pattern.h"

/* Each call appends to `json`. To write a long list in pieces, keep its last character. `key` names
 * the value in its object, and is NULL anywhere else. */
void sw_json_begin_object (GString *json, const char *key);
void sw_json_end_object (GString *json);
void sw_json_begin_array (GString *json, const char *key);
void sw_json_end_array (GString *json);

/* null if `text` is NULL. */
void sw_json_string (GString *json, const char *key, const char *text);
void sw_json_integer (GString *json, const char *key, guint64 number);
/* With this many decimals; null if it is not finite. */
void sw_json_decimal (GString *json, const char *key, double number, guint n_decimals);
/* From 0 to 1, with six significant digits however small it is: 0.412, 3.5e-07. */
void sw_json_chance (GString *json, const char *key, double chance);
/* {"value":"4","kind":"exact"}, with "low" and "high" too for an estimate. */
void sw_json_count (GString *json, const char *key, const SwCount *count);
/* [0,1,2,5] or ["a","b","c","f"] */
void sw_json_pattern (GString *json, const char *key, const SwPattern *pattern, SwNaming naming);

/* Whether a terminal would act on the character rather than show it: a control code, or one that
 * changes the direction of the text. sw_json_string() escapes these. */
gboolean sw_unichar_steers_terminal (gunichar c);
