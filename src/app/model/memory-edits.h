/* What the owner says on Recover, as edits of a query. What they are sure of becomes a clue, which
 * rules patterns out. What they only think becomes an answer, which makes patterns less likely. */
#pragma once

#include "core/query.h"

/* A reply about one topic, with all that was pressed for it. */
typedef struct {
  SwTopic topic;
  SwReply reply;
  /* Where it starts or ends, or the dots that a yes or no is about. */
  SwDotSet dots;
  /* The lines that a yes or no is about. */
  SwShape segments;
  SwDirections directions;
  /* One bit for each number of dots that it may have. */
  guint64 lengths;
} SwDetail;

/* Returns FALSE if it `is_sure` but no clue says just that, so that it became an answer. */
gboolean sw_query_add_detail (SwQuery *query, const SwDetail *detail, gboolean is_sure);
/* `part` has two dots or more. It `is_opening` if the pattern starts with it. */
void sw_query_add_part (SwQuery *query, const SwPattern *part, gboolean is_opening,
                        gboolean is_sure);
/* The shape of `puzzle`, on the same grid, replaces any other. Its clues replace those of their
 * kinds. */
void sw_query_take_shape (SwQuery *query, const SwQuery *puzzle);
