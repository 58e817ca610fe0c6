/* What the window says about the answer. */
#pragma once

#include "app/model/workspace.h"

/* It owns the fields that are not `const`. Any text is empty while there is nothing to say. */
typedef struct {
  char *heading;
  gboolean is_estimate;
  /* What the count means for the lock; or why there is no way. */
  GString *finding;
  /* Small print: what is uncertain or missing, and how the ways are ordered. */
  GString *caveats;
  GString *order;
  /* A button that may help, or NULL for both. */
  const char *remedy_label;
  const char *remedy_action;
} SwSummary;

SwSummary sw_summarize (SwWorkspace *workspace);
void sw_summary_clear (SwSummary *summary);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwSummary, sw_summary_clear)
