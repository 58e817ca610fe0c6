#include "recall/plain-recall.h"

#include "recall/letters.h"
#include "recall/owners.h"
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
  double slips;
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
      sum += t->aligned[i - 1][j] *
             (is_end ? sw_model.dots.forgotten_at_end : sw_model.dots.forgotten) * t->slips;
    if (j > 0)
      sum += t->aligned[i][j - 1] * t->slips * sw_model.dots.added * t->steps[j];
    if (i > 0 && j > 0 && real->dots[i - 1] == drawn[j - 1])
      sum += t->aligned[i - 1][j - 1] +
             t->slips * sw_model.dots.detour * (t->lost[i - 1][j - 1] + t->made_up[i - 1][j - 1]);
    else if (i > 0 && j > 0)
      sum += t->aligned[i - 1][j - 1] * t->slips * t->steps[j] *
             (t->are_neighbours[real->dots[i - 1]][drawn[j - 1]] ? sw_model.dots.replaced_nearby
                                                                 : sw_model.dots.replaced_far);
    if (i > 1 && j > 1 && real->dots[i - 1] == drawn[j - 2] && real->dots[i - 2] == drawn[j - 1])
      sum += t->aligned[i - 2][j - 2] * t->slips * sw_model.dots.swapped;

    t->aligned[i][j] = sum;
    if (i > 0)
      t->lost[i][j] = (t->aligned[i - 1][j] + t->lost[i - 1][j]) * sw_model.dots.lost_dot;
    if (j > 0)
      t->made_up[i][j] = (t->aligned[i][j - 1] + t->lost[i][j - 1] + t->made_up[i][j - 1]) *
                         sw_model.dots.made_up_dot * t->steps[j];
  }
}

