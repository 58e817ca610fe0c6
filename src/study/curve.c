#include "study/curve.h"

#include <math.h>

static const guint16 tries_at[SW_MAX_CURVE_POINTS] = {
  1,    2,    3,    4,    5,    6,    7,    8,    9,    10,
  12,   15,   20,   25,   30,   40,   50,   60,   80,   100,
  120,  150,  200,  250,  300,  400,  500,  600,  800,  1000,
  1200, 1500, 2000, 2500, 3000, 4000, 5000, 6000, 8000, SW_MAX_CURVE_TRIES,
};

guint
sw_curve_get_tries (guint point)
{
  return tries_at[point];
}

guint
sw_curve_find_point (guint tries)
{
  guint point = 0;

  while (point < SW_MAX_CURVE_POINTS && tries_at[point] < tries)
    point++;
  return point;
}

SwCurve
sw_curve_new (guint reach)
{
  return (SwCurve){ .n_points = sw_curve_find_point (reach + 1) };
}

void
sw_curve_add (SwCurve *curve, guint guess, double amount)
{
  for (guint point = curve->n_points; point > 0 && tries_at[point - 1] >= guess; point--)
    curve->shares[point - 1] += amount;
}

void
sw_curve_divide (SwCurve *curve, double whole)
{
  for (guint point = 0; point < curve->n_points; point++)
    curve->shares[point] = whole > 0 ? curve->shares[point] / whole : NAN;
}

double
sw_curve_get_share (const SwCurve *curve, guint tries)
{
  const guint point = sw_curve_find_point (tries);

  return point < curve->n_points ? curve->shares[point] : NAN;
}
