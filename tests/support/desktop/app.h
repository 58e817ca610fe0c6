/* Runs Swipeways inside a test program, with a fresh window for each test. */
#pragma once

#include "app/window.h"
#include "support/desktop/session.h"
#include "support/desktop/user.h"
#include "support/desktop/widgets.h"

typedef enum {
  /* 980×660 */
  SW_SCREEN_DESKTOP,
  /* 1560×900 */
  SW_SCREEN_LARGE,
  /* 360×640 */
  SW_SCREEN_PHONE,
  /* 640×360 */
  SW_SCREEN_PHONE_LANDSCAPE,
} SwScreen;

/* Starts a display with that device, and the app on it. The session must have begun. */
void sw_app_start (SwDevice device);
/* Begins the session, and does that and g_test_init(). */
void sw_app_init_tests (int *argc, char ***argv, SwDevice device);
/* The test runs between sw_app_open_window() and sw_app_close_window(). */
void sw_app_add_test (const char *path, SwScreen screen, GTestFunc test);
/* Ends the session too. Returns the exit status. */
int sw_app_run_tests (void);

void sw_app_open_window (SwScreen screen);
/* Destroys the window if it is still open, and checks that all it owned is finalized. */
void sw_app_close_window (void);

/* These return (transfer none). The window is NULL once it has gone. */
SwWindow *sw_app_get_window (void);
SwWorkspace *sw_app_get_workspace (void);
/* Solve's. */
SwDocument *sw_app_get_document (void);
const SwQuery *sw_app_get_query (void);
/* Recover's. */
SwDocument *sw_app_get_search (void);

/* Sets up what a test is not about: a square grid on which there may be more lines. */
void sw_app_ask_partial (guint side, const char *chains);
/* A query that keeps the worker busy for as long as its budget allows. */
void sw_app_ask_hard_question (void);

/* Checks the sure lines of the document and of the board, written as "0-2-4 5-8". */
void sw_app_assert_shape (const char *chains);
/* Waits for the heading, and for thumbnails that match brute force. For 3×3. */
void sw_app_expect_ways (const char *heading);
/* What the first picture shown in `widget` holds. Returns: (transfer none) */
const SwScene *sw_app_get_scene (GtkWidget *widget);
