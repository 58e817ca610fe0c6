/* The patterns that some people chose, in groups, with how many chose each. */
#pragma once

#include "core/pattern.h"

/* A pattern, and how many people chose it. */
typedef struct {
  guint64 count;
  SwPattern pattern;
} SwChoice;

/* The later attempts, in order, of `choice.count` people to draw their pattern again. */
typedef struct {
  guint group;
  SwChoice choice;
  guint n_attempts;
  SwPattern attempts[];
} SwAttempts;

typedef struct {
  /* (nullable) */
  const char *name;
  guint64 n_people;
  guint n_skipped;
} SwGroup;

typedef struct SwDataSet SwDataSet;

/* Returns: (transfer full): a data set with no group. */
SwDataSet *sw_data_set_new (const SwGrid *grid, SwRules rules);
void sw_data_set_free (SwDataSet *set);

const SwGrid *sw_data_set_get_grid (const SwDataSet *set);
SwRules sw_data_set_get_rules (const SwDataSet *set);

/* Groups are numbered from 0, in the order in which they are first named. `name` is UTF-8, is
 * copied, and is NULL for the one group of data that is not divided. Names that differ only in
 * letter case or normal form are one group, under the first spelling. Returns: the number of the
 * group, which is added if it is new. */
guint sw_data_set_ensure_group (SwDataSet *set, const char *name);
/* Records that `count` more people of `group` chose a legal `pattern`. A group may hold up to 10¹⁷.
 */
void sw_data_set_add (SwDataSet *set, guint group, const SwPattern *pattern, guint64 count);
/* Records the legal `attempts` of such people, less any of length 0. Even if that leaves none, the
 * set has attempts from now on. */
void sw_data_set_add_attempts (SwDataSet *set, guint group, const SwChoice *choice,
                               const SwPattern *attempts, guint n_attempts);
/* Records that a row of `group` could not be read. */
void sw_data_set_skip (SwDataSet *set, guint group);

guint sw_data_set_get_n_groups (const SwDataSet *set);
/* In all the groups together. */
guint64 sw_data_set_count_people (const SwDataSet *set);
/* Of those, how many chose a pattern that has no dot but these. */
guint64 sw_data_set_count_within (const SwDataSet *set, SwDotSet dots);
/* Returns: (transfer none): lasts until a group is added, and its name as long as `set`. */
const SwGroup *sw_data_set_get_group (const SwDataSet *set, guint group);
/* Returns: (transfer none) (nullable) (element-type SwAttempts): of those who made any. */
const GPtrArray *sw_data_set_get_attempts (const SwDataSet *set);
/* The different patterns of a group, commonest first, and in dot order where they tie.
 * Returns: (transfer full) (element-type SwChoice): they belong to `set`. */
GPtrArray *sw_data_set_list_choices (const SwDataSet *set, guint group);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwDataSet, sw_data_set_free)
