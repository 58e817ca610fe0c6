/* What `recover` prints for people. */
#pragma once

#include "cli/command.h"
#include "phone/status.h"
#include "recall/recall.h"

/* The phone that the patterns are to be tried on. It owns nothing. */
typedef struct {
  SwPhoneStatus status;
  /* The moment of the status. */
  GDateTime *now;
  /* Whether nothing gave its count, so that it is taken to be just the listed tries. */
  gboolean is_count_assumed;
} SwReportedPhone;

/* `recall` is the answer to the task's query. */
void sw_print_recovery_report (const SwTask *task, const SwRecall *recall,
                               const SwReportedPhone *phone);
