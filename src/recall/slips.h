/* The weights of the ways in which memory goes wrong. Something remembered rightly weighs 1, so
 * 0.03 means about 30 times rarer than that. They are judgements, checked only by simulation. */
#pragma once

#include "core/grid.h"

/* The whole pattern is mirrored or turned. This comes on top of any other slip. */
static const double sw_symmetry_slips[SW_N_SYMMETRIES] = {
  [SW_SYMMETRY_IDENTITY] = 1,
  [SW_SYMMETRY_QUARTER_TURN] = 0.015,
  [SW_SYMMETRY_HALF_TURN] = 0.015,
  [SW_SYMMETRY_THREE_QUARTER_TURN] = 0.015,
  [SW_SYMMETRY_MIRROR_LEFT_RIGHT] = 0.06,
  [SW_SYMMETRY_MIRROR_TOP_BOTTOM] = 0.025,
  [SW_SYMMETRY_MIRROR_DIAGONAL] = 0.005,
  [SW_SYMMETRY_MIRROR_ANTIDIAGONAL] = 0.005,
};

/* The pattern, or a large part of it, is redrawn: see variants.h. */
static const struct {
  double backwards;
  /* By one dot along a row or column, and any further. */
  double shifted;
  double shifted_far;
  /* Between the size of 3×3 and a larger grid's; along one axis only; and in any other way. */
  double resized_fully;
  double stretched;
  double resized;
  /* For each axis whose proportions change. */
  double uneven;
  /* Where the two ends are neighbours, and where they are not. */
  double loop_restarted;
  double path_restarted;
  /* From one end up to any dot; and between two dots. */
  double end_backwards;
  double middle_backwards;
  double part_mirrored;
  double part_shifted;
} sw_redrawing_slips = {
  .backwards = 0.08,
  .shifted = 0.04,
  .shifted_far = 0.006,
  .resized_fully = 0.04,
  .stretched = 0.005,
  .resized = 0.003,
  .uneven = 0.3,
  .loop_restarted = 0.008,
  .path_restarted = 0.0007,
  .end_backwards = 0.0015,
  .middle_backwards = 0.0005,
  .part_mirrored = 0.0015,
  .part_shifted = 0.0005,
};

/* Single dots go wrong: see edit-table.h. A dot that is made up also weighs the naturalness of the
 * step to it. */
static const struct {
  double forgotten;
  double forgotten_at_end;
  double added;
  /* By a neighbour of the real dot, and by another. */
  double replaced_nearby;
  double replaced_far;
  double swapped;
  /* The thread is lost for a while, or for good. */
  double detour;
  double lost_ending;
  /* For each real dot that is lost meanwhile, and each that is made up. */
  double lost_dot;
  double made_up_dot;
  /* The naturalness of a step to a neighbour in the row or column, to a diagonal one, and further.
   */
  double straight_step;
  double diagonal_step;
  double long_step;
} sw_dot_slips = {
  .forgotten = 0.03,
  .forgotten_at_end = 0.06,
  .added = 0.08,
  .replaced_nearby = 0.09,
  .replaced_far = 0.07,
  .swapped = 0.03,
  .detour = 0.008,
  .lost_ending = 0.05,
  .lost_dot = 0.6,
  .made_up_dot = 0.6,
  .straight_step = 0.25,
  .diagonal_step = 0.15,
  .long_step = 0.03,
};

/* Only the look is remembered, and not the order. */
static const struct {
  /* When every line is right: for a shape, and for a guess. */
  double of_shape;
  double of_guess;
  /* For each segment of the pattern that was not drawn, and each sure one that it lacks. */
  double undrawn;
  double invented;
} sw_look_slips = {
  .of_shape = 3,
  .of_guess = 0.03,
  .undrawn = 0.06,
  .invented = 0.03,
};

/* How an owner chooses a pattern with no shape in mind: see wander.h. */
static const struct {
  /* Of all owners. */
  double share;
  /* At each dot, the chance of a move to one that is no neighbour; and from the fourth, of none. */
  double leap;
  double stop;
} sw_wandering = {
  .share = 0.1,
  .leap = 0.05,
  .stop = 0.12,
};

static const struct {
  /* The share of owners who chose their dots at random, and not as people mostly do. */
  double random_choice;
  /* Times its own likelihood: a guess may be an old or unrelated pattern. */
  double unrelated;
  /* The least that any pattern weighs as an explanation. */
  double least;
  /* On a large grid, the least that a lone drawing weighs, against all patterns: see trust.c. */
  double simply_right;
  /* All that is remembered comes from one false memory of the pattern. */
  double false_memory;
  /* How much of a guess's voice is taken by another that is one slip from it. */
  double echo;
  /* The weight that counts as one slip for that. A guess further off takes less. */
  double one_slip;
  /* The power to which a shape's weight is raised. Unlike a failed guess, it is often right. */
  double shape_voice;
  /* The chance that an answer is wrong. */
  double wrong_answer;
} sw_doubts = {
  .random_choice = 0.03,
  .unrelated = 0.1,
  .least = 1e-21,
  .simply_right = 0.5,
  .false_memory = 0.025,
  .echo = 0.05,
  .one_slip = 0.02,
  .shape_voice = 1.17,
  .wrong_answer = 0.1,
};
