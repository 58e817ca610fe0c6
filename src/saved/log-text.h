/* The entries of a log as a saved file has them. Each ends with a semicolon. */
#pragma once

#include "phone/log.h"
#include "reading/dots.h"

/* Returns: (transfer full) (nullable): NULL if there is no entry. */
char *sw_write_entries (const SwLog *log);
/* Appends them to `log`. */
gboolean sw_parse_entries (const char *text, const SwDialect *dialect, SwLog *log, GError **error);
/* From 0 to `most`. */
gboolean sw_parse_amount (const char *text, guint most, guint *amount, GError **error);
