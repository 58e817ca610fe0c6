/* The log against a simple phone, which shares no code with it. A seeded owner tries patterns,
 * reads the screen, presses the wrong buttons, changes grids and keeps a second window open. They
 * never hide a real try, but may not know how many there were at the start. */
#include "phone/status.h"
#include "support/literals.h"

enum {
  N_OWNERS = 2000,
  N_DEEDS = 30,
  HOUR = 3600,
  DAY = 24 * HOUR,
};

typedef struct {
  gboolean is_older;
  guint count;
  gint64 locked_until;
} Phone;

typedef struct {
  GRand *rand;
  gint64 now;
  Phone phone;
  SwLog log;
  /* The same file in another window, as it was when the two were last merged. */
  SwLog other_log;
  /* Whether the log has been told enough to know the count, and the wait. */
  gboolean count_is_told;
  gboolean wait_is_told;
} Owner;

static guint
roll (Owner *owner, guint n_sides)
{
  return g_rand_int_range (owner->rand, 0, (gint32) n_sides);
}

static guint
look_up_wait (const Phone *phone)
{
  static const guint current[20] = {
    [5] = 60, 300,      900,      1800,      5400,      4 * HOUR,   12 * HOUR,  36 * HOUR,
    4 * DAY,  13 * DAY, 41 * DAY, 123 * DAY, 365 * DAY, 1095 * DAY, 3285 * DAY,
  };

  if (phone->is_older)
    return phone->count == 5 || phone->count >= 10 ? 30 : 0;
  return current[phone->count];
}

static guint
look_at_screen (const Owner *owner)
{
  return MAX (owner->phone.locked_until - owner->now, 0);
}

/* Few enough that they repeat. */
static SwPattern
think_of_pattern (Owner *owner)
{
  return SW_PATTERN (0, 1, 4, 5 + roll (owner, 4));
}

static SwPhoneStatus
get_status (const Owner *owner)
{
  return sw_log_get_status (&owner->log, owner->now);
}

static void
fail_on_phone (Owner *owner, SwLog *log)
{
  const SwPattern pattern = think_of_pattern (owner);

  if (owner->phone.count == 19)
    return;

  owner->now += look_at_screen (owner) + 1;
  owner->phone.count++;
  owner->phone.locked_until = owner->now + look_up_wait (&owner->phone);
  if (sw_log_has_begun (log) && roll (owner, 2) == 0)
    sw_log_add_failed_guess (log, &pattern, owner->now);
  else
    sw_log_add_try (log, &pattern, owner->now);
  owner->wait_is_told = owner->count_is_told;
}

static void
try_pattern (Owner *owner)
{
  fail_on_phone (owner, &owner->log);
}

static void
try_in_other_window (Owner *owner)
{
  for (guint n_left = roll (owner, 3); n_left > 0; n_left--)
    fail_on_phone (owner, &owner->other_log);
  if (roll (owner, 2) == 0) {
    sw_log_merge (&owner->log, &owner->other_log);
    sw_log_assign (&owner->other_log, &owner->log);
  } else {
    sw_log_merge (&owner->other_log, &owner->log);
    sw_log_assign (&owner->log, &owner->other_log);
  }
}

static void
read_screen (Owner *owner)
{
  const guint wait = look_at_screen (owner);

  /* The last seconds of a longer wait would pass for the older schedule's. */
  if (wait == 30 && !owner->phone.is_older)
    return;
  if (roll (owner, 3) == 0)
    sw_log_read_screen (&owner->log, (1 + roll (owner, 9)) * DAY, owner->now);
  sw_log_read_screen (&owner->log, wait, owner->now);
  owner->wait_is_told = TRUE;
  /* Only the start of a wait tells the whole count. */
  if (!owner->phone.is_older && wait > 0 && wait == look_up_wait (&owner->phone))
    owner->count_is_told = TRUE;
}

static void
give_count (Owner *owner)
{
  if (roll (owner, 3) == 0)
    sw_log_forget_count (&owner->log);
  sw_log_set_count (&owner->log, owner->phone.count, owner->now);
  owner->count_is_told = TRUE;
}

