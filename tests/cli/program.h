/* Running the real swipeways-cli. */
#pragma once

#include <gio/gio.h>

/* All zeros is a run with empty input and nothing unusual. */
typedef struct {
  /* (nullable) */
  GBytes *input;
  /* (nullable): files to use in place of the pipes. */
  const char *input_path;
  const char *output_path;
  /* (nullable): the working folder. */
  const char *folder;
  /* In bytes. */
  gsize memory_cap;
  gsize file_size_cap;
} SwRunSetup;

typedef struct {
  /* The exit status, or minus the signal that ended it. */
  int status;
  char *out;
  char *err;
} SwOutcome;

/* Returns: (transfer none) */
const char *sw_cli_get_path (void);
/* Sanitizers reserve terabytes, so under them a cap is not applied. */
gboolean sw_cli_memory_can_be_capped (void);
/* `arguments` are split as a shell would, with no expansion. */
SwOutcome sw_cli_run_with (const SwRunSetup *setup, const char *arguments);
/* `input` may be NULL. */
SwOutcome sw_cli_run (const char *arguments, const char *input);
void sw_outcome_clear (SwOutcome *outcome);

/* `err` is part of standard error, or "" if that must be empty, or NULL if it does not matter. */
void sw_cli_expect (const char *arguments, const char *input, int status, const char *out,
                    const char *err);
void sw_assert_contains (const char *text, const char *part);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwOutcome, sw_outcome_clear)
