#include "app/solve/clue-list.h"

#include <glib/gi18n.h>

/* NULL for a clue that is not a set of dots. */
static SwDotSet *
find_dots (SwClues *clues, SwClue clue)
{
  SwDotSet *const sets[SW_N_CLUES] = {
    [SW_CLUE_FIRST] = &clues->start,   [SW_CLUE_LAST] = &clues->end,  [SW_CLUE_USED] = &clues->uses,
    [SW_CLUE_UNUSED] = &clues->avoids, [SW_CLUE_ONLY] = &clues->only,
  };

  return sets[clue];
}

static char *
describe_dots (SwClue clue, guint n)
{
  if (n == 0)
    return NULL;

  switch (clue) {
  case SW_CLUE_FIRST:
    return n == 1 ? g_strdup (_ ("First dot")) : g_strdup_printf (_ ("First dot: one of %u"), n);
  case SW_CLUE_LAST:
    return n == 1 ? g_strdup (_ ("Last dot")) : g_strdup_printf (_ ("Last dot: one of %u"), n);
  case SW_CLUE_OPENING:
    return g_strdup_printf (ngettext ("%u opening dot", "%u opening dots", n), n);
  case SW_CLUE_USED:
    return g_strdup_printf (ngettext ("%u dot used", "%u dots used", n), n);
  case SW_CLUE_UNUSED:
    return g_strdup_printf (ngettext ("%u dot unused", "%u dots unused", n), n);
  default:
    return g_strdup_printf (ngettext ("Only %u dot", "Only these %u dots", n), n);
  }
}

static char *
describe_length (guint fewest, guint most)
{
  if (fewest == 0 && most == 0)
    return NULL;
  if (most == 0)
    return g_strdup_printf (ngettext ("At least %u dot", "At least %u dots", fewest), fewest);

  fewest = MAX (fewest, SW_MIN_PATTERN_LENGTH);
  if (fewest == most)
    return g_strdup_printf (ngettext ("%u dot", "%u dots", most), most);
  return g_strdup_printf (ngettext ("%u to %u dot", "%u to %u dots", most), fewest, most);
}

static char *
describe_if (gboolean given, const char *words)
{
  return given ? g_strdup (words) : NULL;
}

char *
sw_clue_describe (SwClue clue, const SwQuery *query)
{
  SwClues clues = query->clues;
  const gboolean neighbours_only = clues.no_knight_moves && clues.no_jumps;

  switch (clue) {
  case SW_CLUE_PARTIAL:
    return describe_if (query->partial, _ ("There may be more lines"));
  case SW_CLUE_OPENING:
    return describe_dots (clue, clues.prefix.length);
  case SW_CLUE_LENGTH:
    return describe_length (clues.min_length, clues.max_length);
  case SW_CLUE_NEIGHBOURS:
    return describe_if (neighbours_only, _ ("Neighbouring dots only"));
  case SW_CLUE_NO_KNIGHT_MOVES:
    return describe_if (clues.no_knight_moves && !neighbours_only, _ ("No knight moves"));
  case SW_CLUE_NO_JUMPS:
    return describe_if (clues.no_jumps && !neighbours_only, _ ("No jumps"));
  case SW_CLUE_RULES:
    return describe_if (query->rules == SW_RULES_LINEAGE, _ ("LineageOS’s rules"));
  default:
    return describe_dots (clue, sw_dot_set_size (*find_dots (&clues, clue)));
  }
}

void
sw_clue_remove (SwClue clue, SwQuery *query)
{
  SwClues *clues = &query->clues;

  switch (clue) {
  case SW_CLUE_PARTIAL:
    query->partial = FALSE;
    break;
  case SW_CLUE_OPENING:
    clues->prefix.length = 0;
    break;
  case SW_CLUE_LENGTH:
    clues->min_length = clues->max_length = 0;
    break;
  case SW_CLUE_NEIGHBOURS:
  case SW_CLUE_NO_KNIGHT_MOVES:
  case SW_CLUE_NO_JUMPS:
    clues->no_knight_moves = clues->no_jumps = FALSE;
    break;
  case SW_CLUE_RULES:
    query->rules = SW_RULES_STRICT;
    break;
  default:
    *find_dots (clues, clue) = 0;
  }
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

  if (clue == SW_CLUE_OPENING) {
    toggle_opening_dot (query, dot);
    return;
  }

  *find_dots (clues, clue) ^= sw_dot_set_of (dot);
  /* Nobody means a dot to be both: the later press is a correction. */
  if (clue == SW_CLUE_USED)
    clues->avoids &= ~sw_dot_set_of (dot);
  else if (clue == SW_CLUE_UNUSED)
    clues->uses &= ~sw_dot_set_of (dot);
}
