#include "study/recollection.h"

const guint sw_recovery_limits[SW_N_RECOVERY_LIMITS] = { 5, 20 };

/* Threads take people in turn, and each writes only the ranks of those that it took. */
typedef struct {
  const SwDataSet *set;
  const GPtrArray *people;
  SwMonitor quiet;
  int next;
  /* Where Recover lists each person's pattern, from 1, or 0 if it does not. */
  guint *ranks;
} Work;

static guint
find_rank (const Work *work, const SwAttempts *person)
{
  const SwPattern *pattern = &person->choice.pattern;
  g_auto (SwQuery) query =
      sw_query_on_grid (sw_data_set_get_grid (work->set), sw_data_set_get_rules (work->set));

  for (guint i = 0; i < person->n_attempts; i++)
    if (!sw_pattern_equal (&person->attempts[i], pattern)) {
      sw_memory_add_guess (&query.memory, &person->attempts[i]);
      sw_query_add_tried (&query, &person->attempts[i]);
    }
  if (sw_memory_is_empty (&query.memory))
    return 0;

  g_autoptr (SwRecall) recall =
      sw_recall (&query, sw_recovery_limits[SW_N_RECOVERY_LIMITS - 1], &work->quiet, NULL);

  for (guint i = 0; recall != NULL && i < recall->candidates->len; i++)
    if (sw_pattern_equal (&sw_recall_get_candidate (recall, i)->pattern, pattern))
      return i + 1;
  return 0;
}

static void
rank_people (Work *work, const SwMonitor *monitor)
{
  for (guint i; (i = g_atomic_int_add (&work->next, 1)) < work->people->len &&
                sw_monitor_check (&work->quiet, NULL);) {
    sw_monitor_report (monitor, (double) i / work->people->len);
    work->ranks[i] = find_rank (work, work->people->pdata[i]);
  }
}

static gpointer
help_to_rank (gpointer work)
{
  rank_people (work, NULL);
  return NULL;
}

static void
add_person (SwRecollection *sums, const SwDataSet *set, const SwAttempts *person, guint rank)
{
  const SwPattern *pattern = &person->choice.pattern;
  const guint64 count = person->choice.count;
  guint n_wrong = 0;

  for (guint i = 0; i < person->n_attempts; i++)
    if (!sw_pattern_equal (&person->attempts[i], pattern)) {
      n_wrong++;
      sums->slips[sw_find_difference (sw_data_set_get_grid (set), sw_data_set_get_rules (set),
                                      pattern, &person->attempts[i])] += count;
    }
  sums->n_wrong_attempts += n_wrong * count;
  sums->n_people += count;
  sums->n_right_at_first += sw_pattern_equal (&person->attempts[0], pattern) ? count : 0;
  sums->n_right_at_any += n_wrong < person->n_attempts ? count : 0;
  sums->n_with_wrong_attempt += n_wrong > 0 ? count : 0;
  for (guint i = 0; i < SW_N_RECOVERY_LIMITS; i++)
    sums->n_recovered[i] += rank > 0 && rank <= sw_recovery_limits[i] ? count : 0;
}

SwRecollection *
sw_recollections_find (const SwDataSet *set, const SwMonitor *monitor, GError **error)
{
  const GPtrArray *people = sw_data_set_get_attempts (set);

  g_return_val_if_fail (people != NULL, NULL);

  g_autofree guint *ranks = g_new0 (guint, people->len + 1);
  g_autoptr (GPtrArray) helpers = g_ptr_array_new ();
  Work work = { set, people, sw_monitor_get_quiet (monitor), 0, ranks };

  for (guint i = 1; i < MIN (g_get_num_processors (), people->len); i++) {
    /* A thread that cannot start leaves its share to the others. */
    GThread *helper = g_thread_try_new ("recollection", help_to_rank, &work, NULL);

    if (helper != NULL)
      g_ptr_array_add (helpers, helper);
  }
  rank_people (&work, monitor);
  for (guint i = 0; i < helpers->len; i++)
    g_thread_join (helpers->pdata[i]);
  if (!sw_monitor_check (monitor, error))
    return NULL;

  SwRecollection *recollections = g_new0 (SwRecollection, sw_data_set_get_n_groups (set) + 1);

  for (guint i = 0; i < people->len; i++) {
    const SwAttempts *person = people->pdata[i];

    add_person (&recollections[person->group], set, person, ranks[i]);
  }
  return recollections;
}
