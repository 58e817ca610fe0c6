#include "core/search-error.h"

G_DEFINE_QUARK (SwSearchError, sw_search_error)
