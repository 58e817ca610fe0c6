/* What the window says about the answer. */
#pragma once

#include "app/model/workspace.h"

/* It owns the fields that are not `const`. */
typedef struct {
  char *heading;
  gboolean is_estimate;
  /* How many of the shape's ways the clues and the tries took away. It may be empty. */
  GString *taken_away;
  /* Empty if there is nothing to add. */
  GString *note;
  /* For someone who is trying ways on a phone; otherwise NULL. */
  const char *warning;
  /* A button that may help, or NULL for both. */
  const char *remedy_label;
  const char *remedy_action;
} SwSummary;

SwSummary sw_summarize (SwWorkspace *workspace, SwWayKind list);
void sw_summary_clear (SwSummary *summary);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwSummary, sw_summary_clear)
