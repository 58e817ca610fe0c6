/* What the window says about the answer. */
#pragma once

#include "app/model/workspace.h"

/* It owns its `char *` fields. */
typedef struct {
  char *heading;
  gboolean is_estimate;
  /* How many of the shape's ways the clues and the tries took away, or NULL. */
  char *taken_away;
  /* NULL if there is nothing to add. */
  char *note;
  /* For someone who is trying ways on a phone; otherwise NULL. */
  const char *warning;
  /* A button that may help, or NULL for both. */
  const char *remedy_label;
  const char *remedy_action;
} SwSummary;

SwSummary sw_summarize (SwWorkspace *workspace, SwWayKind list);
void sw_summary_clear (SwSummary *summary);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwSummary, sw_summary_clear)
