/* The share of people whose pattern is guessed, against the number of tries. */
#pragma once

#include <glib.h>

enum {
  /* A curve is kept at 1, 2, … 10, 12, 15, 20, 25, 30, 40, … 10,000 tries: ten points to each
   * power of ten, which is smooth on a logarithmic scale. */
  SW_MAX_CURVE_POINTS = 40,
  SW_MAX_CURVE_TRIES = 10000,
};

typedef struct {
  guint n_points;
  /* From 0 to 1. */
  double shares[SW_MAX_CURVE_POINTS];
} SwCurve;

/* The number of tries that a point stands for. */
guint sw_curve_get_tries (guint point);
/* The first point that stands for `tries` or more, or SW_MAX_CURVE_POINTS if none does. */
guint sw_curve_find_point (guint tries);

/* A curve of zeros, with the points up to `reach` tries. */
SwCurve sw_curve_new (guint reach);
/* Records that try number `guess` finds `amount` more, at every point from there on. */
void sw_curve_add (SwCurve *curve, guint guess, double amount);
/* Turns amounts into shares of `whole`. */
void sw_curve_divide (SwCurve *curve, double whole);
/* `tries` must be one of the points. Returns NAN beyond the curve's end. */
double sw_curve_get_share (const SwCurve *curve, guint tries);
