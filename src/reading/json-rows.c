/* JSON-GLib builds a tree many times the size of its text, and recurses as deep as that is nested.
 * So it is given one row at a time, once the row is known to be within the limits. Finding where a
 * row ends takes only strings and brackets. */
#include "reading/json-rows.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>
#include <string.h>

struct SwJsonRows {
  JsonParser *parser;
  JsonGenerator *generator;
  GPtrArray *keys;
  /* From each of `keys` to its index. */
  GHashTable *columns;
  /* The text of the current row's cells. */
  GPtrArray *texts;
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

/* Moves past an array or an object, and returns what is between its brackets, if they close. */
static SwCharacters
take_inside (SwCharacters *text)
{
  SwCharacters inside = *text;

  sw_characters_next (&inside);
  inside.end = skip_value (text) > 0 ? text->next - 1 : inside.next;
  return inside;
}

SwJsonOutline
sw_json_rows_outline (SwCharacters text)
{
  static GRegex *first_key;
  const SwCharacters nothing = sw_characters_of_string ("");
  guint n_arrays = 0;

  if (!sw_json_rows_find_value (&text) || (*text.next != '[' && *text.next != '{'))
    return (SwJsonOutline){ .elements = nothing };

  SwJsonOutline outline = { .is_object = *text.next == '{',
                            .has_keys = sw_characters_match (
                                text, &first_key, "\\A\\[?\\s*+\\{\\s*+\"[^\"]*+\"\\s*+:", NULL) };
  SwCharacters inside = outline.elements = take_inside (&text);

  while (outline.is_object && sw_json_rows_find_value (&inside))
    if (*inside.next == '[' && n_arrays++ == 0)
      outline.elements = take_inside (&inside);
    else
      skip_value (&inside);
  if (sw_json_rows_find_value (&text) ||
      (outline.is_object && (n_arrays != 1 || !outline.has_keys)))
    outline.elements = nothing;
  return outline;
}

/* A string loses its quotes, and null is empty. Returns: (transfer full) */
static char *
write_value (const SwJsonRows *json, JsonNode *node)
{
  const GType type = JSON_NODE_HOLDS_VALUE (node) ? json_node_get_value_type (node) : G_TYPE_NONE;
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (type == G_TYPE_INT64)
    return g_strdup_printf ("%" G_GINT64_FORMAT, json_node_get_int (node));
  if (type == G_TYPE_DOUBLE)
    return g_strdup (g_ascii_formatd (number, sizeof number, "%.15g", json_node_get_double (node)));
  if (type == G_TYPE_STRING)
    return g_strstrip (g_utf8_make_valid (json_node_get_string (node), -1));
  json_generator_set_root (json->generator, node);
  return JSON_NODE_HOLDS_NULL (node) ? g_strdup ("")
                                     : json_generator_to_data (json->generator, NULL);
}

static void
set_cell (SwJsonRows *json, GArray *cells, guint column, JsonNode *node, SwTextPosition position)
{
  const SwCell empty = { { "", "", position }, FALSE };
  char *text = write_value (json, node);

  g_ptr_array_add (json->texts, text);
  while (cells->len <= column)
    g_array_append_val (cells, empty);
  g_array_index (cells, SwCell, column).text =
      (SwCharacters){ text, text + strlen (text), position };
}

static void
set_members (SwJsonRows *json, GArray *cells, JsonObject *object, SwTextPosition position)
{
  JsonObjectIter members;
  const char *key = NULL;

  json_object_iter_init_ordered (&members, object);
  for (JsonNode *node; json_object_iter_next_ordered (&members, &key, &node);) {
    gpointer column = NULL;

    if (!g_hash_table_lookup_extended (json->columns, key, NULL, &column)) {
      if (json->keys->len == SW_MAX_COLUMNS)
        continue;
      column = GUINT_TO_POINTER (json->keys->len);
      g_ptr_array_add (json->keys, g_strdup (key));
      g_hash_table_insert (json->columns, json->keys->pdata[json->keys->len - 1], column);
    }
    set_cell (json, cells, GPOINTER_TO_UINT (column), node, position);
  }
}

gboolean
sw_json_rows_take (SwJsonRows *json, SwCharacters *text, GArray *cells, GError **error)
{
  const SwCharacters start = *text;
  const int depth = skip_value (text);
  const gssize length = text->next - start.next;

  g_array_set_size (cells, 0);
  g_ptr_array_set_size (json->texts, 0);
  if (length > SW_MAX_RECORD_BYTES)
    return sw_text_fail (
        error, SW_TEXT_ERROR_LIMIT, start.position,
        _ ("This JSON is cut short, or has a row that is longer than the limit of %d KiB"),
        SW_MAX_RECORD_BYTES >> 10);
  if (depth > SW_MAX_BRACKET_DEPTH)
    return sw_text_fail (error, SW_TEXT_ERROR_LIMIT, start.position,
                         _ ("Brackets are nested past the limit of %d deep"), SW_MAX_BRACKET_DEPTH);
  /* A list of dots is a record as it stands. */
  if (depth > 0 && *start.next == '[' && memchr (start.next, '{', length) == NULL) {
    g_array_append_vals (cells, &(SwCell){ { start.next, text->next, start.position }, FALSE }, 1);
    return TRUE;
  }
  /* The library's own message would quote the text, which may be a secret. */
  if (depth < 0 || !json_parser_load_from_data (json->parser, start.next, length, NULL) ||
      json_parser_get_root (json->parser) == NULL)
    return sw_text_reject (error, start.position,
                           depth < 0 ? _ ("This JSON is cut short")
                                     : _ ("This row is not valid JSON"));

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
  const SwJsonRows json = { json_parser_new (), json_generator_new (),
                            g_ptr_array_new_with_free_func (g_free),
                            g_hash_table_new (g_str_hash, g_str_equal),
                            g_ptr_array_new_with_free_func (g_free) };

  return g_memdup2 (&json, sizeof json);
}

void
sw_json_rows_free (SwJsonRows *json)
{
  g_object_unref (json->parser);
  g_object_unref (json->generator);
  g_ptr_array_unref (json->keys);
  g_hash_table_unref (json->columns);
  g_ptr_array_unref (json->texts);
  g_free (json);
}
