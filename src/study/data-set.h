/* The patterns that some people chose, in groups, with how many chose each. */
#pragma once

#include "core/pattern.h"

/* A pattern, and how many people chose it. */
typedef struct {
  guint64 count;
  SwPattern pattern;
} SwChoice;

typedef struct SwDataSet SwDataSet;

/* Returns: (transfer full): a data set with no group. */
SwDataSet *sw_data_set_new (const SwGrid *grid, SwRules rules);
void sw_data_set_free (SwDataSet *set);

const SwGrid *sw_data_set_get_grid (const SwDataSet *set);
SwRules sw_data_set_get_rules (const SwDataSet *set);

/* Groups are numbered from 0, in the order in which they are first named. `name` is copied, and is
 * NULL for the one group of data that is not divided.
 * Returns: the number of the group, which is added if it is new. */
guint sw_data_set_ensure_group (SwDataSet *set, const char *name);
/* Records that `count` more people of `group` chose a legal `pattern`. A group may hold up to 10¹⁷.
 */
void sw_data_set_add (SwDataSet *set, guint group, const SwPattern *pattern, guint64 count);
/* Records that a row of `group` could not be read. */
void sw_data_set_skip (SwDataSet *set, guint group);

guint sw_data_set_get_n_groups (const SwDataSet *set);
/* In all the groups together. */
guint64 sw_data_set_count_people (const SwDataSet *set);
/* Of those, how many chose a pattern that has no dot but these. */
guint64 sw_data_set_count_within (const SwDataSet *set, SwDotSet dots);
/* Returns: (transfer none) (nullable) */
const char *sw_data_set_get_group_name (const SwDataSet *set, guint group);
guint64 sw_data_set_get_n_people (const SwDataSet *set, guint group);
guint sw_data_set_get_n_skipped (const SwDataSet *set, guint group);
/* The different patterns of a group, commonest first, and in dot order where they tie.
 * Returns: (transfer full) (element-type SwChoice): they belong to
 * `set`, and last until something is added to it. */
GPtrArray *sw_data_set_list_choices (const SwDataSet *set, guint group);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwDataSet, sw_data_set_free)
