/* That limits refuse at once, and that reading takes time in proportion to the input. */
#include "cli/excesses.h"
#include "reading/reader.h"
#include "support/bench.h"

#include <string.h>

enum {
  N_RUNS = 3,
  N_PATTERNS = 389112,
  SMALL_INPUT = 1 << 20,
};

static void
refuse (gpointer excess)
{
  sw_excess_expect_refusal (excess);
}

static void
time_refusals (void)
{
  for (guint i = 0; i < SW_N_EXCESSES; i++) {
    g_auto (SwExcess) excess = sw_excess_new (i);
    g_autofree char *work = g_strconcat ("Refuse ", excess.name, NULL);

    sw_bench_print_time (work, sw_bench_median_time (refuse, &excess, N_RUNS), 1);
  }
}

typedef struct {
  GBytes *text;
  SwRecordKind kind;
  guint n_good_records;
} Reading;

static void
read_all (gpointer user_data)
{
  Reading *reading = user_data;
  const SwReaderSettings settings = { .kind = reading->kind, .grid = sw_grid_get_default () };
  g_autoptr (SwReader) reader = sw_reader_new_for_text (reading->text, &settings, NULL);
  SwTypedPattern typed;
  SwMarks marks;

  for (reading->n_good_records = 0; sw_reader_advance (reader);)
    reading->n_good_records += reading->kind == SW_RECORD_SHAPE
                                   ? sw_reader_read_shape (reader, &marks, NULL)
                                   : sw_reader_read_pattern (reader, &typed, NULL);
}

static double
time_reading (const char *unit, gsize n_units)
{
  g_autoptr (GBytes) text = sw_repeat_text ("", unit, n_units * strlen (unit));

  const double start = sw_bench_cpu_time ();

  /* Processor time, which a busy machine does not stretch for the longer run alone. */
  for (guint i = 0; i < N_RUNS; i++)
    read_all (&(Reading){ .text = text });
  return (sw_bench_cpu_time () - start) / N_RUNS;
}

static void
time_growth (const char *kind, const char *unit)
{
  const double small = time_reading (unit, SMALL_INPUT / strlen (unit));
  const double large = time_reading (unit, SMALL_INPUT / strlen (unit) * 10);
  g_autofree char *work = g_strdup_printf ("Read 10 MiB of %s, against 1 MiB", kind);
  g_autofree char *baseline = sw_bench_format_time (small);
  g_autofree char *time = sw_bench_format_time (large);
  g_autofree char *measured = g_strdup_printf ("%s, %.1f× as long", time, large / small);

  sw_bench_print_row (work, baseline, measured, "under 13× as long", large < 13 * small);
}

static void
time_all_patterns (void)
{
  g_auto (SwOutcome) all = sw_cli_run ("solve --partial --lines {}", NULL);
  g_autoptr (GBytes) text = g_bytes_new_static (all.out, strlen (all.out));
  Reading reading = { .text = text, .kind = SW_RECORD_PATTERN };

  sw_bench_print_time ("Read all 389,112 patterns as text",
                       sw_bench_median_time (read_all, &reading, N_RUNS), 1);
  g_assert_cmpuint (reading.n_good_records, ==, N_PATTERNS);
}

int
main (void)
{
  time_refusals ();
  time_growth ("shapes", "{(1,4),(3,5),(5,8)}\n");
  time_growth ("one edge list", "1,2\r\n");
  time_growth ("letters", "a-c-e-h\n");
  time_growth ("titles", "A title (\n");
  time_growth ("bad records", "[0-0\n\n");
  time_growth ("a table", "P1;0367;1.5\n");
  time_growth ("JSON Lines", "{\"id\":1,\"pattern\":[0,3,6,7]}\n");
  time_all_patterns ();
  return 0;
}
