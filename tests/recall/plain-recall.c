#include "recall/plain-recall.h"

#include "recall/answers.h"
#include "recall/owners.h"
#include "recall/slips.h"
#include "recall/witness.h"
#include "support/oracle.h"

#include <math.h>
#include <stdlib.h>

enum {
  SIZE = SW_MAX_CATALOGUED_DOTS + 1,
};

/* The three totals of edit-table.c, with the astray ones kept apart from the aligned. */
typedef struct {
  const SwGrid *grid;
  const SwPattern *drawing;
  double steps[SIZE];
  gboolean are_neighbours[SIZE][SIZE];
  SwPattern previous;
  double aligned[SIZE][SIZE];
  double lost[SIZE][SIZE];
  double made_up[SIZE][SIZE];
} Table;

static void
fill_row (Table *t, const SwPattern *real, guint i)
{
  const SwDot *drawn = t->drawing->dots;

  for (guint j = 0; j <= t->drawing->length; j++) {
    const gboolean is_end = j == 0 || j == t->drawing->length;
    double sum = i == 0 && j == 0;

    if (i > 0)
      sum +=
          t->aligned[i - 1][j] * (is_end ? sw_dot_slips.forgotten_at_end : sw_dot_slips.forgotten);
    if (j > 0)
      sum += t->aligned[i][j - 1] * sw_dot_slips.added * t->steps[j];
    if (i > 0 && j > 0 && real->dots[i - 1] == drawn[j - 1])
      sum += t->aligned[i - 1][j - 1] +
             sw_dot_slips.detour * (t->lost[i - 1][j - 1] + t->made_up[i - 1][j - 1]);
    else if (i > 0 && j > 0)
      sum += t->aligned[i - 1][j - 1] * t->steps[j] *
             (t->are_neighbours[real->dots[i - 1]][drawn[j - 1]] ? sw_dot_slips.replaced_nearby
                                                                 : sw_dot_slips.replaced_far);
    if (i > 1 && j > 1 && real->dots[i - 1] == drawn[j - 2] && real->dots[i - 2] == drawn[j - 1])
      sum += t->aligned[i - 2][j - 2] * sw_dot_slips.swapped;

    t->aligned[i][j] = sum;
    if (i > 0)
      t->lost[i][j] = (t->aligned[i - 1][j] + t->lost[i - 1][j]) * sw_dot_slips.lost_dot;
    if (j > 0)
      t->made_up[i][j] = (t->aligned[i][j - 1] + t->lost[i][j - 1] + t->made_up[i][j - 1]) *
                         sw_dot_slips.made_up_dot * t->steps[j];
  }
}

static Table
make_table (const SwGrid *grid, const SwPattern *drawing)
{
  Table table = { .grid = grid, .drawing = drawing };

  for (guint j = 1; j <= drawing->length; j++) {
    const SwDot from = drawing->dots[j == 1 ? 1 : j - 2];
    const int rows = abs (sw_grid_row (grid, from) - sw_grid_row (grid, drawing->dots[j - 1]));
    const int columns =
        abs (sw_grid_column (grid, from) - sw_grid_column (grid, drawing->dots[j - 1]));

    table.steps[j] = rows + columns == 1   ? sw_dot_slips.straight_step
                     : rows * columns == 1 ? sw_dot_slips.diagonal_step
                                           : sw_dot_slips.long_step;
  }
  for (guint a = 0; a < grid->n_dots; a++)
    for (guint b = 0; b < grid->n_dots; b++)
      table.are_neighbours[a][b] = sw_are_neighbours (grid, a, b);
  fill_row (&table, &table.previous, 0);
  return table;
}

static double
weigh_edits (Table *table, const SwPattern *real)
{
  const guint i = real->length;
  const guint j = table->drawing->length;

  for (guint row = sw_count_shared_opening (&table->previous, real) + 1; row <= i; row++)
    fill_row (table, real, row);
  table->previous = *real;
  return table->aligned[i][j] +
         sw_dot_slips.lost_ending * (table->lost[i][j] + table->made_up[i][j]);
}

