/* What the user is asked before work would be lost. Each function returns (transfer none) a dialog
 * that is not yet presented, and whose response "close" means Cancel. */
#pragma once

#include "app/compat.h"
#include "app/model/saver.h"

/* The responses of these three are "discard", to go on, and "save", to save first. `to_open`
 * (nullable) is the file that would take the work's place. */
SwAlert *sw_question_of_unsaved_work (SwDocument *document, GFile *to_open);
SwAlert *sw_question_of_clearing (SwDocument *document);
SwAlert *sw_question_of_grid_change (SwDocument *document);
/* The file has changed on disk. The responses are "insist", "merge" and "save-as". */
SwAlert *sw_question_of_clash (GFile *file, SwClash clash);
/* The response is "delete". */
SwAlert *sw_question_of_deletion (GFile *file);
