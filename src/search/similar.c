/* Each changed shape is ranked in turn, into one shortlist whose ceiling cuts the later ones short.
 * A pattern's weight is worked out from the pattern itself, and only the first change that reaches
 * it may offer it. */
#include "search/similar.h"

#include "search/backwards.h"
#include "search/pattern-set.h"
#include "search/ranker.h"
#include "search/solve.h"

enum {
  MAX_EDITS = 2,
  MAX_MOVES = SW_N_SYMMETRIES - 1 + 4,
  TOTAL_BUDGET = 2 * SW_FULL_BUDGET,
  /* So that one hard shape does not starve the rest. */
  BUDGET_FOR_ONE = SW_FULL_BUDGET / 20,
  COMPILING_WORK = 100,
};

/* By the number of segments added or removed. */
static const double edit_weights[MAX_EDITS + 1] = { 0, 1, 0.25 };

/* A change to the shape as a whole, which weighs 1. */
typedef struct {
  SwChange change;
  SwMarks marks;
} Move;

typedef struct {
  const SwQuery *query;
  SwShape drawn;
  SwPatternSet *tried;
  guint n_moves;
  Move moves[MAX_MOVES];
  SwShortlist pool;
  SwBudget budget;
  /* The move being ranked, or NULL for an edit, and the most that its solutions can weigh. */
  const Move *current;
  SwCost best_discount;
} Search;

static gboolean
is_subset (const SwShape *part, const SwShape *whole)
{
  const SwShape outside = sw_shape_difference (part, whole);

  return sw_shape_is_empty (&outside);
}

static gboolean
fits (const SwMarks *marks, const SwShape *shape)
{
  const SwShape drawn = sw_marks_get_drawn (marks);

  return is_subset (&marks->sure, shape) && is_subset (shape, &drawn);
}

/* Leaves out the segments that would fall off the grid. */
static SwShape
shift (const SwGrid *grid, const SwShape *shape, const SwChange *change)
{
  SwShape shifted = { 0 };

  SW_FOR_EACH_SEGMENT (segment, shape) {
    SwDot ends[] = { grid->segment_ends[segment].from, grid->segment_ends[segment].to };

    for (guint i = 0; i < G_N_ELEMENTS (ends); i++)
      ends[i] = sw_grid_dot_at (grid, sw_grid_row (grid, ends[i]) + change->rows_down,
                                sw_grid_column (grid, ends[i]) + change->columns_right);
    if (ends[0] != SW_NO_DOT && ends[1] != SW_NO_DOT)
      sw_shape_add_line (&shifted, grid, ends[0], ends[1]);
  }
  return shifted;
}

static SwShape
move_shape (const SwGrid *grid, const SwShape *shape, const SwChange *change)
{
  return change->kind == SW_CHANGE_SHIFTED ? shift (grid, shape, change)
                                           : sw_shape_map (shape, grid, change->symmetry);
}

static void
add_move (Search *search, SwChange change)
{
  const SwGrid *grid = search->query->grid;
  const SwMarks *marks = &search->query->marks;
  const SwMarks moved = {
    move_shape (grid, &marks->sure, &change),
    move_shape (grid, &marks->maybe, &change),
    move_shape (grid, &marks->absent, &change),
  };
  const SwShape drawn = sw_marks_get_drawn (&moved);

  if (sw_shape_size (&drawn) == sw_shape_size (&search->drawn) &&
      !(sw_shape_equal (&drawn, &search->drawn) && sw_shape_equal (&moved.sure, &marks->sure)))
    search->moves[search->n_moves++] = (Move){ change, moved };
}

/* Mirrors come first, to name a shape that both reach: left for right is the commoner slip. */
static void
list_moves (Search *search)
{
  for (SwSymmetry mirror = SW_SYMMETRY_MIRROR_LEFT_RIGHT; mirror < SW_N_SYMMETRIES; mirror++)
    if (sw_grid_has_symmetry (search->query->grid, mirror))
      add_move (search, (SwChange){ .kind = SW_CHANGE_MIRRORED, .symmetry = mirror });
  for (SwSymmetry turn = SW_SYMMETRY_QUARTER_TURN; turn <= SW_SYMMETRY_THREE_QUARTER_TURN; turn++)
    if (sw_grid_has_symmetry (search->query->grid, turn))
      add_move (search, (SwChange){ .kind = SW_CHANGE_TURNED, .symmetry = turn });
  for (int way = -1; way <= 1; way += 2) {
    add_move (search, (SwChange){ .kind = SW_CHANGE_SHIFTED, .rows_down = way });
    add_move (search, (SwChange){ .kind = SW_CHANGE_SHIFTED, .columns_right = way });
  }
}

/* The fewest segments to add and remove so that `shape` fits: just one edit reaches a pattern. */
static void
describe_edit (const Search *search, const SwShape *shape, SwSimilar *similar)
{
  const SwShape added = sw_shape_difference (shape, &search->drawn);
  const SwShape removed = sw_shape_difference (&search->query->marks.sure, shape);

  similar->change = (SwChange){
    .kind = sw_shape_is_empty (&removed) ? SW_CHANGE_ADDED
            : sw_shape_is_empty (&added) ? SW_CHANGE_REMOVED
                                         : SW_CHANGE_MOVED,
    .n_segments = sw_shape_size (&added) + sw_shape_size (&removed),
  };
  similar->marks = search->query->marks;
  sw_marks_set (&similar->marks, &added, SW_MARK_SURE);
  sw_marks_set (&similar->marks, &removed, SW_MARK_NONE);
}

/* Fills in all but the pattern of `similar`, and sets `owner` to the first move that reaches it.
 * Returns its weight: 0 for one of the query's own solutions. */
