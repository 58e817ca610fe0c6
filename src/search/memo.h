/* What a walk has learnt about the states that it has seen. */
#pragma once

#include "core/count.h"
#include "core/likelihood.h"
#include "search/budget.h"
#include "search/plan.h"

typedef enum {
  /* With the old table beside the new as it grows, 30 MiB, 120 MiB and 960 MiB at most. */
  SW_MEMO_SMALL = 1 << 19,
  SW_MEMO_BUDGETED = 1 << 21,
  SW_MEMO_LARGEST = 1 << 24,
} SwMemoSize;

typedef union __attribute__ ((packed, aligned (8))) {
  SwTally n_solutions;
  struct {
    /* A lower bound on the cost still to pay, when the state was reached from `previous`. */
    SwCost least_to_pay;
    SwDot previous;
  };
} SwMemoValue;

typedef struct SwMemoSlot SwMemoSlot;

/* Start one as { .max_slots = … }. It takes no memory until it is written to. */
typedef struct {
  SwMemoSize max_slots;
  /* Whether to tell the monitor how full it is. */
  gboolean reports_progress;
  gsize n_slots;
  gsize n_states;
  SwMemoSlot *slots;
} SwMemo;

void sw_memo_clear (SwMemo *memo);
/* Starts loading the state's slot, so that the waits for several can overlap. */
void sw_memo_prefetch (const SwMemo *memo, const SwState *state);
/* Returns: (transfer none) (nullable): valid until the next sw_memo_put(). */
const SwMemoValue *sw_memo_get (const SwMemo *memo, const SwState *state);
/* Returns FALSE if the memo is full, or the monitor cancelled its growth. */
gboolean sw_memo_put (SwMemo *memo, const SwState *state, SwMemoValue value,
                      const SwMonitor *monitor);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwMemo, sw_memo_clear)
