/* For each limit, a run that passes it. The tests check the refusals and a benchmark times them. */
#pragma once

#include "cli/program.h"

typedef struct {
  const char *name;
  /* Part of the refusal. */
  const char *limit;
  char *arguments;
  /* (nullable) */
  GBytes *input;
} SwExcess;

enum {
  SW_N_EXCESSES = 10,
};

SwExcess sw_excess_new (guint index);
void sw_excess_clear (SwExcess *excess);
/* Runs it under a memory cap, and asserts that it is refused by name. */
void sw_excess_expect_refusal (const SwExcess *excess);

/* `unit` over and over, up to `size` bytes, after `start`. Returns: (transfer full) */
GBytes *sw_repeat_text (const char *start, const char *unit, gsize size);
/* A saved file of `n_tried` different patterns. Returns: (transfer full) */
GBytes *sw_saved_file_with_tried (guint n_tried);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwExcess, sw_excess_clear)
