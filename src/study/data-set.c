/* One entry for each different pair of group and pattern, all in one hash table. The entries of a
 * group are chained, so memory and time follow the number of different pairs, even when every row
 * has a group of its own. */
#include "study/data-set.h"

enum {
  /* A million entries are slow to allocate and free one by one. */
  ENTRIES_IN_A_BLOCK = 1024,
};

typedef struct Entry {
  SwChoice choice;
  guint group;
  struct Entry *earlier_in_group;
} Entry;

typedef struct {
  SwGroup totals;
  Entry *latest;
} Group;

struct SwDataSet {
  const SwGrid *grid;
  SwRules rules;
  GHashTable *entries;
  GPtrArray *blocks;
  GArray *groups;
  GStringChunk *names;
  /* Under each spelling that has come, and under its folded form. */
  GHashTable *groups_by_name;
  GPtrArray *attempts;
};

/* Fibonacci hashing, a dot at a time: the upper half of the product is the well-mixed one. */
static guint
hash_entry (gconstpointer key)
{
  const Entry *entry = key;
  const guint64 golden = G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  guint64 hash = (entry->group + (guint64) 1) * golden;

  for (guint i = 0; i < entry->choice.pattern.length; i++)
    hash = (hash ^ (entry->choice.pattern.dots[i] + 1U)) * golden;
  return hash >> 32;
}

static gboolean
entries_equal (gconstpointer first, gconstpointer second)
{
  const Entry *a = first;
  const Entry *b = second;

  return a->group == b->group && sw_pattern_equal (&a->choice.pattern, &b->choice.pattern);
}

SwDataSet *
sw_data_set_new (const SwGrid *grid, SwRules rules)
{
  SwDataSet *set = g_new (SwDataSet, 1);

  *set = (SwDataSet){
    .grid = grid,
    .rules = rules,
    .entries = g_hash_table_new (hash_entry, entries_equal),
    .blocks = g_ptr_array_new_with_free_func (g_free),
    .groups = g_array_new (FALSE, FALSE, sizeof (Group)),
    .names = g_string_chunk_new (4096),
    .groups_by_name = g_hash_table_new (g_str_hash, g_str_equal),
  };
  return set;
}

void
sw_data_set_free (SwDataSet *set)
{
  g_hash_table_unref (set->entries);
  g_ptr_array_unref (set->blocks);
  g_array_unref (set->groups);
  g_hash_table_unref (set->groups_by_name);
  g_string_chunk_free (set->names);
  g_clear_pointer (&set->attempts, g_ptr_array_unref);
  g_free (set);
}

const SwGrid *
sw_data_set_get_grid (const SwDataSet *set)
{
  return set->grid;
}

SwRules
sw_data_set_get_rules (const SwDataSet *set)
{
  return set->rules;
}

static Group *
get_group (const SwDataSet *set, guint group)
{
  return &g_array_index (set->groups, Group, group);
}

/* Unicode's canonical caseless matching. */
static char *
fold_name (const char *name)
{
  g_autofree char *decomposed = g_utf8_normalize (name, -1, G_NORMALIZE_NFD);
  g_autofree char *folded = g_utf8_casefold (decomposed, -1);

  return g_utf8_normalize (folded, -1, G_NORMALIZE_NFD);
}

guint
sw_data_set_ensure_group (SwDataSet *set, const char *name)
{
  const char *key = name != NULL ? name : "";
  gpointer number = NULL;

  if (g_hash_table_lookup_extended (set->groups_by_name, key, NULL, &number))
    return GPOINTER_TO_UINT (number);

  g_autofree char *folded = fold_name (key);
  char *own_key = g_string_chunk_insert (set->names, key);

  if (!g_hash_table_lookup_extended (set->groups_by_name, folded, NULL, &number)) {
    const Group group = { .totals.name = name != NULL ? own_key : NULL };

    number = GUINT_TO_POINTER (set->groups->len);
    g_array_append_val (set->groups, group);
    if (!g_str_equal (folded, key))
      g_hash_table_insert (set->groups_by_name, g_string_chunk_insert (set->names, folded), number);
  }
  g_hash_table_insert (set->groups_by_name, own_key, number);
  return GPOINTER_TO_UINT (number);
}

