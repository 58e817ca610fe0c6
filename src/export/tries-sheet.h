/* A sheet to take to a locked phone: the patterns to try next, each with a box to tick, the wait
 * before it and a line to note the time on; and then those that have failed. */
#pragma once

#include "export/picture.h"
#include "saved/work.h"

enum {
  /* The most to try on one sheet, and the most that have failed. */
  SW_MAX_SHEET_TRIES = SW_MAX_SHEET_CELLS / 2,
};

/* Of `request` it uses the format, the names, and the limit, which is from 1 to SW_MAX_SHEET_TRIES.
 * The sheet is dated `now`. Runs on any thread. Fails when cancelled, and with an SW_SEARCH_ERROR
 * if there is nothing to try. Returns: (transfer full): the contents of the file. */
GBytes *sw_export_tries (const SwWork *search, const SwPictureRequest *request, GDateTime *now,
                         const SwMonitor *monitor, GError **error);
