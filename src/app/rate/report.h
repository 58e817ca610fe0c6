/* A rating, as the Rate page shows it. Its rows set off the page's actions: rate.show-ways and
 * rate.suggest. */
#pragma once

#include "rating/rating.h"

#include <adwaita.h>

#define SW_TYPE_REPORT (sw_report_get_type ())
G_DECLARE_FINAL_TYPE (SwReport, sw_report, SW, REPORT, AdwBin)

void sw_report_show_rating (SwReport *self, const SwGrid *grid, const SwRating *rating);
