/* Every weight of the model that docs/recover.md describes. But for an old pattern's style, they
 * are judgements, checked only on simulated owners.
 *
 * A slip is one mistake of memory. Something remembered rightly weighs 1, so a slip of 0.03 is
 * about 30 times rarer than that. */
#pragma once

#include "core/grid.h"

/* The kinds of owner who draw each guess or shape afresh from the real pattern. */
typedef enum {
  SW_OWNER_CAREFUL,
  SW_OWNER_VAGUE,
  SW_N_OWNER_KINDS,
} SwOwnerKind;

typedef struct {
  double share;
  /* The weight of a drawing with no slip, and what the weight of each slip is multiplied by. */
  double faithful;
  double slips;
  /* Of a drawing that has nothing to do with the pattern, times its own likelihood. */
  double unrelated;
  /* Whether single dots may go wrong too in a pattern that they redraw. */
  gboolean slips_after_redrawing;
} SwOwner;

/* An owner with no shape in mind starts anywhere, and goes to any unused dot. */
typedef struct {
  double share;
  /* The weight of a dot that is no neighbour; and from the fourth dot, the chance of stopping. */
  double leap;
  double stop;
} SwWanderer;

/* What a pattern's chance is multiplied by, up to the distance `near` from a shape. The factor then
 * goes evenly to 1, at `far`. The distance is 1 less the share of the segments that both have. */
typedef struct {
  double factor;
  double near;
  double far;
} SwPull;

