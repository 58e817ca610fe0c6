#include "phrases/clue-phrases.h"
#include "phrases/numbers.h"
#include "phrases/phrases.h"
#include "phrases/rating-phrases.h"
#include "support/literals.h"

#include <string.h>

static void
assert_says (char *taken, const char *expected)
{
  g_assert_cmpstr (taken, ==, expected);
  g_free (taken);
}

static void
test_plain_counts (void)
{
  const SwCount huge = sw_count_exact ((SwTally) G_MAXUINT64 + 1);
  const SwCount rough = sw_count_estimate (1.284e38, 1.1e38, 1.4e38);
  const SwCount bound = sw_count_at_least (1200);

  assert_says (sw_format_count_plain (&huge), "18446744073709551616");
  assert_says (sw_format_count_plain (&rough), "~1.3e38");
  assert_says (sw_format_count_plain (&bound), ">=1200");
  assert_says (sw_format_rounded (99960, 3), "100000");
  assert_says (sw_format_rounded (7.4, 3), "7");
}

static void
test_heading_names_its_kind (void)
{
  const struct {
    SwCount count;
    const char *heading;
  } rows[] = {
    { sw_count_exact (0), "No way to draw this shape" },
    { sw_count_exact (1), "1 way to draw this shape" },
    { sw_count_exact (389112), "389,112 ways to draw this shape" },
    { sw_count_at_least (0), "The search gave up" },
    { sw_count_at_least (50), "At least 50 ways to draw this shape" },
    { sw_count_estimate (41234, 38000, 44000), "About 41,000 ways to draw this shape" },
    { sw_count_estimate (3.281e38, 3.25e38, 3.31e38),
      "About 3.28\u00a0×\u00a010³⁸ ways to draw this shape" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    assert_says (sw_describe_ways (&rows[i].count), rows[i].heading);
}

static void
test_starts (void)
{
  assert_says (sw_describe_start (sw_grid_get (3, 3), &SW_PATTERN (7)), "Starts bottom middle");
  assert_says (sw_describe_start (sw_grid_get (4, 4), &SW_PATTERN (3)), "Starts top right");
  assert_says (sw_describe_start (sw_grid_get (4, 4), &SW_PATTERN (6)), "Starts row 2, column 3");
}

static void
test_waits (void)
{
  const SwCount fifth = sw_count_exact (5);
  const SwCount late = sw_count_exact (140);
  const SwCount rough = sw_count_estimate (140, 100, 200);

  assert_says (sw_describe_duration (60), "1 minute");
  assert_says (sw_describe_duration (5400), "90 minutes");
  assert_says (sw_describe_duration (129600), "36 hours");
  assert_says (sw_describe_time_to_guess (SW_SCHEDULE_OLDER, &fifth), "gets in with no wait");
  assert_says (sw_describe_time_to_guess (SW_SCHEDULE_OLDER, &late), "7 days of waiting");
  assert_says (sw_describe_time_to_guess (SW_SCHEDULE_OLDER, &rough), "about 7 days of waiting");
  assert_says (sw_describe_time_to_guess (SW_SCHEDULE_CURRENT, &late), "runs out of tries");
}

static void
test_each_clue_has_words (void)
{
  SwClueValue value;

  memset (&value, 1, sizeof value);
  for (SwClue clue = 0; clue < SW_N_CLUES; clue++) {
    SwClues clues = { 0 };

    g_assert_null (sw_describe_clue (&clues, clue));
    sw_clues_set (&clues, clue, &value);

    g_autofree char *words = sw_describe_clue (&clues, clue);

    g_assert_nonnull (words);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/phrases/plain-counts", test_plain_counts);
  g_test_add_func ("/phrases/heading-names-its-kind", test_heading_names_its_kind);
  g_test_add_func ("/phrases/starts", test_starts);
  g_test_add_func ("/phrases/waits", test_waits);
  g_test_add_func ("/phrases/each-clue-has-words", test_each_clue_has_words);
  return g_test_run ();
}
