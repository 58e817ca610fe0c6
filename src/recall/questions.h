/* Sums over weighted patterns: the heat of dots and segments, and the best question to ask. */
#pragma once

#include "recall/orbit.h"
#include "recall/recall.h"

typedef struct SwSurvey SwSurvey;

/* Borrows `symmetries`. Returns: (transfer full): free with g_free(). */
SwSurvey *sw_survey_new (const SwSymmetries *symmetries);
/* Counts each image of `orbit` with its weight, on any one scale. */
void sw_survey_add (SwSurvey *survey, const SwOrbit *orbit, const SwLanes *weights);

double sw_survey_get_total (const SwSurvey *survey);
/* These two need a total above 0. */
void sw_survey_find_heat (const SwSurvey *survey, SwHeat *heat);
/* Returns FALSE if no question that `memory` leaves unanswered is worth asking. */
gboolean sw_survey_choose_question (const SwSurvey *survey, const SwMemory *memory,
                                    SwQuestion *question);
