/* How often `recall` finds the patterns of simulated owners, and how honest its chances are.
 *
 *     bench-owners [OWNERS [PART OF A ROW'S NAME]] */
#include "recall/memories.h"
#include "recall/owners.h"
#include "support/bench.h"

#include <stdlib.h>
#include <string.h>

enum {
  DEFAULT_OWNERS = 1000,
  /* A large grid takes far longer, so it gets this many times fewer. */
  LARGE_GRID_DIVISOR = 5,
  FEW_TRIES = 5,
  ALL_TRIES = 20,
  MOST_SKIPS = 20,
  /* How far the chance claimed may be above the share found, and below it, in percentage points. */
  MOST_HOPEFUL = 10,
  MOST_MODEST = 15,
};

typedef enum {
  /* By sw_owners_guess(), which is now and then unrelated. */
  KIND_USUAL,
  KIND_CAREFUL,
  KIND_VAGUE,
  /* Careful, but from a false memory. */
  KIND_MISTAKEN,
  /* The same, and the first guess is that memory itself. */
  KIND_MISTAKEN_AT_FIRST,
} Kind;

/* What the owner gives besides guesses and answers. */
typedef enum {
  HINT_NONE,
  HINT_RIGHT_SHAPE,
  HINT_WRONG_SHAPE,
  HINT_OLD_PATTERN,
  HINT_UNRELATED_OLD_PATTERN,
} Hint;

typedef struct {
  const char *name;
  /* The percentages to find within 5 and within 20 tries. 0 is no goal. */
  guint goals[2];
  /* (nullable): in place of sw_owners_choose_pattern(). */
  SwPattern (*choose) (SwOwners *owners);
  /* 0 for 3×3. */
  guint side;
  guint n_guesses;
  Kind kind;
  SwSlips slips;
  guint n_questions;
  Hint hint;
  gboolean skips;
} Row;

static const Row rows[] = {
  { "careful, one guess", .n_guesses = 1, .kind = KIND_CAREFUL },
  { "careful, three guesses", .n_guesses = 3, .kind = KIND_CAREFUL },
  { "vague, one guess", .n_guesses = 1, .kind = KIND_VAGUE },
  { "vague, three guesses", .n_guesses = 3, .kind = KIND_VAGUE },
  { "mistaken, three guesses", .n_guesses = 3, .kind = KIND_MISTAKEN },
  { "mistaken, the false memory and two guesses", .n_guesses = 3, .kind = KIND_MISTAKEN_AT_FIRST },
  { "careful, one guess and skips", { 60 }, .n_guesses = 1, .kind = KIND_CAREFUL, .skips = TRUE },
  { "mistaken, three guesses and skips",
    { 66 },
    .n_guesses = 3,
    .kind = KIND_MISTAKEN,
    .skips = TRUE },
  { "mistaken, the false memory, two guesses and skips",
    { 66 },
    .n_guesses = 3,
    .kind = KIND_MISTAKEN_AT_FIRST,
    .skips = TRUE },
  { "an old pattern, one slip away", { 0, 60 }, .hint = HINT_OLD_PATTERN },
  { "an old pattern, unrelated", .hint = HINT_UNRELATED_OLD_PATTERN },
  { "one failed guess", { 50, 66 }, .n_guesses = 1 },
  { "two failed guesses", { 71, 84 }, .n_guesses = 2 },
  { "three failed guesses", { 88, 94 }, .n_guesses = 3 },
  { "two failed guesses on 4×4", { 65, 80 }, .side = 4, .n_guesses = 2 },
  { "two failed guesses on 5×5", { 65, 80 }, .side = 5, .n_guesses = 2 },
  { "one failed guess and four questions", { 74, 84 }, .n_guesses = 1, .n_questions = 4 },
  { "eight questions alone", { 60, 74 }, .n_questions = 8 },
  { "the right shape", { 99, 99 }, .hint = HINT_RIGHT_SHAPE },
  { "a shape with one segment wrong, or mirrored", { 0, 84 }, .hint = HINT_WRONG_SHAPE },
  { "two failed guesses, rare slips", .n_guesses = 2, .slips = SW_SLIPS_RARE },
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
    .hint = HINT_RIGHT_SHAPE },
  { "a wrong shape on 6×6", .side = 6, .hint = HINT_WRONG_SHAPE },
};

static void
add_failed_guesses (SwOwners *owners, const Row *row, const SwPattern *real, SwQuery *query)
{
  const SwPattern remembered =
      row->kind >= KIND_MISTAKEN ? sw_owners_slip (owners, SW_SLIPS_MIXED, real) : *real;

  if (row->kind == KIND_MISTAKEN_AT_FIRST)
    sw_test_fail_guess (query, &remembered);
  while (query->memory.n_guesses < row->n_guesses) {
    const SwPattern guess = row->kind == KIND_USUAL ? sw_owners_guess (owners, row->slips, real)
                            : row->kind == KIND_VAGUE
                                ? sw_owners_slip_often (owners, 2, 0.5, real)
                                : sw_owners_slip_often (owners, 1, 0.25, &remembered);

    if (!sw_pattern_equal (&guess, real))
      sw_test_fail_guess (query, &guess);
  }
}

