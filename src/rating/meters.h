/* Three published strength meters, as the Android Pattern Classifier (Golla, Rimkus, Aviv and
 * Dürmuth, 2019) reads them. */
#pragma once

#include "core/pattern.h"

typedef enum {
  SW_METER_SUN,
  SW_METER_SONG,
  SW_METER_ANDRIOTIS,
  SW_N_METERS,
} SwMeter;

/* NAN where a meter does not apply. */
typedef struct {
  double of[SW_N_METERS];
} SwMeterValues;

/* Song and Andriotis are for 3×3 only. */
SwMeterValues sw_meters_read (const SwGrid *grid, const SwPattern *pattern);
/* The percentage of all 389,112 patterns that score lower; NAN on other grids. The first call
 * scores them all. */
SwMeterValues sw_meters_get_percentiles (const SwGrid *grid, const SwPattern *pattern);
