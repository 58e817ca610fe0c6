/* A pattern drawn in characters, for reports. */
#pragma once

#include "core/pattern.h"

/* Appends whole lines. The dots are numbered from 1 in the order drawn, with arrows between. */
void sw_append_text_picture (GString *text, const SwGrid *grid, const SwPattern *pattern);
