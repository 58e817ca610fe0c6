#include "app/model/readings.h"

gboolean
sw_readings_make (SwReadings *readings, GBytes *text, const SwGrid *grid, SwNaming usual,
                  GError **error)
{
  const SwNaming from_1 = SW_NAMING_FROM_1;
  SwShapeReading plain;
  SwShapeReading other;

  if (!sw_read_shape_text (text, grid, NULL, &plain, &readings->position, error))
    return FALSE;

  const gboolean other_fits =
      plain.fits_from_1 && (plain.naming_is_ambiguous || usual == from_1) &&
      sw_read_shape_text (text, grid, &from_1, &other, &readings->position, NULL);
  const gboolean other_leads = other_fits && usual == from_1;

  readings->n_readings = other_fits && plain.naming_is_ambiguous ? 2 : 1;
  readings->of[0] = other_leads ? other : plain;
  if (readings->n_readings == 2)
    readings->of[1] = other_leads ? plain : other;

  return TRUE;
}
