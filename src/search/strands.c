/* Precedence constraints, closed by Warshall's algorithm.
 *
 * Two dots are *partners* if a move or a join names them together. Partners link up into *strands*:
 * the joins 3-4 and 4-5 make the strand 3,4,5, which every solution holds unbroken, forwards or
 * backwards. So a dot with three partners, or a ring of them, leaves no solution.
 *
 * Two things put dots in order. A strand can be drawn only one way round if a clue gives the
 * direction of one of its moves, or if it jumps over one of its own dots. And a dot outside the
 * strand that it jumps over comes before all of it, together with that dot's own strand. If the
 * closure of "comes before" puts a dot before itself, there is no solution.
 *
 * A walk would find these contradictions too, but only after trying every way of putting the strand
 * off, and on 6×6 there are too many. */
#include "search/strands.h"

/* The strand that starts at `tip`, a dot with one partner. */
static SwPattern
trace (const SwStrands *strands, SwDot tip)
{
  SwPattern strand = { 0 };
  SwDotSet seen = 0;
  SwDotSet next = sw_dot_set_of (tip);

  do {
    strand.dots[strand.length++] = sw_dot_set_first (next);
    seen |= next;
    next = strands->partners[sw_dot_set_first (next)] & ~seen;
  } while (next != 0);
  return strand;
}

/* Whether the strand may be drawn in this order. Adds the dots that it jumps over to `passed`. */
static gboolean
can_draw (const SwQuery *query, const SwPattern *strand, SwDotSet *passed)
{
  SwDotSet ahead = sw_pattern_get_dots (strand);

  for (guint i = 1; i < strand->length; i++) {
    const SwDot from = strand->dots[i - 1];
    const SwDot to = strand->dots[i];
    const SwDotSet between = sw_rules_required_dots (query->rules, query->grid, from, to);

    ahead &= ~sw_dot_set_of (from);
    if (sw_dot_set_has (query->clues.moves.to[to], from) || (between & ahead) != 0)
      return FALSE;
    *passed |= between;
  }
  return TRUE;
}

/* Sets `earlier` for the strand at `tip`, and `whole`, for each of its dots, to all of them. */
static gboolean
order_strand (SwStrands *strands, const SwQuery *query, SwDot tip, SwDotSet *whole)
{
  const SwPattern forwards = trace (strands, tip);
  const SwPattern backwards = trace (strands, sw_pattern_get_last (&forwards));
  const SwDotSet dots = sw_pattern_get_dots (&forwards);
  SwDotSet passed = 0;
  const gboolean goes_forwards = can_draw (query, &forwards, &passed);
  const gboolean goes_backwards = can_draw (query, &backwards, &passed);
  const SwPattern *strand = goes_forwards ? &forwards : &backwards;
  SwDotSet earlier = passed & ~dots;

  for (guint i = 0; i < strand->length; i++) {
    whole[strand->dots[i]] = dots;
    strands->earlier[strand->dots[i]] = earlier;
    if (goes_forwards != goes_backwards)
      earlier |= sw_dot_set_of (strand->dots[i]);
  }
  return goes_forwards || goes_backwards;
}

static gboolean
close_order (SwStrands *strands, const SwDotSet *whole)
{
  SW_FOR_EACH_DOT (dot, strands->dots) {
    if (whole[dot] == 0)
      return FALSE; /* No tip leads here, so it lies on a ring. */
    SW_FOR_EACH_DOT (passed, strands->earlier[dot] & ~whole[dot])
      strands->earlier[dot] |= whole[passed];
  }

  SW_FOR_EACH_DOT (middle, strands->dots)
    SW_FOR_EACH_DOT (dot, strands->dots)
      if (sw_dot_set_has (strands->earlier[dot], middle))
        strands->earlier[dot] |= strands->earlier[middle];

  SW_FOR_EACH_DOT (dot, strands->dots) {
    if (sw_dot_set_has (strands->earlier[dot], dot))
      return FALSE;
    strands->leading |= strands->earlier[dot];
  }
  return TRUE;
}

gboolean
sw_strands_find (SwStrands *strands, const SwQuery *query)
{
  for (guint from = 0; from < query->grid->n_dots; from++)
    SW_FOR_EACH_DOT (to, query->clues.moves.to[from] | query->clues.joins.to[from]) {
      strands->partners[from] |= sw_dot_set_of (to);
      strands->partners[to] |= sw_dot_set_of (from);
      strands->dots |= sw_dot_set_of (from) | sw_dot_set_of (to);
    }
  if (strands->dots == 0)
    return TRUE;

  SwDotSet whole[SW_MAX_DOTS] = { 0 };

  SW_FOR_EACH_DOT (dot, strands->dots)
    if (sw_dot_set_size (strands->partners[dot]) > 2)
      return FALSE;
  SW_FOR_EACH_DOT (tip, strands->dots)
    if (sw_dot_set_size (strands->partners[tip]) == 1 && whole[tip] == 0 &&
        !order_strand (strands, query, tip, whole))
      return FALSE;
  return close_order (strands, whole);
}
