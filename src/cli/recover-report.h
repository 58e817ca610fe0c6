/* What `recover` prints for people. */
#pragma once

#include "cli/command.h"
#include "recall/recall.h"

/* `recall` is the answer to the task's query, and has a candidate. */
void sw_print_recovery_report (const SwTask *task, const SwRecall *recall);
