/* One entry for each different pair of group and pattern, found through a hash table with linear
 * probing. The entries of a group are chained, so memory and time follow the number of different
 * pairs, even when every row has a group of its own. A GHashTable would need an allocation for
 * each key. */
#include "study/data-set.h"

enum {
  FIRST_N_SLOTS = 1024,
  NO_ENTRY = 0,
};

/* An index into `entries`, plus 1. */
typedef guint32 EntryNumber;

typedef struct {
  SwChoice choice;
  guint32 group;
  EntryNumber earlier_in_group;
} Entry;

/* With the hash at hand, probing need not fetch other entries, which would miss the cache. */
typedef struct {
  guint32 hash;
  EntryNumber number;
} Slot;

typedef struct {
  const char *name;
  guint64 n_people;
  guint n_skipped;
  EntryNumber latest;
} Group;

struct SwDataSet {
  const SwGrid *grid;
  SwRules rules;
  GArray *entries;
  /* A power of two of them, at most half in use. */
  Slot *slots;
  gsize n_slots;
  GArray *groups;
  GStringChunk *names;
  GHashTable *groups_by_name;
};

SwDataSet *
sw_data_set_new (const SwGrid *grid, SwRules rules)
{
  SwDataSet *set = g_new (SwDataSet, 1);

  *set = (SwDataSet){
    .grid = grid,
    .rules = rules,
    .entries = g_array_new (FALSE, FALSE, sizeof (Entry)),
    .slots = g_new0 (Slot, FIRST_N_SLOTS),
    .n_slots = FIRST_N_SLOTS,
    .groups = g_array_new (FALSE, FALSE, sizeof (Group)),
    .names = g_string_chunk_new (4096),
    .groups_by_name = g_hash_table_new (g_str_hash, g_str_equal),
  };
  return set;
}

void
sw_data_set_free (SwDataSet *set)
{
  g_array_unref (set->entries);
  g_free (set->slots);
  g_array_unref (set->groups);
  g_hash_table_unref (set->groups_by_name);
  g_string_chunk_free (set->names);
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

static Entry *
get_entry (const SwDataSet *set, EntryNumber number)
{
  return &g_array_index (set->entries, Entry, number - 1);
}

guint
sw_data_set_ensure_group (SwDataSet *set, const char *name)
{
  const char *key = name != NULL ? name : "";
  gpointer number = NULL;

  if (g_hash_table_lookup_extended (set->groups_by_name, key, NULL, &number))
    return GPOINTER_TO_UINT (number);

  char *own_key = g_string_chunk_insert (set->names, key);
  const Group group = { .name = name != NULL ? own_key : NULL };

  g_hash_table_insert (set->groups_by_name, own_key, GUINT_TO_POINTER (set->groups->len));
  g_array_append_val (set->groups, group);
  return set->groups->len - 1;
}

/* Fibonacci hashing, a dot at a time: the upper half of the product is the well-mixed one. */
static guint32
hash_pair (guint group, const SwPattern *pattern)
{
  const guint64 golden = G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  guint64 hash = (group + (guint64) 1) * golden;

  for (guint i = 0; i < pattern->length; i++)
    hash = (hash ^ (pattern->dots[i] + 1U)) * golden;
  return hash >> 32;
}

/* The slot that holds this pair, or the empty one where it belongs. */
static Slot *
find_slot (const SwDataSet *set, guint32 hash, guint group, const SwPattern *pattern)
{
  for (gsize place = hash;; place++) {
    Slot *slot = &set->slots[place & (set->n_slots - 1)];

    if (slot->number == NO_ENTRY)
      return slot;

    const Entry *entry = get_entry (set, slot->number);

    if (slot->hash == hash && entry->group == group &&
        sw_pattern_equal (&entry->choice.pattern, pattern))
      return slot;
  }
}

static void
double_slots (SwDataSet *set)
{
  g_autofree Slot *old_slots = set->slots;
  const gsize n_old_slots = set->n_slots;

  set->n_slots *= 2;
  set->slots = g_new0 (Slot, set->n_slots);
  for (const Slot *old = old_slots; old < old_slots + n_old_slots; old++)
    if (old->number != NO_ENTRY) {
      const Entry *entry = get_entry (set, old->number);

      *find_slot (set, old->hash, entry->group, &entry->choice.pattern) = *old;
    }
}

void
sw_data_set_add (SwDataSet *set, guint group, const SwPattern *pattern, guint64 count)
{
  if (count == 0)
    return;
  if (set->entries->len >= set->n_slots / 2)
    double_slots (set);

  const guint32 hash = hash_pair (group, pattern);
  Slot *slot = find_slot (set, hash, group, pattern);
  Group *members = get_group (set, group);

  if (slot->number == NO_ENTRY) {
    const Entry entry = { { 0, *pattern }, group, members->latest };

    g_array_append_val (set->entries, entry);
    members->latest = set->entries->len;
    *slot = (Slot){ hash, members->latest };
  }
  get_entry (set, slot->number)->choice.count += count;
  members->n_people += count;
}

void
sw_data_set_skip (SwDataSet *set, guint group)
{
  get_group (set, group)->n_skipped++;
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
    n_people += get_group (set, group)->n_people;
  return n_people;
}

guint64
sw_data_set_count_within (const SwDataSet *set, SwDotSet dots)
{
  guint64 n_people = 0;

  for (EntryNumber number = 1; number <= set->entries->len; number++) {
    const SwChoice *choice = &get_entry (set, number)->choice;

    if ((sw_pattern_get_dots (&choice->pattern) & ~dots) == 0)
      n_people += choice->count;
  }
  return n_people;
}

const char *
sw_data_set_get_group_name (const SwDataSet *set, guint group)
{
  return get_group (set, group)->name;
}

guint64
sw_data_set_get_n_people (const SwDataSet *set, guint group)
{
  return get_group (set, group)->n_people;
}

guint
sw_data_set_get_n_skipped (const SwDataSet *set, guint group)
{
  return get_group (set, group)->n_skipped;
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

  for (EntryNumber number = get_group (set, group)->latest; number != NO_ENTRY;
       number = get_entry (set, number)->earlier_in_group)
    g_ptr_array_add (choices, &get_entry (set, number)->choice);
  g_ptr_array_sort (choices, compare_choices);
  return choices;
}