static double
weigh_look (const SwTestimony *testimony, const SwShape *shape)
{
  /* The segments of a small grid all lie in the first word. */
  const int n_undrawn = __builtin_popcountll (shape->words[0] & ~testimony->drawn.words[0]);
  const int n_invented = __builtin_popcountll (testimony->sure.words[0] & ~shape->words[0]);

  return testimony->look_weight * __builtin_powi (sw_look_slips.invented, n_invented) *
         (testimony->is_partial ? 1 : __builtin_powi (sw_look_slips.undrawn, n_undrawn));
}

static int
compare_patterns (const void *a, const void *b)
{
  return sw_pattern_compare (a, b);
}

/* Returns −1 for an illegal pattern. */
static gssize
find_index (const GArray *all, const SwPattern *pattern)
{
  const SwPattern *found =
      bsearch (pattern, all->data, all->len, sizeof *pattern, compare_patterns);

  return found != NULL ? found - &g_array_index (all, SwPattern, 0) : -1;
}

static void
add_symmetry (const SwGrid *grid, const SwTestimony *testimony, SwSymmetry symmetry,
              double *weights)
{
  const GArray *all = sw_oracle_list_all (grid);
  const SwVariant *variants = &g_array_index (testimony->variants, SwVariant, 0);
  g_autofree Table *tables = g_new (Table, testimony->n_edited);
  SwDot images[SIZE];
  SwDot sources[SIZE];

  for (guint dot = 0; dot < grid->n_dots; dot++) {
    images[dot] = sw_grid_map_dot (grid, symmetry, dot);
    sources[images[dot]] = dot;
  }
  for (guint v = 0; v < testimony->n_edited; v++)
    tables[v] = make_table (grid, &variants[v].pattern);

  for (guint p = 0; p < all->len; p++) {
    SwPattern image = g_array_index (all, SwPattern, p);

    for (guint i = 0; i < image.length; i++)
      image.dots[i] = images[image.dots[i]];

    const SwShape shape = sw_pattern_get_shape (&image, grid);
    double sum = weigh_look (testimony, &shape);

    for (guint v = 0; v < testimony->n_edited; v++)
      sum += variants[v].weight * weigh_edits (&tables[v], &image);
    weights[p] += sw_symmetry_slips[symmetry] * sum;
  }

  for (guint v = testimony->n_edited; v < testimony->variants->len; v++) {
    SwPattern source = variants[v].pattern;

    for (guint i = 0; i < source.length; i++)
      source.dots[i] = sources[source.dots[i]];
    if (find_index (all, &source) >= 0)
      weights[find_index (all, &source)] += sw_symmetry_slips[symmetry] * variants[v].weight;
  }
}

/* Takes over `testimony`. Returns: (transfer full): how well each pattern explains it. */
static double *
weigh_all (const SwGrid *grid, SwTestimony testimony)
{
  const guint n = sw_oracle_list_all (grid)->len;
  double *weights = g_new0 (double, n);

  for (guint p = 0; p < n; p++)
    weights[p] = testimony.floor;
  for (SwSymmetry symmetry = 0; symmetry < SW_N_SYMMETRIES; symmetry++)
    if (sw_grid_has_symmetry (grid, symmetry))
      add_symmetry (grid, &testimony, symmetry, weights);
  sw_testimony_clear (&testimony);
  return weights;
}

static double
find_likelihood (const SwGrid *grid, const SwPattern *pattern)
{
  return sw_cost_to_probability (sw_likelihood_get_cost (sw_likelihood_get (grid), pattern));
}

static void
add_false_memories (const SwQuery *query, double *supports)
{
  const GArray *all = sw_oracle_list_all (query->grid);
  g_autofree double *independent = g_memdup2 (supports, all->len * sizeof (double));
  g_autofree double *merits = g_new0 (double, all->len);

  for (guint p = 0; p < all->len; p++)
    merits[p] =
        supports[p] * sqrt (find_likelihood (query->grid, &g_array_index (all, SwPattern, p)));

  for (guint round = 0; round < 3; round++) {
    guint best = 0;

    for (guint p = 0; p < all->len; p++)
      best = merits[p] > merits[best] ? p : best;
    merits[best] = 0;

    g_autofree double *weights = weigh_all (
        query->grid, sw_testimony_of_false_memory (query->grid, query->rules,
                                                   &g_array_index (all, SwPattern, best)));

    for (guint p = 0; p < all->len; p++)
      supports[p] += sw_doubts.false_memory * independent[best] * weights[p];
  }
}

