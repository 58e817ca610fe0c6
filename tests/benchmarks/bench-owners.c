/* How often `recall` finds the patterns of simulated owners, and how honest its chances are.
 *
 *     bench-owners [OWNERS [PART OF A ROW'S NAME]] */
#include "recall/owners.h"
#include "recall/recall.h"
#include "support/bench.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
  DEFAULT_OWNERS = 1000,
  /* A large grid takes far longer, so it gets this many times fewer. */
  LARGE_GRID_DIVISOR = 5,
  FEW_TRIES = 5,
  ALL_TRIES = 20,
  /* In percentage points. */
  MAX_DISHONESTY = 10,
};

typedef enum {
  SHAPE_NONE,
  SHAPE_RIGHT,
  SHAPE_WRONG,
} Shape;

typedef struct {
  const char *name;
  /* The percentages to find within 5 and within 20 tries. 0 is no goal. */
  guint goals[2];
  /* (nullable): in place of sw_owners_choose_pattern(). */
  SwPattern (*choose) (SwOwners *owners);
  /* 0 for 3×3. */
  guint side;
  guint n_guesses;
  SwSlips slips;
  /* The first guess is a false memory, and the others are slips from that one. */
  gboolean shares_mistake;
  guint n_questions;
  Shape shape;
} Row;

static const Row rows[] = {
  { "one failed guess", { 50, 66 }, .n_guesses = 1 },
  { "two failed guesses", { 71, 84 }, .n_guesses = 2 },
  { "three failed guesses", { 88, 94 }, .n_guesses = 3 },
  { "two failed guesses on 4×4", { 65, 80 }, .side = 4, .n_guesses = 2 },
  { "two failed guesses on 5×5", { 65, 80 }, .side = 5, .n_guesses = 2 },
  { "one failed guess and four questions", { 74, 84 }, .n_guesses = 1, .n_questions = 4 },
  { "eight questions alone", { 60, 74 }, .n_questions = 8 },
  { "the right shape", { 99, 99 }, .shape = SHAPE_RIGHT },
  { "a shape with one segment wrong, or mirrored", { 0, 84 }, .shape = SHAPE_WRONG },
  { "one failed guess, rare slips", .n_guesses = 1, .slips = SW_SLIPS_RARE },
  { "two failed guesses, rare slips", .n_guesses = 2, .slips = SW_SLIPS_RARE },
  { "three failed guesses, rare slips", .n_guesses = 3, .slips = SW_SLIPS_RARE },
  { "three failed guesses that share a mistake", .n_guesses = 3, .shares_mistake = TRUE },
  { "two failed guesses at a common pattern", .choose = sw_owners_choose_common, .n_guesses = 2 },
  { "two failed guesses at a random pattern", .choose = sw_owners_choose_at_random,
    .n_guesses = 2 },
  { "two failed guesses at a walk on 4×4", .side = 4, .choose = sw_owners_choose_walk,
    .n_guesses = 2 },
  { "two failed guesses at a walk on 6×6", .side = 6, .choose = sw_owners_choose_walk,
    .n_guesses = 2 },
  { "the right shape of a walk on 6×6",
    { 99, 99 },
    .side = 6,
    .choose = sw_owners_choose_walk,
    .shape = SHAPE_RIGHT },
  { "a wrong shape on 6×6", .side = 6, .shape = SHAPE_WRONG },
};

static void
add_failed_guesses (SwOwners *owners, const Row *row, const SwPattern *real, SwQuery *query)
{
  const SwPattern remembered =
      row->shares_mistake ? sw_owners_slip (owners, row->slips, real) : *real;

  for (guint draw = 0; query->memory.n_guesses < row->n_guesses; draw++) {
    const SwPattern guess = row->shares_mistake && draw == 0
                                ? remembered
                                : sw_owners_guess (owners, row->slips, &remembered);

    if (!sw_pattern_equal (&guess, real)) {
      sw_memory_add_guess (&query->memory, &guess);
      sw_query_add_tried (query, &guess);
    }
  }
}

/* Returns: (transfer full): the list after the owner has said all that the row has them say. */
static SwRecall *
interview (SwOwners *owners, const Row *row, const SwGrid *grid, const SwPattern *real)
{
  g_auto (SwQuery) query = sw_query_on_grid (grid, SW_RULES_STRICT);

  add_failed_guesses (owners, row, real, &query);
  if (row->shape != SHAPE_NONE)
    query.marks.sure = row->shape == SHAPE_RIGHT ? sw_pattern_get_shape (real, grid)
                                                 : sw_owners_misdraw (owners, real);

  for (guint n_asked = 0;; n_asked++) {
    g_autoptr (SwRecall) recall = sw_recall (&query, ALL_TRIES, NULL, NULL);

    if (n_asked == row->n_questions || !recall->has_question)
      return g_steal_pointer (&recall);
    sw_memory_set_answer (&query.memory, recall->question,
                          sw_owners_answer (owners, real, recall->question));
  }
}

static void
run_row (const Row *row, guint n_owners)
{
  const SwGrid *grid = row->side > 0 ? sw_grid_get (row->side, row->side) : sw_grid_get_default ();
  g_autoptr (SwOwners) owners = sw_owners_new (grid, 1 + (row - rows));
  const double share = 100.0 / n_owners;
  double found[2] = { 0 };
  double claimed = 0;

  for (guint owner = 0; owner < n_owners; owner++) {
    const SwPattern real =
        row->choose != NULL ? row->choose (owners) : sw_owners_choose_pattern (owners);
    g_autoptr (SwRecall) recall = interview (owners, row, grid, &real);

    claimed += share * sw_recall_sum_chances (recall, FEW_TRIES);
    for (guint i = 0; i < recall->candidates->len; i++)
      if (sw_pattern_equal (&sw_recall_get_candidate (recall, i)->pattern, &real)) {
        found[0] += i < FEW_TRIES ? share : 0;
        found[1] += share;
      }
  }

  const gboolean has_goal = row->goals[1] > 0;
  g_autofree char *work = g_strdup_printf ("Found in 5 and 20 tries, simulated: %s", row->name);
  g_autofree char *shares = g_strdup_printf ("%.1f, %.1f%%", found[0], found[1]);
  g_autofree char *goal = g_strdup_printf ("%u, %u%%", row->goals[0], row->goals[1]);
  g_autofree char *claim = g_strdup_printf ("Chance claimed for 5 tries: %s", row->name);
  g_autofree char *truth = g_strdup_printf ("%.1f%%", found[0]);
  g_autofree char *mean = g_strdup_printf ("%.1f%%", claimed);

  sw_bench_print_row (work, NULL, shares, has_goal ? goal : "none",
                      found[0] + 1e-6 >= row->goals[0] && found[1] + 1e-6 >= row->goals[1]);
  sw_bench_print_row (claim, truth, mean, has_goal ? "within 10 points" : "none",
                      !has_goal || fabs (claimed - found[0]) <= MAX_DISHONESTY);
}

int
main (int argc, char **argv)
{
  const guint n_owners = argc > 1 ? g_ascii_strtoull (argv[1], NULL, 10) : DEFAULT_OWNERS;

  for (const Row *row = rows; row < rows + G_N_ELEMENTS (rows); row++)
    if (argc <= 2 || strstr (row->name, argv[2]) != NULL)
      run_row (row, MAX (row->side > 0 ? n_owners / LARGE_GRID_DIVISOR : n_owners, 1));
  return EXIT_SUCCESS;
}
