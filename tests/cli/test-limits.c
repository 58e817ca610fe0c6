#include "cli/excesses.h"

static const gsize MEMORY_CAP = 256 << 20;

static void
test_each_limit_refuses (void)
{
  for (guint i = 0; i < SW_N_EXCESSES; i++) {
    g_auto (SwExcess) excess = sw_excess_new (i);

    g_test_message ("%s", excess.name);
    sw_excess_expect_refusal (&excess);
  }
}

static void
check_count (GBytes *taken_input, const char *expected)
{
  g_autoptr (GBytes) input = taken_input;
  g_auto (SwOutcome) outcome =
      sw_cli_run_with (&(SwRunSetup){ .input = input, .memory_cap = MEMORY_CAP }, "count");

  g_assert_cmpstr (outcome.out, ==, expected);
}

static void
test_each_limit_can_be_reached (void)
{
  check_count (sw_repeat_text ("0247#", "-", 64 << 20), "3\n");
  check_count (sw_repeat_text ("0247", " ", 64 << 10), "3\n");
  check_count (sw_repeat_text ("0247", " ", (64 << 10) + 1), "error\n");
  check_count (sw_repeat_text (
                   "[Swipeways]\nVersion=1\nGrid=3\nRules=strict\nShape=0247\n[Tried]\nCount=0\n",
                   "#", 1 << 20),
               "3\n");
  check_count (sw_saved_file_with_tried (10000), "379112\n");
}

/* As one tree, this would take more than the cap. */
static void
test_json_is_read_row_by_row (void)
{
  GString *text = g_string_new ("{\"rows\":[");

  while (text->len < 4 << 20)
    g_string_append (
        text,
        "{\"p\":\"0367\",\"t\":[{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{}]},");

  g_autoptr (GBytes) input = g_string_free_to_bytes (g_string_append (text, "{\"p\":\"0125\"}]}"));
  g_auto (SwOutcome) outcome =
      sw_cli_run_with (&(SwRunSetup){ .input = input, .memory_cap = MEMORY_CAP }, "rate --lines");

  g_assert_cmpint (outcome.status, ==, 0);
  sw_assert_contains (outcome.out, "\n0,1,2,5\t");
}

static void
expect_out_of_memory (const char *arguments)
{
  g_auto (SwOutcome) outcome = sw_cli_run_with (
      &(SwRunSetup){ .input_path = "/dev/zero", .memory_cap = 64 << 20 }, arguments);

  g_assert_cmpint (outcome.status, ==, 1);
  sw_assert_contains (outcome.err, "Out of memory");
}

static void
test_out_of_memory (void)
{
  if (!sw_cli_memory_can_be_capped ()) {
    g_test_skip ("Sanitizers cannot run under a cap on memory");
    return;
  }
  expect_out_of_memory ("census --grid 5 --exact");
  expect_out_of_memory ("count --grid 5 --exact --partial {}");
  expect_out_of_memory ("count");
}

static void
test_the_rest_go_on_after_a_long_record (void)
{
  GString *text = g_string_new ("[\n");

  while (text->len < 100000)
    g_string_append (text, "[0,1],\n");
  check_count (g_string_free_to_bytes (g_string_append (text, "]\n0247\n")), "error\n3\n");
}

static void
test_endless_input_is_refused (void)
{
  g_auto (SwOutcome) outcome = sw_cli_run_with (
      &(SwRunSetup){ .input_path = "/dev/zero", .memory_cap = MEMORY_CAP }, "count");

  sw_assert_contains (outcome.err, "64 MiB");
  g_assert_cmpint (outcome.status, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/limits/each-refuses", test_each_limit_refuses);
  g_test_add_func ("/limits/each-can-be-reached", test_each_limit_can_be_reached);
  g_test_add_func ("/limits/the-rest-go-on", test_the_rest_go_on_after_a_long_record);
  g_test_add_func ("/limits/endless-input-is-refused", test_endless_input_is_refused);
  g_test_add_func ("/limits/json", test_json_is_read_row_by_row);
  g_test_add_func ("/limits/out-of-memory", test_out_of_memory);
  return g_test_run ();
}
