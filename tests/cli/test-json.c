/* --json, as a real JSON parser sees it. */
#include "cli/program.h"

#include <json-glib/json-glib.h>
#include <string.h>

/* Returns: (transfer full): the one object that the program printed. */
static JsonObject *
run_json (const char *arguments, int status)
{
  g_auto (SwOutcome) outcome = sw_cli_run (arguments, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) root = json_from_string (outcome.out, &error);

  g_assert_no_error (error);
  g_assert_cmpint (outcome.status, ==, status);
  g_assert_cmpstr (strchr (outcome.out, '\n'), ==, "\n");
  return json_node_dup_object (root);
}

/* The parser's own spelling of what it read must be the program's. */
static void
check_exactly (const char *arguments, int status, const char *expected)
{
  g_autoptr (JsonObject) object = run_json (arguments, status);
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_autofree char *text = json_to_string (root, FALSE);
  g_autofree char *line = g_strconcat (text, "\n", NULL);

  g_strdelimit (text, "\"", '\'');
  g_assert_cmpstr (text, ==, expected);
  sw_cli_expect (arguments, NULL, status, line, NULL);
}

static void
test_fields (void)
{
  check_exactly ("count --json 0247", 0, "{'count':{'value':'3','kind':'exact'}}");
  check_exactly ("solve --json --limit 2 0247", 0,
                 "{'count':{'value':'3','kind':'exact'},'patterns':[[0,1,2,4,7],[1,0,2,4,7]]}");
  check_exactly ("solve --json --limit 1 aceh", 0,
                 "{'count':{'value':'3','kind':'exact'},'patterns':[['a','b','c','e','h']]}");
  check_exactly ("solve --json 0-2-8-6-0", 0,
                 "{'count':{'value':'0','kind':'exact'},'patterns':[],'reason':'no-loose-end'}");
  check_exactly ("solve --json --near --limit 1 '0-1 4-5'", 0,
                 "{'count':{'value':'0','kind':'exact'},'patterns':[],'reason':'disconnected',"
                 "'similar':[{'pattern':[0,1,4,5],'change':'added'}]}");
  check_exactly ("suggest --json --prefix 0,1,2 --only 0,1,2,5", 0, "{'pattern':[0,1,2,5]}");
  check_exactly ("count --json 0-0", 1,
                 "{'error':'A line cannot run from dot 0 to itself','line':1,'column':3}");
}

static void
test_text_is_escaped (void)
{
  g_autoptr (JsonObject) object = run_json ("count --json '0\\1'", 1);

  sw_assert_contains (json_object_get_string_member (object, "error"), "“\\”");
}

static void
test_long_lists (void)
{
  g_autoptr (JsonObject) usual = run_json ("solve --json --partial {}", 0);
  g_autoptr (JsonObject) longer = run_json ("solve --json --partial --limit 2500 {}", 0);

  g_assert_cmpstr (
      json_object_get_string_member (json_object_get_object_member (usual, "count"), "value"), ==,
      "389112");
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (usual, "patterns")), ==,
                    1000);
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (longer, "patterns")), ==,
                    2500);
}

static double
get_digits (JsonObject *count, const char *key)
{
  const char *digits = json_object_get_string_member (count, key);

  g_assert_cmpuint (strspn (digits, "0123456789"), ==, strlen (digits));
  return g_ascii_strtod (digits, NULL);
}

static void
test_estimate (void)
{
  g_autoptr (JsonObject) object = run_json ("count --json --grid 6 --partial {}", 0);
  JsonObject *count = json_object_get_object_member (object, "count");

  g_assert_cmpstr (json_object_get_string_member (count, "kind"), ==, "estimate");
  g_assert_cmpfloat (get_digits (count, "low"), <, get_digits (count, "value"));
  g_assert_cmpfloat (get_digits (count, "value"), <, get_digits (count, "high"));
  g_assert_cmpfloat_with_epsilon (get_digits (count, "value"), 3.28e38, 0.3e38);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/json/fields", test_fields);
  g_test_add_func ("/json/text-is-escaped", test_text_is_escaped);
  g_test_add_func ("/json/long-lists", test_long_lists);
  g_test_add_func ("/json/estimate", test_estimate);
  return g_test_run ();
}
