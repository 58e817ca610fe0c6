/* A shape that comes from Solve has often been tried already, in all its ways. */
#pragma once

#include "app/model/runner.h"
#include "core/query.h"

/* Finds the ways of `puzzle` under `rules`, and if it has any asks whether they failed. The owner
 * of `runner` is the page. */
void sw_ask_whether_ways_were_tried (SwRunner *runner, const SwQuery *puzzle, SwRules rules);
