/* JSON-GLib builds a tree many times the size of its text, and recurses as deep as that is nested.
 * So it is given one row at a time, once the row is known to be within the limits. Finding where a
 * row ends takes only strings and brackets. */
#include "reading/json-rows.h"

#include "reading/text-limits.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>
#include <string.h>

struct SwJsonRows {
  JsonParser *parser;
  GPtrArray *keys;
  /* From each of `keys` to its index. */
  GHashTable *columns;
  /* The text of the current row's cells. */
  GStringChunk *texts;
  GString *buffer;
};

gboolean
sw_json_rows_find_value (SwCharacters *text)
{
  while (text->next < text->end && strchr (" \t\n,:", *text->next) != NULL)
    sw_characters_next (text);
  return text->next < text->end;
}

/* Moves past one value. Returns how deep its brackets go, or -1 if they are not closed. */
static int
skip_value (SwCharacters *text)
{
  /* A line of JSON Lines that is cut short must not swallow the next. */
  gboolean may_be_line = *text->next == '{';
  gboolean is_in_string = FALSE;
  int depth = 0;
  int deepest = 0;

  do {
    const gunichar character = sw_characters_next_unfolded (text);

    if (character == '\n' && may_be_line && sw_characters_peek (*text) == '{')
      break;
    may_be_line &= character != '\n';
    if (is_in_string && character == '\\')
      sw_characters_next_unfolded (text);
    else if (character == '"' || character == '\n')
      is_in_string = !is_in_string && character == '"';
    else if (!is_in_string)
      depth += (character == '[' || character == '{') - (character == ']' || character == '}');
    deepest = MAX (deepest, depth);
  } while (text->next < text->end &&
           (depth > 0 || is_in_string || (deepest == 0 && strchr (",:\n]}", *text->next) == NULL)));
  return depth > 0 ? -1 : deepest;
}

/* Moves past an array or an object, and returns what is between its brackets. */
static SwCharacters
take_inside (SwCharacters *text, gboolean *is_closed)
{
  SwCharacters inside = *text;

  *is_closed = skip_value (text) >= 0;
  sw_characters_next (&inside);
  inside.end = MAX (inside.next, text->next - 1);
  return inside;
}

gboolean
sw_json_rows_outline (SwCharacters text, SwJsonOutline *outline, GError **error)
{
  *outline = (SwJsonOutline){ .elements = sw_characters_of_string ("") };
  if (!sw_json_rows_find_value (&text) || (*text.next != '[' && *text.next != '{'))
    return TRUE;

  g_autofree char *start = g_strndup (text.next, MIN (text.end - text.next, SW_MAX_RECORD_BYTES));
  const SwTextPosition position = text.position;
  gboolean is_closed = FALSE;
  SwCharacters inside = take_inside (&text, &is_closed);
  guint n_arrays = 0;

  outline->has_keys =
      g_regex_match_simple ("\\A\\[?\\s*+\\{\\s*+\"[^\"]*+\"\\s*+:", start, G_REGEX_RAW, 0);
  outline->is_object = *start == '{';
  if (!is_closed || sw_json_rows_find_value (&text))
    return !outline->has_keys || outline->is_object ||
           sw_text_reject (error, position,
                           _ ("This JSON array is cut short, or more text follows it"));

  outline->elements = inside;
  while (outline->is_object && sw_json_rows_find_value (&inside))
    if (*inside.next != '[')
      skip_value (&inside);
    else if (n_arrays++ == 0)
      outline->elements = take_inside (&inside, &is_closed);
    else
      break;
  if (outline->is_object && (n_arrays != 1 || !outline->has_keys))
    outline->elements.end = outline->elements.next;
  return TRUE;
}

