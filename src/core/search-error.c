#include "core/search-error.h"

GQuark
sw_search_error_quark (void)
{
  return g_quark_from_static_string ("sw-search-error-quark");
}