static const struct {
  SwOwner owners[SW_N_OWNER_KINDS];
  /* The third kind made one mistake, and draws carefully from that false memory. */
  double mistaken_share;
  /* What the ways of a lone shape gain together, times the weight of the best pattern. */
  double shape_is_right;
  /* How they chose the pattern: as the likelihood has it, or by wandering. */
  double habitual_share;
  SwWanderer wanderers[2];

  /* The whole pattern is mirrored or turned. This comes on top of any other slip. */
  double symmetries[SW_N_SYMMETRIES];

  /* The pattern, or a large part of it, is redrawn: see variants.h. */
  struct {
    double backwards;
    /* By one dot along a row or column, and any further. */
    double shifted, shifted_far;
    /* Between the size of 3×3 and a larger grid's; along one axis only; and in any other way. */
    double resized_fully, stretched, resized;
    /* For each axis whose proportions change. */
    double uneven;
    /* Where the two ends are neighbours, and where they are not. */
    double loop_restarted, path_restarted;
    /* From one end up to any dot; and between two dots. */
    double end_backwards, middle_backwards;
    double part_mirrored, part_shifted;
    /* A lighter redrawing is not combined with slips of single dots. */
    double least_edited;
  } redrawn;

  /* Single dots go wrong: see edit-table.c. One that is made up also weighs the step to it. */
  struct {
    double forgotten, forgotten_at_end, added, swapped;
    /* By a neighbour of the real dot, and by another. */
    double replaced_nearby, replaced_far;
    /* The thread is lost for a while, or for good; and then each dot that is lost or made up. */
    double detour, lost_ending, lost_dot, made_up_dot;
    /* To a neighbour in the row or column, to a diagonal one, and further, which is divided by
     * the number of dots of the grid. */
    double straight_step, diagonal_step, long_step;
    /* In a longer drawing than this, each of these slips is rarer in proportion. */
    double full_length;
  } dots;

  /* Only the look is remembered, and not the order. */
  struct {
    /* When every line is right. For a guess, that is a slip. */
    double of_shape, of_guess;
    /* For each segment of the pattern that was not drawn, and each sure one that it lacks, which
     * is divided by the number of dots of the grid. */
    double undrawn, invented;
  } look;

  /* The share of patterns that are slips of an old one. The rest are in its style, whose weights
   * are natural logarithms, fitted to pairs of patterns that one person chose. */
  struct {
    double slipped;
    /* The power of the likelihood by which those slips are chosen. */
    double by_habit;
    double same_start, same_opening, extended, same_but_turned, both_knight;
    /* For each dot more or fewer, and times the differences in the shares of each. */
    double length, diagonals, turns;
  } old;
  /* The share of patterns said to be like a letter that are in its family. */
  double in_letter_family;
  SwPull skip, liked;
  /* What a skipped pattern keeps of its chance, besides. */
  double skipped_wrongly;

  struct {
    double wrong;
    /* The chance of saying a length, by how far out it is. */
    double lengths[4];
    /* The bits that a question must gain, and how much more those of the easy topics count. */
    double least_gain, ease;
  } answers;

  /* These only choose words and pictures. */
  struct {
    double good_chance, worth_a_try;
    /* A pattern is like a drawing if it explains it this well, about two slips, and this many times
     * better than an unrelated pattern does. */
    double least_likeness, least_lead;
    /* Shapes look unlike at this distance. */
    double unlike;
  } wording;
} sw_model = {
  .owners = {
    [SW_OWNER_CAREFUL] = { .share = 0.53, .faithful = 1, .slips = 1, .unrelated = 0.1 },
    [SW_OWNER_VAGUE] = { .share = 0.42, .faithful = 0.15, .slips = 2.7, .unrelated = 0.5, .slips_after_redrawing = TRUE },
  },
  .mistaken_share = 0.05,
  .shape_is_right = 2,
  .habitual_share = 0.82,
  .wanderers = {
    { .share = 0.15, .leap = 0.012, .stop = 0.12 },
    { .share = 0.03, .leap = 1, .stop = 0.25 },
  },
  .symmetries = {
    [SW_SYMMETRY_IDENTITY] = 1,
    [SW_SYMMETRY_QUARTER_TURN] = 0.015,
    [SW_SYMMETRY_HALF_TURN] = 0.015,
    [SW_SYMMETRY_THREE_QUARTER_TURN] = 0.015,
    [SW_SYMMETRY_MIRROR_LEFT_RIGHT] = 0.06,
    [SW_SYMMETRY_MIRROR_TOP_BOTTOM] = 0.025,
    [SW_SYMMETRY_MIRROR_DIAGONAL] = 0.005,
    [SW_SYMMETRY_MIRROR_ANTIDIAGONAL] = 0.005,
  },
  .redrawn = {
    .backwards = 0.08,
    .shifted = 0.04, .shifted_far = 0.006,
    .resized_fully = 0.04, .stretched = 0.005, .resized = 0.003,
    .uneven = 0.3,
    .loop_restarted = 0.008, .path_restarted = 0.0007,
    .end_backwards = 0.0015, .middle_backwards = 0.0005,
    .part_mirrored = 0.0015, .part_shifted = 0.0005,
    .least_edited = 0.03,
  },
  .dots = {
    .forgotten = 0.03, .forgotten_at_end = 0.06, .added = 0.08, .swapped = 0.03,
    .replaced_nearby = 0.09, .replaced_far = 0.07,
    .detour = 0.008, .lost_ending = 0.05, .lost_dot = 0.6, .made_up_dot = 0.6,
    .straight_step = 0.25, .diagonal_step = 0.15, .long_step = 0.27,
    .full_length = 9,
  },
  .look = { .of_shape = 3, .of_guess = 0.03, .undrawn = 0.06, .invented = 0.27 },
  .old = {
    .slipped = 0.25, .by_habit = 0.4,
    .same_start = 1.1, .same_opening = 0.8, .extended = 2.3, .same_but_turned = 1.9,
    .both_knight = 1.3, .length = -0.3, .diagonals = -1.6, .turns = -2.4,
  },
  .in_letter_family = 0.7,
  .skip = { .factor = 0.3, .near = 0, .far = 0.6 },
  .liked = { .factor = 8, .near = 0.35, .far = 0.75 },
  .skipped_wrongly = 0.2,
  .answers = { .wrong = 0.1, .lengths = { 0.62, 0.14, 0.025, 0.012 }, .least_gain = 0.05, .ease = 1.5 },
  .wording = { .good_chance = 0.25, .worth_a_try = 0.05, .least_likeness = 1e-5, .least_lead = 2, .unlike = 0.5 },
};
