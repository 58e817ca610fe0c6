/* Recognising files that are not text, to say what they are. */
#pragma once

#include "reading/error.h"

gboolean sw_is_image (GBytes *contents);
/* Fails on an image, a workbook, a PDF or a compressed file. */
gboolean sw_check_kind_of_file (GBytes *contents, GError **error);
