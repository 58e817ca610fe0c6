/* Recognising files that are not text, to say what they are. */
#pragma once

#include "reading/error.h"

gboolean sw_is_image (GBytes *contents);
/* Fails on an image, a workbook, and whatever else is plainly no text that can be read. */
gboolean sw_check_is_text (GBytes *contents, GError **error);
