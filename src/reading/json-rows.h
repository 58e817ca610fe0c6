/* Rows from JSON: each value of an array, or each line of JSON Lines. */
#pragma once

#include "reading/cells.h"

/* Where the rows of a JSON text may be. */
typedef struct {
  /* The values of the text's array, or of the one array in its only object. Else empty. */
  SwCharacters elements;
  /* The text starts with an object, or with an array of them, so it can be nothing but JSON. */
  gboolean has_keys;
  gboolean is_object;
} SwJsonOutline;

typedef struct SwJsonRows SwJsonRows;

SwJsonOutline sw_json_rows_outline (SwCharacters text);

SwJsonRows *sw_json_rows_new (void);
void sw_json_rows_free (SwJsonRows *json);
/* Moves `text` to its next value. Returns FALSE if there is none. */
gboolean sw_json_rows_find_value (SwCharacters *text);
/* Moves past that value, and fills `cells` (element-type SwCell), which last until the next call.
 * An object has a cell for each key, in the order in which the keys were first met. */
gboolean sw_json_rows_take (SwJsonRows *json, SwCharacters *text, GArray *cells, GError **error);
/* Returns: (transfer none) (element-type utf8): the keys met so far. */
const GPtrArray *sw_json_rows_get_keys (const SwJsonRows *json);
