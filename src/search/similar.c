/* Each changed shape is ranked in turn, into one shortlist whose ceiling cuts the later ones short.
 * A pattern's weight is worked out from the pattern itself, and only the first change that reaches
 * it may offer it. */
#include "search/similar.h"

#include "core/transform.h"
#include "search/backwards.h"
#include "search/pattern-set.h"
#include "search/ranker.h"
#include "search/solve.h"

enum {
  MAX_EDITS = 2,
  TOTAL_BUDGET = 2 * SW_FULL_BUDGET,
  /* A shape gets at most one share of the budget, so that a hard one does not starve the rest. */
  N_SHARES = 40,
  COMPILING_WORK = 100,
};

/* By the number of segments added or removed. */
static const double edit_weights[MAX_EDITS + 1] = { 0, 1, 0.25 };

/* The shape mirrored, turned or shifted as a whole, which weighs 1. */
typedef struct {
  SwChange change;
  SwMarks marks;
} Image;

typedef struct {
  const SwQuery *query;
  SwShape drawn;
  SwPatternSet *tried;
  guint n_images;
  Image images[SW_MAX_SINGLE_TRANSFORMS];
  SwShortlist pool;
  SwBudget budget;
  /* The image being ranked, or NULL for an edit, and the most that its solutions can weigh. */
  const Image *current;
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

static SwChange
describe_transform (SwTransform transform)
{
  return (SwChange){
    .kind = transform.symmetry == SW_SYMMETRY_IDENTITY   ? SW_CHANGE_SHIFTED
            : sw_symmetry_is_mirror (transform.symmetry) ? SW_CHANGE_MIRRORED
                                                         : SW_CHANGE_TURNED,
    .symmetry = transform.symmetry,
    .rows_down = transform.rows_down,
    .columns_right = transform.columns_right,
  };
}

/* Mirrors come first, to name a shape that both reach: left for right is the commoner slip. */
static void
list_images (Search *search)
{
  const SwGrid *grid = search->query->grid;
  const SwMarks *marks = &search->query->marks;
  SwTransform transforms[SW_MAX_SINGLE_TRANSFORMS];
  const guint n_transforms = sw_transform_list_single (grid, transforms);

  for (guint i = 0; i < n_transforms; i++) {
    const SwMarks image = {
      sw_transform_shape (transforms[i], grid, &marks->sure),
      sw_transform_shape (transforms[i], grid, &marks->maybe),
      sw_transform_shape (transforms[i], grid, &marks->absent),
    };
    const SwShape drawn = sw_marks_get_drawn (&image);

    if (sw_shape_size (&drawn) == sw_shape_size (&search->drawn) &&
        !(sw_shape_equal (&drawn, &search->drawn) && sw_shape_equal (&image.sure, &marks->sure)))
      search->images[search->n_images++] = (Image){ describe_transform (transforms[i]), image };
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

/* Fills in all but the pattern of `similar`, and sets `owner` to the first image that reaches it.
 * Returns its weight: 0 for one of the query's own solutions. */
static double
describe (const Search *search, SwSimilar *similar, const Image **owner)
{
  const SwShape shape = sw_pattern_get_shape (&similar->pattern, search->query->grid);
  double weight = 0;

  *owner = NULL;
  describe_edit (search, &shape, similar);
  if (similar->change.n_segments == 0)
    return 0;
  if (similar->change.n_segments <= MAX_EDITS)
    weight = edit_weights[similar->change.n_segments];

  for (const Image *image = search->images; image < search->images + search->n_images; image++)
    if (fits (&image->marks, &shape)) {
      weight++;
      if (*owner == NULL) {
        *owner = image;
        similar->change = image->change;
        similar->marks = image->marks;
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
  const Image *owner = NULL;
  const double weight = describe (search, &similar, &owner);

  if (weight > 0 && owner == search->current &&
      !sw_pattern_set_has (search->tried, &solution->pattern))
    sw_shortlist_offer (
        &search->pool,
        &(SwScored){ solution->cost + sw_cost_from_probability (weight), solution->pattern });
  return get_ceiling (search);
}

static void
rank (Search *search, const SwMarks *marks, const Image *image, double most_weight)
{
  const SwGrid *grid = search->query->grid;
  SwQuery changed = *search->query;
  SwBudget budget = sw_budget_of (
      grid->n_dots <= SW_ALWAYS_RANKED_DOTS ? SW_UNLIMITED : search->budget.limit / N_SHARES,
      search->budget.monitor);

  changed.marks = *marks;
  /* With its last segment removed, clues would make it partial. */
  if (!sw_budget_spend (&search->budget, COMPILING_WORK) || sw_query_is_partial (&changed))
    return;

  g_autofree SwPlan *plan = sw_plan_new (&changed);

  if (!sw_refute_backwards (plan, &budget)) {
    g_autoptr (SwRanker) ranker = sw_ranker_new (plan);

    search->current = image;
    search->best_discount = sw_cost_from_probability (most_weight);
    sw_ranker_run (ranker, 0, get_ceiling (search), offer, search, &budget);
  }
  sw_budget_spend (&search->budget, budget.spent);
}

static void
rank_images (Search *search)
{
  for (guint i = 0; i < search->n_images; i++) {
    const SwMarks *marks = &search->images[i].marks;
    double most_weight = edit_weights[1];

    /* Two sets of marks share a solution only if both fit their sure segments together. */
    for (guint other = i; other < search->n_images; other++) {
      const SwShape both = sw_shape_union (&marks->sure, &search->images[other].marks.sure);

      most_weight += fits (marks, &both) && fits (&search->images[other].marks, &both);
    }
    rank (search, marks, &search->images[i], most_weight);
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
  return sw_find_similar_within (query, limit, TOTAL_BUDGET, monitor, error);
}

GArray *
sw_find_similar_within (const SwQuery *query, guint limit, gint64 work, const SwMonitor *monitor,
                        GError **error)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (SwSimilar));
  g_autoptr (SwPatternSet) tried = sw_pattern_set_of_tried (query, NULL);
  Search search = {
    .query = query,
    .drawn = sw_marks_get_drawn (&query->marks),
    .tried = tried,
    .pool = sw_shortlist_of (CLAMP (limit, 1, SW_MAX_LISTED)),
    .budget =
        sw_budget_of (query->grid->n_dots <= SW_ALWAYS_RANKED_DOTS ? SW_UNLIMITED : work, monitor),
  };

  if (limit > 0 && !sw_query_is_partial (query) && !sw_shape_is_empty (&search.drawn)) {
    list_images (&search);
    rank_images (&search);
    for (guint n_edits = 1; n_edits <= MAX_EDITS; n_edits++)
      rank_edits (&search, &query->marks, 0, n_edits, edit_weights[n_edits]);
  }

  sw_shortlist_sort (&search.pool, monitor);
  for (guint i = 0; i < search.pool.items->len && sw_monitor_check (monitor, NULL); i++) {
    SwSimilar similar = { .pattern = sw_shortlist_get (&search.pool, i)->pattern };
    const Image *owner = NULL;

    describe (&search, &similar, &owner);
    g_array_append_val (found, similar);
  }
  sw_shortlist_clear (&search.pool);

  return sw_monitor_check (monitor, error) ? g_steal_pointer (&found) : NULL;
}
