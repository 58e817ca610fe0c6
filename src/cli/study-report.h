/* Printing studies, for people or for programs. */
#pragma once

#include "cli/command.h"
#include "study/study.h"

/* Up to SW_MAX_COMPARED_GROUPS studies, side by side. */
void sw_print_study_report (const SwTask *task, const SwStudy *studies, guint n_studies);
/* One object on one line. */
void sw_print_study_json (const SwTask *task, const SwStudy *study);