void
sw_data_set_add (SwDataSet *set, guint group, const SwPattern *pattern, guint64 count)
{
  g_return_if_fail (group < set->groups->len);

  if (count == 0)
    return;

  Group *members = get_group (set, group);
  const Entry key = { { 0, *pattern }, group, members->latest };
  Entry *entry = g_hash_table_lookup (set->entries, &key);

  if (entry == NULL) {
    const guint place = g_hash_table_size (set->entries) % ENTRIES_IN_A_BLOCK;

    if (place == 0)
      g_ptr_array_add (set->blocks, g_new (Entry, ENTRIES_IN_A_BLOCK));
    entry = members->latest = (Entry *) set->blocks->pdata[set->blocks->len - 1] + place;
    *entry = key;
    g_hash_table_add (set->entries, entry);
  }
  entry->choice.count += count;
  members->totals.n_people += count;
}

void
sw_data_set_add_attempts (SwDataSet *set, guint group, const SwChoice *choice,
                          const SwPattern *attempts, guint n_attempts)
{
  if (set->attempts == NULL)
    set->attempts = g_ptr_array_new_with_free_func (g_free);

  g_autofree SwAttempts *made = g_malloc (sizeof (SwAttempts) + n_attempts * sizeof (SwPattern));

  *made = (SwAttempts){ group, *choice, 0 };
  for (guint i = 0; i < n_attempts; i++)
    if (attempts[i].length > 0)
      made->attempts[made->n_attempts++] = attempts[i];
  if (made->n_attempts > 0 && choice->count > 0)
    g_ptr_array_add (set->attempts, g_steal_pointer (&made));
}

const GPtrArray *
sw_data_set_get_attempts (const SwDataSet *set)
{
  return set->attempts;
}

void
sw_data_set_skip (SwDataSet *set, guint group)
{
  get_group (set, group)->totals.n_skipped++;
}

guint
sw_data_set_get_n_groups (const SwDataSet *set)
{
  return set->groups->len;
}

guint64
sw_data_set_count_people (const SwDataSet *set)
{
  guint64 n_people = 0;

  for (guint group = 0; group < set->groups->len; group++)
    n_people += get_group (set, group)->totals.n_people;
  return n_people;
}

guint64
sw_data_set_count_within (const SwDataSet *set, SwDotSet dots)
{
  guint64 n_people = 0;

  for (guint group = 0; group < set->groups->len; group++)
    for (const Entry *entry = get_group (set, group)->latest; entry != NULL;
         entry = entry->earlier_in_group)
      if ((sw_pattern_get_dots (&entry->choice.pattern) & ~dots) == 0)
        n_people += entry->choice.count;
  return n_people;
}

const SwGroup *
sw_data_set_get_group (const SwDataSet *set, guint group)
{
  return &get_group (set, group)->totals;
}

static int
compare_choices (gconstpointer first, gconstpointer second)
{
  const SwChoice *a = *(const SwChoice *const *) first;
  const SwChoice *b = *(const SwChoice *const *) second;

  if (a->count != b->count)
    return a->count > b->count ? -1 : 1;
  return sw_pattern_compare (&a->pattern, &b->pattern);
}

GPtrArray *
sw_data_set_list_choices (const SwDataSet *set, guint group)
{
  GPtrArray *choices = g_ptr_array_new ();

  for (Entry *entry = get_group (set, group)->latest; entry != NULL;
       entry = entry->earlier_in_group)
    g_ptr_array_add (choices, &entry->choice);
  g_ptr_array_sort (choices, compare_choices);
  return choices;
}
