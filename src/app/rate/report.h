/* A rating, as the Rate page shows it. Emits "shape-activated", and "pattern-activated"
 * (const SwPattern *) for an improvement. */
#pragma once

#include "rating/improvements.h"
#include "rating/meters.h"

#include <adwaita.h>

#define SW_TYPE_REPORT (sw_report_get_type ())
G_DECLARE_FINAL_TYPE (SwReport, sw_report, SW, REPORT, AdwBin)

/* The rest of the report is hidden until it is shown anew. */
void sw_report_show_rating (SwReport *self, const SwGrid *grid, const SwRating *rating);
/* Keeps a reference to `improvements` (element-type SwImprovement). */
void sw_report_show_improvements (SwReport *self, const SwGrid *grid, const SwPattern *pattern,
                                  GArray *improvements);
void sw_report_show_meters (SwReport *self, const SwMeterValues *values,
                            const SwMeterValues *percentiles);