/* As the text of a cell: a string without its quotes, and nothing for null. */
static void
append_node (GString *text, JsonNode *node)
{
  const GType type = JSON_NODE_HOLDS_VALUE (node) ? json_node_get_value_type (node) : G_TYPE_NONE;
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (type == G_TYPE_STRING) {
    g_string_append (text, json_node_get_string (node));
  } else if (type == G_TYPE_DOUBLE) {
    g_string_append (text,
                     g_ascii_formatd (number, sizeof number, "%.15g", json_node_get_double (node)));
  } else if (!JSON_NODE_HOLDS_NULL (node)) {
    g_autofree char *written = json_to_string (node, FALSE);

    g_string_append (text, written);
  }
}

static void
set_cell (SwJsonRows *json, GArray *cells, guint column, JsonNode *node, SwTextPosition position)
{
  const SwCell empty = { { "", "", position }, FALSE };

  append_node (g_string_truncate (json->buffer, 0), node);

  g_autofree char *valid = g_utf8_make_valid (json->buffer->str, -1);
  const char *text = g_string_chunk_insert (json->texts, g_strstrip (valid));

  while (cells->len <= column)
    g_array_append_val (cells, empty);
  g_array_index (cells, SwCell, column).text =
      (SwCharacters){ text, text + strlen (text), position };
}

static void
set_members (SwJsonRows *json, GArray *cells, JsonObject *object, SwTextPosition position)
{
  g_autoptr (GList) keys = json_object_get_members (object);

  for (const GList *key = keys; key != NULL; key = key->next) {
    gpointer column = GUINT_TO_POINTER (json->keys->len);

    if (!g_hash_table_lookup_extended (json->columns, key->data, NULL, &column)) {
      if (json->keys->len == SW_MAX_COLUMNS)
        continue;
      column = GUINT_TO_POINTER (json->keys->len);
      g_ptr_array_add (json->keys, g_strdup (key->data));
      g_hash_table_insert (json->columns, json->keys->pdata[json->keys->len - 1], column);
    }
    set_cell (json, cells, GPOINTER_TO_UINT (column), json_object_get_member (object, key->data),
              position);
  }
}

gboolean
sw_json_rows_take (SwJsonRows *json, SwCharacters *text, GArray *cells, GError **error)
{
  const SwCharacters start = *text;
  const int depth = skip_value (text);
  const gssize length = text->next - start.next;

  g_array_set_size (cells, 0);
  g_string_chunk_clear (json->texts);
  if (length > SW_MAX_RECORD_BYTES)
    return sw_text_fail (error, SW_TEXT_ERROR_LIMIT, start.position,
                         _ ("This row of JSON is longer than the limit of %d KiB"),
                         SW_MAX_RECORD_BYTES >> 10);
  if (depth > SW_MAX_BRACKET_DEPTH)
    return sw_text_fail (error, SW_TEXT_ERROR_LIMIT, start.position,
                         _ ("Brackets are nested past the limit of %d deep"), SW_MAX_BRACKET_DEPTH);
  /* The library's own message would quote the text, which may be a secret. */
  if (depth < 0 || !json_parser_load_from_data (json->parser, start.next, length, NULL) ||
      json_parser_get_root (json->parser) == NULL)
    return sw_text_reject (error, start.position, _ ("This row is not valid JSON"));

  JsonNode *root = json_parser_get_root (json->parser);

  if (JSON_NODE_HOLDS_OBJECT (root))
    set_members (json, cells, json_node_get_object (root), start.position);
  else
    set_cell (json, cells, 0, root, start.position);
  return TRUE;
}

const GPtrArray *
sw_json_rows_get_keys (const SwJsonRows *json)
{
  return json->keys;
}

SwJsonRows *
sw_json_rows_new (void)
{
  const SwJsonRows json = { json_parser_new (), g_ptr_array_new_with_free_func (g_free),
                            g_hash_table_new (g_str_hash, g_str_equal), g_string_chunk_new (256),
                            g_string_new (NULL) };

  return g_memdup2 (&json, sizeof json);
}

void
sw_json_rows_free (SwJsonRows *json)
{
  g_object_unref (json->parser);
  g_ptr_array_unref (json->keys);
  g_hash_table_unref (json->columns);
  g_string_chunk_free (json->texts);
  g_string_free (json->buffer, TRUE);
  g_free (json);
}