static double
describe (const Search *search, SwSimilar *similar, const Move **owner)
{
  const SwShape shape = sw_pattern_get_shape (&similar->pattern, search->query->grid);
  double weight = 0;

  *owner = NULL;
  describe_edit (search, &shape, similar);
  if (similar->change.n_segments == 0)
    return 0;
  if (similar->change.n_segments <= MAX_EDITS)
    weight = edit_weights[similar->change.n_segments];

  for (const Move *move = search->moves; move < search->moves + search->n_moves; move++)
    if (fits (&move->marks, &shape)) {
      weight++;
      if (*owner == NULL) {
        *owner = move;
        similar->change = move->change;
        similar->marks = move->marks;
      }
    }
  return weight;
}

static SwCost
get_ceiling (const Search *search)
{
  return sw_shortlist_get_ceiling (&search->pool) - search->best_discount;
}

static SwCost
offer (const SwScored *solution, gpointer user_data)
{
  Search *search = user_data;
  SwSimilar similar = { .pattern = solution->pattern };
  const Move *owner = NULL;
  const double weight = describe (search, &similar, &owner);

  if (weight > 0 && owner == search->current &&
      !sw_pattern_set_has (search->tried, &solution->pattern))
    sw_shortlist_offer (
        &search->pool,
        &(SwScored){ solution->cost + sw_cost_from_probability (weight), solution->pattern });
  return get_ceiling (search);
}

static void
rank (Search *search, const SwMarks *marks, const Move *move, double most_weight)
{
  const SwGrid *grid = search->query->grid;
  SwQuery changed = *search->query;
  SwBudget budget =
      sw_budget_of (grid->n_dots <= SW_ALWAYS_RANKED_DOTS ? SW_UNLIMITED : BUDGET_FOR_ONE,
                    search->budget.monitor);

  changed.marks = *marks;
  /* With its last segment removed, clues would make it partial. */
  if (!sw_budget_spend (&search->budget, COMPILING_WORK) || sw_query_is_partial (&changed))
    return;

  g_autofree SwPlan *plan = sw_plan_new (&changed);

  if (!sw_refute_backwards (plan, &budget)) {
    g_autoptr (SwRanker) ranker = sw_ranker_new (plan);

    search->current = move;
    search->best_discount = sw_cost_from_probability (most_weight);
    sw_ranker_run (ranker, 0, get_ceiling (search), offer, search, &budget);
  }
  sw_budget_spend (&search->budget, budget.spent);
}

static void
rank_moves (Search *search)
{
  for (guint i = 0; i < search->n_moves; i++) {
    const SwMarks *marks = &search->moves[i].marks;
    double most_weight = edit_weights[1];

    /* Two sets of marks share a solution only if both fit their sure segments together. */
    for (guint other = i; other < search->n_moves; other++) {
      const SwShape both = sw_shape_union (&marks->sure, &search->moves[other].marks.sure);

      most_weight += fits (marks, &both) && fits (&search->moves[other].marks, &both);
    }
    rank (search, marks, &search->moves[i], most_weight);
  }
}

static gboolean
touches (const SwGrid *grid, SwSegment segment, SwDotSet dots)
{
  return sw_dot_set_has (dots, grid->segment_ends[segment].from) ||
         sw_dot_set_has (dots, grid->segment_ends[segment].to);
}

/* Toggles `n_edits` more segments, from `first` on. */
static void
rank_edits (Search *search, const SwMarks *marks, guint first, guint n_edits, double weight)
{
  const SwGrid *grid = search->query->grid;
  const SwShape drawn = sw_marks_get_drawn (marks);
  const SwDotSet dots = sw_shape_get_dots (&drawn, grid);

  for (guint segment = first; segment < grid->n_segments && !search->budget.ended; segment++) {
    SwMarks edited = *marks;

    if (sw_shape_has (&marks->maybe, segment))
      continue;
    if (sw_shape_has (&marks->sure, segment))
      sw_shape_remove (&edited.sure, segment);
    else
      sw_shape_add (&edited.sure, segment);

    if (n_edits > 1)
      rank_edits (search, &edited, segment + 1, n_edits - 1, weight);
    /* A segment that touches nothing else is no part of a pattern. */
    else if (touches (grid, segment, dots))
      rank (search, &edited, NULL, weight);
  }
}

GArray *
sw_find_similar (const SwQuery *query, guint limit, const SwMonitor *monitor, GError **error)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (SwSimilar));
  g_autoptr (SwPatternSet) tried = sw_pattern_set_of_tried (query, NULL);
  Search search = {
    .query = query,
    .drawn = sw_marks_get_drawn (&query->marks),
    .tried = tried,
    .pool = sw_shortlist_of (CLAMP (limit, 1, SW_MAX_LISTED)),
    .budget = sw_budget_of (
        query->grid->n_dots <= SW_ALWAYS_RANKED_DOTS ? SW_UNLIMITED : TOTAL_BUDGET, monitor),
  };

  if (limit > 0 && !sw_query_is_partial (query) && !sw_shape_is_empty (&search.drawn)) {
    list_moves (&search);
    rank_moves (&search);
    for (guint n_edits = 1; n_edits <= MAX_EDITS; n_edits++)
      rank_edits (&search, &query->marks, 0, n_edits, edit_weights[n_edits]);
  }

  sw_shortlist_sort (&search.pool, monitor);
  for (guint i = 0; i < search.pool.items->len && sw_monitor_check (monitor, NULL); i++) {
    SwSimilar similar = { .pattern = sw_shortlist_get (&search.pool, i)->pattern };
    const Move *owner = NULL;

    describe (&search, &similar, &owner);
    g_array_append_val (found, similar);
  }
  sw_shortlist_clear (&search.pool);

  return sw_monitor_check (monitor, error) ? g_steal_pointer (&found) : NULL;
}
