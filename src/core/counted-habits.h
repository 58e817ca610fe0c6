/* What was counted in the patterns that people chose on 3×3. data/habits.inc has the figures and
 * the credit for them. */
#pragma once

#include "core/pattern.h"

enum {
  SW_COUNTED_SIDE = 3,
  SW_COUNTED_DOTS = SW_COUNTED_SIDE * SW_COUNTED_SIDE,
  /* The patterns that two or more people chose, and those of them that are counted well enough to
   * show one by one. */
  SW_N_COUNTED_REPEATED = 314,
  SW_N_COUNTED_COMMON = 30,
  /* A move goes from two rows up to two down, and likewise across. */
  SW_LONGEST_COUNTED_MOVE = SW_COUNTED_SIDE - 1,
  SW_COUNTED_MOVE_SIZES = 2 * SW_LONGEST_COUNTED_MOVE + 1,
  /* 0°, 45°, 90°, 135° and 180°. */
  SW_N_TURNS = 5,
};

/* How often a choice was taken, and how often it could have been. */
typedef struct {
  guint taken;
  guint legal;
} SwChoiceCount;

typedef struct {
  guint n_patterns;
  guint first_dot[SW_COUNTED_DOTS];
  guint last_dot[SW_COUNTED_DOTS];
  guint length[SW_COUNTED_DOTS + 1];
  /* [SW_LONGEST_COUNTED_MOVE + rows down][SW_LONGEST_COUNTED_MOVE + columns right] */
  SwChoiceCount moves[SW_COUNTED_MOVE_SIZES][SW_COUNTED_MOVE_SIZES];
  /* Indexed by sw_measure_turn(). */
  SwChoiceCount turns[SW_N_TURNS];
  guint first_move[SW_COUNTED_DOTS][SW_COUNTED_DOTS];
  guint triples[SW_COUNTED_DOTS][SW_COUNTED_DOTS][SW_COUNTED_DOTS];
  /* Commonest first. */
  struct {
    const char *dots;
    guint count;
  } common[SW_N_COUNTED_REPEATED];
} SwCountedHabits;

extern const SwCountedHabits sw_counted_habits;

/* The pattern of `common[index]`. */
SwPattern sw_counted_habits_get_common (guint index);
/* `count` as a share of all the counted patterns. */
double sw_counted_habits_get_share (guint count);
/* The dot of 3×3 that stands for `dot`: the same corner, the same edge, or the middle. */
SwDot sw_find_counted_dot (const SwGrid *grid, SwDot dot);
/* The change of direction at `last`, to the nearest 45°: 0 for straight on, 4 for straight back. */
guint sw_measure_turn (const SwGrid *grid, SwDot previous, SwDot last, SwDot next);
