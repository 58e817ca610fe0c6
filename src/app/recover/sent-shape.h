/* A shape that comes from Solve has often been tried already, in all its ways. */
#pragma once

#include "app/model/runner.h"
#include "core/query.h"

/* Finds the ways of `puzzle` under `rules`, then adds it to the search, and asks whether those ways
 * failed. The owner of `runner` is the page. */
void sw_receive_shape (SwRunner *runner, const SwQuery *puzzle, SwRules rules);
