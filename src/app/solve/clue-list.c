#include "app/solve/clue-list.h"

#include "phrases/clue-phrases.h"

#include <glib/gi18n.h>

char *
sw_chip_describe (SwChip chip, const SwQuery *query)
{
  const SwClue clue = (SwClue) chip;
  const gboolean neighbours_only = query->clues.no_knight_moves && query->clues.no_jumps;

  if (chip == SW_CHIP_PARTIAL)
    return query->partial ? g_strdup (_ ("There may be more lines")) : NULL;
  if (chip == SW_CHIP_NEIGHBOURS)
    return neighbours_only ? g_strdup (_ ("Neighbouring dots only")) : NULL;
  if (chip == SW_CHIP_RULES)
    return query->rules == SW_RULES_LINEAGE ? g_strdup (_ ("LineageOS’s rules")) : NULL;
  if (neighbours_only && (clue == SW_CLUE_NO_KNIGHT_MOVES || clue == SW_CLUE_NO_JUMPS))
    return NULL;
  return sw_describe_clue (&query->clues, clue);
}

void
sw_chip_remove (SwChip chip, SwQuery *query)
{
  if (chip == SW_CHIP_PARTIAL)
    query->partial = FALSE;
  else if (chip == SW_CHIP_NEIGHBOURS)
    query->clues.no_knight_moves = query->clues.no_jumps = FALSE;
  else if (chip == SW_CHIP_RULES)
    query->rules = SW_RULES_STRICT;
  else
    sw_clues_remove (&query->clues, (SwClue) chip);
}

/* Taking a dot out of the opening takes those after it too. */
static void
toggle_opening_dot (SwQuery *query, SwDot dot)
{
  SwPattern *prefix = &query->clues.prefix;

  if (sw_pattern_extend (prefix, query->grid, query->rules, dot))
    return;

  while (prefix->dots[--prefix->length] != dot)
    continue;
}

void
sw_clue_toggle_dot (SwClue clue, SwQuery *query, SwDot dot)
{
  SwClues *clues = &query->clues;
  SwClueValue value = sw_clues_get (clues, clue);

  if (clue == SW_CLUE_PREFIX) {
    toggle_opening_dot (query, dot);
    return;
  }

  value.dots ^= sw_dot_set_of (dot);
  sw_clues_set (clues, clue, &value);
  /* Nobody means a dot to be both: the later press is a correction. */
  if (clue == SW_CLUE_USES)
    clues->avoids &= ~sw_dot_set_of (dot);
  else if (clue == SW_CLUE_AVOIDS)
    clues->uses &= ~sw_dot_set_of (dot);
}