static Table
make_table (const SwGrid *grid, const SwPattern *drawing, double slips)
{
  Table table = { .grid = grid, .drawing = drawing, .slips = slips };

  for (guint j = 1; j <= drawing->length; j++) {
    const SwDot from = drawing->dots[j == 1 ? 1 : j - 2];
    const int rows = abs (sw_grid_row (grid, from) - sw_grid_row (grid, drawing->dots[j - 1]));
    const int columns =
        abs (sw_grid_column (grid, from) - sw_grid_column (grid, drawing->dots[j - 1]));

    table.steps[j] = rows + columns == 1   ? sw_model.dots.straight_step
                     : rows * columns == 1 ? sw_model.dots.diagonal_step
                                           : sw_model.dots.long_step / grid->n_dots;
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
         table->slips * sw_model.dots.lost_ending * (table->lost[i][j] + table->made_up[i][j]);
}

static double
weigh_look (const SwGrid *grid, const SwTestimony *testimony, double slips, const SwShape *shape)
{
  /* The segments of a small grid all lie in the first word. */
  const int n_undrawn = __builtin_popcountll (shape->words[0] & ~testimony->drawn.words[0]);
  const int n_invented = __builtin_popcountll (testimony->sure.words[0] & ~shape->words[0]);

  return (testimony->is_shape ? sw_model.look.of_shape : slips * sw_model.look.of_guess) *
         __builtin_powi (slips * sw_model.look.invented / grid->n_dots, n_invented) *
         (testimony->is_partial ? 1 : __builtin_powi (slips * sw_model.look.undrawn, n_undrawn));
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

static double
weigh_variant (const SwVariant *variant, double slips)
{
  return variant->weight * (variant->difference != SW_DIFFERENCE_NONE ? slips : 1);
}

static void
add_symmetry (const SwGrid *grid, const SwTestimony *testimony, double slips, SwSymmetry symmetry,
              double *weights)
{
  const GArray *all = sw_oracle_list_all (grid);
  const SwVariant *variants = &g_array_index (testimony->variants, SwVariant, 0);
  g_autofree Table *tables = g_new (Table, testimony->n_edited);
  const double share =
      sw_model.symmetries[symmetry] * (symmetry != SW_SYMMETRY_IDENTITY ? slips : 1);
  SwDot images[SIZE];
  SwDot sources[SIZE];

  for (guint dot = 0; dot < grid->n_dots; dot++) {
    images[dot] = sw_grid_map_dot (grid, symmetry, dot);
    sources[images[dot]] = dot;
  }
  for (guint v = 0; v < testimony->n_edited; v++)
    tables[v] = make_table (grid, &variants[v].pattern, slips);

  for (guint p = 0; p < all->len; p++) {
    SwPattern image = g_array_index (all, SwPattern, p);

    for (guint i = 0; i < image.length; i++)
      image.dots[i] = images[image.dots[i]];

    const SwShape shape = sw_pattern_get_shape (&image, grid);
    double sum = weigh_look (grid, testimony, slips, &shape);

    for (guint v = 0; v < testimony->n_edited; v++)
      sum += weigh_variant (&variants[v], slips) * weigh_edits (&tables[v], &image);
    weights[p] += share * sum;
  }

  for (guint v = testimony->n_edited; v < testimony->variants->len; v++) {
    SwPattern source = variants[v].pattern;

    for (guint i = 0; i < source.length; i++)
      source.dots[i] = sources[source.dots[i]];
    if (find_index (all, &source) >= 0)
      weights[find_index (all, &source)] += share * weigh_variant (&variants[v], slips);
  }
}

/* Returns: (transfer full): how well each pattern explains `testimony`. */
static double *
weigh_all (const SwGrid *grid, const SwTestimony *testimony, SwOwnerKind kind)
{
  const SwOwner *owner = &sw_model.owners[kind];
  const guint n = sw_oracle_list_all (grid)->len;
  double *weights = g_new0 (double, n);
  SwTestimony own = *testimony;

  if (!owner->slips_after_redrawing && !own.is_shape)
    own.n_edited = 1;
  for (SwSymmetry symmetry = 0; symmetry < SW_N_SYMMETRIES; symmetry++)
    if (sw_grid_has_symmetry (grid, symmetry))
      add_symmetry (grid, &own, owner->slips, symmetry, weights);
  for (guint p = 0; p < n; p++)
    weights[p] = owner->faithful * weights[p] + owner->unrelated * testimony->chance;
  return weights;
}

static double
find_likelihood (const SwGrid *grid, const SwPattern *pattern)
{
  return sw_cost_to_probability (sw_likelihood_get_cost (sw_likelihood_get (grid), pattern));
}

static void
add_false_memories (const SwQuery *query, const double *careful, double *supports)
{
  const GArray *all = sw_oracle_list_all (query->grid);
  g_autofree double *merits = g_new0 (double, all->len);

  for (guint p = 0; p < all->len; p++)
    merits[p] =
        careful[p] * sqrt (find_likelihood (query->grid, &g_array_index (all, SwPattern, p)));

  for (guint round = 0; round < 3; round++) {
    guint best = 0;

    for (guint p = 0; p < all->len; p++)
      best = merits[p] > merits[best] ? p : best;
    merits[best] = 0;

    g_auto (SwTestimony) memory =
        sw_testimony_of_guess (query->grid, query->rules, &g_array_index (all, SwPattern, best));
    g_autofree double *weights = weigh_all (query->grid, &memory, SW_OWNER_CAREFUL);

    for (guint p = 0; p < all->len; p++)
      supports[p] += p != best ? sw_model.mistaken_share * careful[best] * weights[p] : 0;
  }
}

static guint
count_witnesses (const SwQuery *query)
{
  const SwShape drawn = sw_marks_get_drawn (&query->marks);

  return query->memory.n_guesses + !sw_shape_is_empty (&drawn);
}

/* Returns: (transfer full) */
static double *
multiply_witnesses (const SwQuery *query, SwOwnerKind kind)
{
  const guint n = sw_oracle_list_all (query->grid)->len;
  double *products = g_new0 (double, n);

  for (guint p = 0; p < n; p++)
    products[p] = 1;
  for (guint w = 0; w < count_witnesses (query); w++) {
    g_auto (SwTestimony) testimony =
        w < query->memory.n_guesses
            ? sw_testimony_of_guess (query->grid, query->rules, &query->memory.guesses[w])
            : sw_testimony_of_shape (query, NULL);
    g_autofree double *weights = weigh_all (query->grid, &testimony, kind);

    for (guint p = 0; p < n; p++)
      products[p] *= weights[p];
  }
  return products;
}

static void
find_supports (const SwQuery *query, double *supports)
{
  g_autofree double *careful = multiply_witnesses (query, SW_OWNER_CAREFUL);
  g_autofree double *vague = multiply_witnesses (query, SW_OWNER_VAGUE);
  const guint n_witnesses = count_witnesses (query);

  for (guint p = 0; p < sw_oracle_list_all (query->grid)->len; p++)
    supports[p] =
        sw_model.owners[SW_OWNER_CAREFUL].share * careful[p] +
        (sw_model.owners[SW_OWNER_VAGUE].share + (n_witnesses == 1) * sw_model.mistaken_share) *
            vague[p];
  if (n_witnesses > 1)
    add_false_memories (query, careful, supports);
}

static double
weigh_choice (guint64 chosen, guint n_choices, guint real)
{
  const guint n_chosen = __builtin_popcountll (chosen);

  return (chosen >> real & 1) != 0 ? (1 - sw_model.answers.wrong) / n_chosen
                                   : sw_model.answers.wrong / (n_choices - n_chosen);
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
    return sw_model.answers.lengths[MIN (abs ((int) answer.length - (int) truth.length), 3)];
  return answer.reply == truth.reply ? 1 - sw_model.answers.wrong : sw_model.answers.wrong;
}

static double
wander (const SwGrid *grid, const SwWanderer *wanderer, const SwPattern *pattern)
{
  SwDotSet unused = sw_grid_all_dots (grid);
  double chance = wanderer->share / grid->n_dots * wanderer->stop *
                  __builtin_powi (1 - wanderer->stop, pattern->length - SW_MIN_PATTERN_LENGTH);

  for (guint i = 1; i < pattern->length; i++) {
    double total = 0;

    unused &= ~sw_dot_set_of (pattern->dots[i - 1]);
    SW_FOR_EACH_DOT (dot, unused) {
      const double weight =
          sw_are_neighbours (grid, pattern->dots[i - 1], dot) ? 1 : wanderer->leap;

      total += weight;
      chance *= dot == pattern->dots[i] ? weight : 1;
    }
    chance /= total;
  }
  return chance;
}

typedef struct {
  double diagonals;
  double turns;
  gboolean has_knight_move;
} Style;

static Style
find_style (const SwGrid *grid, const SwPattern *pattern)
{
  SwOffset before = { 0 };
  Style style = { 0 };

  for (guint i = 1; i < pattern->length; i++) {
    const SwOffset move = sw_grid_get_offset (grid, pattern->dots[i - 1], pattern->dots[i]);
    const gboolean goes_on = move.down * before.right == move.right * before.down &&
                             move.down * before.down + move.right * before.right > 0;

    style.diagonals += abs (move.down) == abs (move.right) ? 1.0 / (pattern->length - 1) : 0;
    style.turns += i > 1 && !goes_on ? 1.0 / (pattern->length - 2) : 0;
    style.has_knight_move |= move.down * move.right != 0 && abs (move.down) != abs (move.right);
    before = move;
  }
  return style;
}

static double
weigh_style (const SwGrid *grid, const SwPattern *old, const SwPattern *pattern)
{
  const Style a = find_style (grid, old);
  const Style b = find_style (grid, pattern);
  const guint n_shared = sw_count_shared_opening (old, pattern);
  gboolean is_turned = FALSE;

  for (SwSymmetry symmetry = 0; symmetry < SW_N_SYMMETRIES && old->length == pattern->length;
       symmetry++)
    if (sw_grid_has_symmetry (grid, symmetry)) {
      const SwPattern image = sw_pattern_map (old, grid, symmetry);
      const SwPattern backwards = sw_pattern_reverse (&image);

      is_turned |= sw_pattern_equal (&image, pattern) || sw_pattern_equal (&backwards, pattern);
    }
  return exp (1.1 * (n_shared >= 1) + 0.8 * (n_shared >= 2) -
              0.3 * abs (old->length - pattern->length) - 1.6 * fabs (a.diagonals - b.diagonals) -
              2.4 * fabs (a.turns - b.turns) + 1.3 * (a.has_knight_move && b.has_knight_move) +
              1.9 * is_turned + 2.3 * (n_shared == old->length));
}

static void
weigh_old_pattern (const SwQuery *query, const SwPattern *old, double *slips, double *styles)
{
  const GArray *all = sw_oracle_list_all (query->grid);
  g_auto (SwTestimony) testimony = sw_testimony_of_guess (query->grid, query->rules, old);

  testimony.chance = 0;

  g_autofree double *weights = weigh_all (query->grid, &testimony, SW_OWNER_CAREFUL);

  for (guint p = 0; p < all->len; p++)
    if (!sw_pattern_equal (old, &g_array_index (all, SwPattern, p))) {
      slips[p] += weights[p];
      styles[p] += weigh_style (query->grid, old, &g_array_index (all, SwPattern, p));
    }
}

static void
mark_family (const SwQuery *query, char letter, double *members)
{
  const GArray *all = sw_oracle_list_all (query->grid);
  g_autoptr (GArray) forms = sw_list_letter_forms (query->grid, query->rules, letter);

  for (guint p = 0; p < all->len; p++)
    for (guint i = 0; i < forms->len; i++) {
      const SwPattern *pattern = &g_array_index (all, SwPattern, p);
      const SwPattern *form = &g_array_index (forms, SwPattern, i);

      for (int first = 0;
           first <= pattern->length - form->length && pattern->length <= form->length + 2; first++)
        if (memcmp (pattern->dots + first, form->dots, form->length) == 0)
          members[p] = 1;
    }
}

static double
sum_products (const double *a, const double *b, guint n)
{
  double sum = 0;

  for (guint i = 0; i < n; i++)
    sum += a[i] * b[i];
  return sum;
}

static void
multiply_by_priors (const SwQuery *query, double *chances)
{
  const SwMemory *memory = &query->memory;
  const GArray *all = sw_oracle_list_all (query->grid);
  g_autofree double *priors = g_new0 (double, all->len);
  g_autofree double *slips = g_new0 (double, all->len);
  g_autofree double *styles = g_new0 (double, all->len);
  g_autofree double *members = g_new0 (double, all->len);
  const gboolean may_wander = count_witnesses (query) + memory->n_old_patterns > 0;
  double total = 0;

  for (guint p = 0; p < all->len; p++) {
    const SwPattern *pattern = &g_array_index (all, SwPattern, p);

    priors[p] = find_likelihood (query->grid, pattern);
    if (may_wander)
      priors[p] = sw_model.habitual_share * priors[p] +
                  wander (query->grid, &sw_model.wanderers[0], pattern) +
                  wander (query->grid, &sw_model.wanderers[1], pattern);
    total += priors[p];
  }
  for (guint i = 0; i < memory->n_old_patterns; i++)
    weigh_old_pattern (query, &memory->old_patterns[i], slips, styles);
  for (const char *letter = SW_LETTERS; *letter != '\0'; letter++)
    if ((memory->letters & sw_letter_set_of (*letter)) != 0)
      mark_family (query, *letter, members);

  for (guint p = 0; p < all->len; p++)
    slips[p] *= pow (priors[p], sw_model.old.by_habit - 1);

  const double slip_mean = sum_products (priors, slips, all->len);
  const double style_mean = sum_products (priors, styles, all->len) / total;
  const double member_mean = sum_products (priors, members, all->len);

  for (guint p = 0; p < all->len; p++) {
    chances[p] *= priors[p];
    if (slip_mean > 0)
      chances[p] *= sw_model.old.slipped * slips[p] / slip_mean +
                    (1 - sw_model.old.slipped) * styles[p] / style_mean;
    if (member_mean > 0)
      chances[p] *=
          sw_model.in_letter_family * members[p] / member_mean + 1 - sw_model.in_letter_family;
  }
}

static void
trust_shape (const SwQuery *query, double *chances)
{
  const GArray *all = sw_oracle_list_all (query->grid);
  g_auto (SwTestimony) shape = sw_testimony_of_shape (query, NULL);
  double best = 0;

  for (guint p = 0; p < all->len; p++)
    best = MAX (best, chances[p]);
  for (guint i = 0; i < shape.variants->len; i++) {
    const SwVariant *way = &g_array_index (shape.variants, SwVariant, i);

    if (way->difference == SW_DIFFERENCE_NONE)
      chances[find_index (all, &way->pattern)] +=
          sw_model.shape_is_right * best * way->weight / pow (count_witnesses (query), 2);
  }
}

static double
weigh_pulls (const SwQuery *query, SwDrawingKind kind, const SwPull *pull, const SwShape *shape)
{
  guint n_drawings = 0;
  const SwPattern *drawings = sw_memory_get_drawings (&query->memory, kind, &n_drawings);
  double factor = 1;

  for (guint i = 0; i < n_drawings; i++) {
    const guint64 other = sw_pattern_get_shape (&drawings[i], query->grid).words[0];
    const double distance = 1 - (double) __builtin_popcountll (other & shape->words[0]) /
                                    __builtin_popcountll (other | shape->words[0]);

    factor *= pull->factor +
              (1 - pull->factor) * CLAMP ((distance - pull->near) / (pull->far - pull->near), 0, 1);
  }
  return factor;
}

/* Takes the skipped patterns off the list, puts the untried guesses first, and scales to the total.
 */
static void
finish (const SwQuery *query, double *chances)
{
  const GArray *all = sw_oracle_list_all (query->grid);
  double best_other = 0;
  double total = 0;

  for (guint p = 0; p < all->len; p++)
    if (sw_memory_has (&query->memory, SW_DRAWING_SKIP, &g_array_index (all, SwPattern, p))) {
      total += sw_model.skipped_wrongly * chances[p];
      chances[p] = 0;
    } else if (!sw_memory_has (&query->memory, SW_DRAWING_GUESS,
                               &g_array_index (all, SwPattern, p))) {
      best_other = MAX (best_other, chances[p]);
    }
  for (guint p = 0; p < all->len; p++) {
    if (chances[p] > 0 &&
        sw_memory_has (&query->memory, SW_DRAWING_GUESS, &g_array_index (all, SwPattern, p)))
      chances[p] += best_other;
    total += chances[p];
  }
  for (guint p = 0; p < all->len && total > 0; p++)
    chances[p] /= total;
}

GArray *
sw_plain_recall (const SwQuery *query)
{
  const GArray *all = sw_oracle_list_all (query->grid);
  g_autoptr (GArray) answered = sw_memory_list_answered (&query->memory);
  GArray *result = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (double)), all->len);
  double *chances = &g_array_index (result, double, 0);
  SwQuery certain = *query;

  certain.marks = (SwMarks){ .absent = query->marks.absent };
  certain.partial = TRUE;
  find_supports (query, chances);
  multiply_by_priors (query, chances);
  if (count_witnesses (query) > query->memory.n_guesses)
    trust_shape (query, chances);

  for (guint p = 0; p < all->len; p++) {
    const SwPattern *pattern = &g_array_index (all, SwPattern, p);
    const SwShape shape = sw_pattern_get_shape (pattern, query->grid);

    chances[p] *= sw_oracle_fits (&certain, pattern, &shape) &&
                  !sw_memory_has (&query->memory, SW_DRAWING_OLD, pattern);
    chances[p] *= weigh_pulls (query, SW_DRAWING_SKIP, &sw_model.skip, &shape) *
                  weigh_pulls (query, SW_DRAWING_LIKED, &sw_model.liked, &shape);
    for (guint i = 0; i < answered->len; i++)
      chances[p] *= weigh_answer (query, g_array_index (answered, SwQuestion, i), pattern);
  }
  finish (query, chances);
  return result;
}
