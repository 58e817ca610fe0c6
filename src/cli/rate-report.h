/* A rating for people to read, in their language. */
#pragma once

#include "cli/command.h"
#include "rating/rating.h"

gboolean sw_print_rating_report (const SwTask *task, const SwRating *rating, GError **error);