static void
find_supports (const SwQuery *query, double *supports)
{
  const GArray *all = sw_oracle_list_all (query->grid);
  const SwMemory *memory = &query->memory;
  const SwShape drawn = sw_marks_get_drawn (&query->marks);
  const guint n_witnesses = memory->n_guesses + !sw_shape_is_empty (&drawn);

  for (guint p = 0; p < all->len; p++)
    supports[p] = 1;

  for (guint w = 0; w < n_witnesses; w++) {
    const gboolean is_guess = w < memory->n_guesses;
    g_autofree double *weights =
        weigh_all (query->grid,
                   is_guess ? sw_testimony_of_guess (query->grid, query->rules, &memory->guesses[w])
                            : sw_testimony_of_shape (query, NULL));
    double echoes = 0;

    for (guint other = 0; other < memory->n_guesses && is_guess; other++)
      if (other != w)
        echoes += MIN (weights[find_index (all, &memory->guesses[other])] / sw_doubts.one_slip, 1);
    for (guint p = 0; p < all->len; p++)
      supports[p] *=
          pow (weights[p], is_guess ? 1 / (1 + sw_doubts.echo * echoes) : sw_doubts.shape_voice);
  }
  if (n_witnesses > 1)
    add_false_memories (query, supports);
}

static double
weigh_choice (guint64 chosen, guint n_choices, guint real)
{
  const guint n_chosen = __builtin_popcountll (chosen);

  return (chosen >> real & 1) != 0 ? (1 - sw_doubts.wrong_answer) / n_chosen
                                   : sw_doubts.wrong_answer / (n_choices - n_chosen);
}

static double
weigh_answer (const SwQuery *query, SwQuestion question, const SwPattern *pattern)
{
  const SwGrid *grid = query->grid;
  const SwResponse answer = sw_memory_get_answer (&query->memory, question);
  const SwResponse truth = sw_owner_tell_truth (grid, pattern, question);

  if (answer.reply == SW_REPLY_UNKNOWN)
    return 1;
  if (answer.dots != 0)
    return weigh_choice (answer.dots, grid->n_dots, sw_dot_set_first (truth.dots));
  if (answer.directions != 0)
    return weigh_choice (answer.directions, SW_N_DIRECTIONS, g_bit_nth_lsf (truth.directions, -1));
  if (answer.length != 0)
    return sw_weigh_said_length (answer.length, truth.length);
  return answer.reply == truth.reply ? 1 - sw_doubts.wrong_answer : sw_doubts.wrong_answer;
}

static double
find_prior (const SwQuery *query, const SwPattern *pattern)
{
  const SwShape drawn = sw_marks_get_drawn (&query->marks);
  const gboolean has_witness = query->memory.n_guesses > 0 || !sw_shape_is_empty (&drawn);
  double at_random = 0.25 * __builtin_powi (0.75, pattern->length - SW_MIN_PATTERN_LENGTH);

  for (guint i = 0; i < pattern->length; i++)
    at_random /= query->grid->n_dots - i;
  return find_likelihood (query->grid, pattern) + has_witness * sw_doubts.random_choice * at_random;
}

GArray *
sw_plain_recall (const SwQuery *query)
{
  const GArray *all = sw_oracle_list_all (query->grid);
  g_autoptr (GArray) answered = sw_memory_list_answered (&query->memory);
  GArray *result = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (double)), all->len);
  double *chances = &g_array_index (result, double, 0);
  SwQuery certain = *query;
  double total = 0;

  certain.marks = (SwMarks){ .absent = query->marks.absent };
  certain.partial = TRUE;
  find_supports (query, chances);

  for (guint p = 0; p < all->len; p++) {
    const SwPattern *pattern = &g_array_index (all, SwPattern, p);
    const SwShape shape = sw_pattern_get_shape (pattern, query->grid);

    chances[p] *= sw_oracle_fits (&certain, pattern, &shape) * find_prior (query, pattern);
    for (guint i = 0; i < answered->len; i++)
      chances[p] *= weigh_answer (query, g_array_index (answered, SwQuestion, i), pattern);
    total += chances[p];
  }
  for (guint p = 0; p < all->len && total > 0; p++)
    chances[p] /= total;
  return result;
}
