/* Standard output, standard error and the exit status. */
#pragma once

#include "core/monitor.h"
#include "reading/error.h"

#define SW_CLI_NAME "swipeways-cli"

typedef enum {
  SW_EXIT_ANSWERED,
  SW_EXIT_FAILED,
  SW_EXIT_USAGE,
} SwExitStatus;

void sw_console_init (void);
/* From here on, messages are not translated: they may become part of the output. */
void sw_console_ignore_locale (void);

/* `text` as valid UTF-8 on one line, with each character that would steer a terminal spelt out, as
 * in "\u001b". Returns: (transfer full) */
char *sw_console_make_harmless (const char *text);

/* A failed write ends the program: quietly if the pipe was closed, and otherwise with a message. */
void sw_console_print (const char *text);
/* Ends the line, prints it, and empties `line`. */
void sw_console_print_line (GString *line);
/* For text that people read: it is made harmless but for its line breaks, and converted to the
 * locale's character set. */
void sw_console_print_prose (const char *text);

/* These go to standard error, made harmless, after `position` unless that is SW_NOWHERE. */
void sw_console_note (SwTextPosition position, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* The program goes on, but will end with `status` or worse. */
void sw_console_complain (SwExitStatus status, SwTextPosition position, const char *message);

/* Shows progress if standard error is a terminal and the work takes long.
 * Returns: (transfer none) */
const SwMonitor *sw_console_get_monitor (void);

/* Flushes the output, and returns the status to exit with. */
SwExitStatus sw_console_finish (void);
G_NORETURN void sw_console_exit_with_text (const char *prose);
G_NORETURN void sw_console_exit_with_version (void);
