/* Printing one study, for people or for programs. */
#pragma once

#include "cli/command.h"
#include "study/study.h"

/* Reports after the first are set apart from the one before. */
void sw_print_study_report (const SwTask *task, const SwStudy *study, gboolean is_first);
/* One object on one line. */
void sw_print_study_json (const SwTask *task, const SwStudy *study);
