/* A private desktop session for one test program: a scratch home, a session bus and a display.
 * Whatever is started here ends with the program, even if that aborts. */
#pragma once

#include <gio/gio.h>

/* Runs the main loop until `condition` holds. Fails the test if it never does. */
#define SW_WAIT_UNTIL(condition)                                                                   \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const gint64 began_ = g_get_monotonic_time ();                                                 \
    while (!(condition))                                                                           \
      sw_session_keep_waiting (began_, G_STRLOC ": " #condition);                                  \
  }                                                                                                \
  G_STMT_END

/* Call before anything reads the environment. */
void sw_session_begin (void);
/* Deletes the scratch home. */
void sw_session_end (void);

/* Returns: (transfer full): a path in the session's scratch folder, outside its home */
char *sw_session_build_path (const char *name);
/* Fails the test if it cannot. Returns: (transfer full) */
char *sw_session_read_file (const char *path);

/* Returns: (transfer none): a program that runs until the test ends */
GSubprocess *sw_session_start (GSubprocessFlags flags, const char *const *argv);
/* Starts a program and waits until it owns `name` on the session bus. */
void sw_session_start_service (const char *program, const char *name);
/* Returns: (transfer full): the next line of a program's piped output */
char *sw_session_read_line (GSubprocess *process);

/* Runs the main loop for a while, to show that something does not happen. */
void sw_session_idle (guint milliseconds);
/* Work that starts on a worker thread between these two calls delivers nothing before the second.
 * To the window it is slow work, however fast the machine is. */
void sw_session_hold_results (void);
void sw_session_release_results (void);
/* One step of SW_WAIT_UNTIL. */
void sw_session_keep_waiting (gint64 began, const char *what);
/* Sets a function that describes the state of things when a wait fails. */
void sw_session_set_reporter (void (*report) (void));