static void
add_hint (SwOwners *owners, Hint hint, const SwPattern *real, SwQuery *query)
{
  SwPattern old = *real;

  if (hint == HINT_RIGHT_SHAPE)
    query->marks.sure = sw_pattern_get_shape (real, query->grid);
  if (hint == HINT_WRONG_SHAPE)
    query->marks.sure = sw_owners_misdraw (owners, real);
  if (hint != HINT_OLD_PATTERN && hint != HINT_UNRELATED_OLD_PATTERN)
    return;
  while (sw_pattern_equal (&old, real))
    old = hint == HINT_OLD_PATTERN ? sw_owners_slip (owners, SW_SLIPS_MIXED, real)
                                   : sw_owners_choose_pattern (owners);
  sw_memory_add (&query->memory, SW_DRAWING_OLD, &old);
}

/* The tries that it takes an owner who skips, or G_MAXUINT if those allowed do not find it. */
static guint
try_or_skip (SwOwners *owners, SwRecaller *recaller, const SwPattern *real, SwQuery *query)
{
  for (guint n_tries = 0;
       n_tries < ALL_TRIES && !sw_memory_has (&query->memory, SW_DRAWING_SKIP, real);) {
    g_autoptr (SwRecall) recall = sw_recaller_rank (recaller, query, 1, NULL, NULL);
    const SwPattern *next = &sw_recall_get_candidate (recall, 0)->pattern;

    if (query->memory.n_skips < MOST_SKIPS && sw_owners_skip (owners, real, next)) {
      sw_memory_add (&query->memory, SW_DRAWING_SKIP, next);
      continue;
    }
    if (sw_pattern_equal (next, real))
      return n_tries;
    sw_query_add_tried (query, next);
    n_tries++;
  }
  return G_MAXUINT;
}

/* Returns how many wrong tries the owner makes first, and sets the chance claimed for a few. */
static guint
interview (SwOwners *owners, const Row *row, const SwGrid *grid, double *claimed)
{
  const SwPattern real =
      row->choose != NULL ? row->choose (owners) : sw_owners_choose_pattern (owners);
  g_auto (SwQuery) query = sw_query_on_grid (grid, SW_RULES_STRICT);
  g_autoptr (SwRecaller) recaller = sw_recaller_new ();

  add_failed_guesses (owners, row, &real, &query);
  add_hint (owners, row->hint, &real, &query);
  for (guint n_asked = 0;; n_asked++) {
    g_autoptr (SwRecall) recall = sw_recaller_rank (recaller, &query, ALL_TRIES, NULL, NULL);

    *claimed = sw_recall_sum_chances (recall, FEW_TRIES);
    if (n_asked == row->n_questions || !recall->has_question)
      return row->skips ? try_or_skip (owners, recaller, &real, &query)
                        : sw_test_find_place (recall, &real);
    sw_memory_set_answer (&query.memory, recall->question,
                          sw_owners_answer (owners, &real, recall->question));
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
    double chance = 0;
    const guint n_wrong = interview (owners, row, grid, &chance);

    claimed += share * chance;
    found[0] += n_wrong < FEW_TRIES ? share : 0;
    found[1] += n_wrong < ALL_TRIES ? share : 0;
  }

  const gboolean has_goal = row->goals[0] + row->goals[1] > 0;
  const gboolean must_be_honest = row->kind != KIND_USUAL;
  g_autofree char *work = g_strdup_printf ("Found in 5 and 20 tries, simulated: %s", row->name);
  g_autofree char *shares = g_strdup_printf ("%.1f, %.1f%%", found[0], found[1]);
  g_autofree char *goal = g_strdup_printf ("%u, %u%%", row->goals[0], row->goals[1]);
  g_autofree char *claim = g_strdup_printf ("Chance claimed for 5 tries: %s", row->name);
  g_autofree char *truth = g_strdup_printf ("%.1f%%", found[0]);
  g_autofree char *mean = g_strdup_printf ("%.1f%%", claimed);

  sw_bench_print_row (work, NULL, shares, has_goal ? goal : "none",
                      found[0] + 1e-6 >= row->goals[0] && found[1] + 1e-6 >= row->goals[1]);
  if (!row->skips)
    sw_bench_print_row (claim, truth, mean,
                        must_be_honest ? "from 15 points under to 10 over" : "none",
                        !must_be_honest || (claimed - found[0] <= MOST_HOPEFUL &&
                                            found[0] - claimed <= MOST_MODEST));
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