static void
press_by_mistake (Owner *owner)
{
  const SwPattern pattern = think_of_pattern (owner);
  const SwPhoneStatus before = get_status (owner);

  sw_log_add_try (&owner->log, &pattern, owner->now);
  g_assert_cmpuint (get_status (owner).n_wrong_tries, ==, before.n_wrong_tries + 1);
  sw_log_take_back (&owner->log, sw_log_get_n_entries (&owner->log) - 1);
  g_assert_cmpuint (get_status (owner).n_wrong_tries, ==, before.n_wrong_tries);
  g_assert_cmpint (get_status (owner).wait_end, ==, before.wait_end);
}

static void
recall_earlier_try (Owner *owner)
{
  const SwPattern pattern = think_of_pattern (owner);

  sw_log_add_try (&owner->log, &pattern, owner->now);
  sw_log_make_earlier (&owner->log, sw_log_get_n_entries (&owner->log) - 1);
}

static void
change_grid_and_kind (Owner *owner)
{
  sw_log_forget_patterns (&owner->log);
  sw_log_forget_patterns (&owner->other_log);
  owner->log.kind = roll (owner, SW_PHONE_OTHER + 1);
}

static void
let_time_pass (Owner *owner)
{
  owner->now += roll (owner, look_at_screen (owner) + 60);
}

static void
live (Owner *owner)
{
  static void (*const deeds[]) (Owner *) = {
    try_pattern,      try_pattern,        try_in_other_window,  read_screen,   give_count,
    press_by_mistake, recall_earlier_try, change_grid_and_kind, let_time_pass,
  };

  for (guint i = 0; i < N_DEEDS; i++) {
    deeds[roll (owner, G_N_ELEMENTS (deeds))](owner);

    const SwPhoneStatus status = get_status (owner);

    if (owner->count_is_told)
      g_assert_cmpuint (status.n_wrong_tries, >=, owner->phone.count);
    else
      g_assert_true (status.is_at_least);
    if (status.is_limit_known)
      g_assert_false (owner->phone.is_older);
    if (owner->wait_is_told && !owner->phone.is_older &&
        (status.wait_state == SW_WAIT_NONE || status.wait_state == SW_WAIT_OVER))
      g_assert_cmpuint (look_at_screen (owner), ==, 0);
  }
}

static void
test_never_behind_the_phone (void)
{
  for (guint seed = 0; seed < N_OWNERS; seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    Owner owner = { rand, .now = 1800000000 };

    owner.phone = (Phone){ .is_older = seed % 3 == 0, .count = roll (&owner, 12) };
    owner.phone.locked_until = owner.now + look_up_wait (&owner.phone);
    owner.count_is_told = owner.phone.count <= 5;
    live (&owner);
    sw_log_clear (&owner.log);
    sw_log_clear (&owner.other_log);
  }
}

/* So that the test above cannot be passed by counting far too many. */
static void
test_careful_owner_is_counted_exactly (void)
{
  static void (*const deeds[]) (Owner *) = {
    try_pattern, try_pattern, read_screen, give_count, press_by_mistake, let_time_pass,
  };

  for (guint seed = 0; seed < N_OWNERS; seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    Owner owner = { rand, .now = 1800000000 };

    owner.phone.count = roll (&owner, 5);
    give_count (&owner);
    for (guint i = 0; i < N_DEEDS; i++) {
      deeds[roll (&owner, G_N_ELEMENTS (deeds))](&owner);
      g_assert_cmpuint (get_status (&owner).n_wrong_tries, ==, owner.phone.count);
      g_assert_cmpint (get_status (&owner).wait_end, ==,
                       look_at_screen (&owner) > 0 ? owner.phone.locked_until : 0);
    }
    sw_log_clear (&owner.log);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/simulated-phone/never-behind", test_never_behind_the_phone);
  g_test_add_func ("/simulated-phone/careful-owner", test_careful_owner_is_counted_exactly);
  return g_test_run ();
}
