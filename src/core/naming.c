#include "core/naming.h"

gboolean
sw_naming_fits (SwNaming naming, const SwGrid *grid)
{
  return naming != SW_NAMING_LETTERS || grid->n_dots <= 'z' - 'a' + 1;
}

SwDotName
sw_naming_name_dot (SwNaming naming, SwDot dot)
{
  const int number = naming == SW_NAMING_FROM_1 ? dot + 1 : dot;

  if (naming == SW_NAMING_LETTERS)
    return (SwDotName){ { (char) ('a' + dot) } };
  if (number < 10)
    return (SwDotName){ { (char) ('0' + number) } };
  return (SwDotName){ { (char) ('0' + number / 10), (char) ('0' + number % 10) } };
}
