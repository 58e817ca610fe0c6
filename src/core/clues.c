#include "core/clues.h"

#include <glib/gi18n.h>
#include <string.h>

#define FIELD(kind, name) SW_VALUE_##kind, offsetof (SwClues, name)

/* clang-format off */
static const SwClueInfo table[SW_N_CLUES] = {
  [SW_CLUE_START] = { FIELD (DOTS, start), "start", "Start", N_ ("It starts on one of these") },
  [SW_CLUE_END] = { FIELD (DOTS, end), "end", "End", N_ ("It ends on one of these") },
  [SW_CLUE_PREFIX] = { FIELD (OPENING, prefix), "prefix", "Prefix",
                       N_ ("It begins with these, in order") },
  [SW_CLUE_USES] = { FIELD (DOTS, uses), "uses", "Uses", N_ ("It holds all of these") },
  [SW_CLUE_AVOIDS] = { FIELD (DOTS, avoids), "avoids", "Avoids", N_ ("It holds none of these") },
  [SW_CLUE_ONLY] = { FIELD (DOTS, only), "only", "Only", N_ ("It holds exactly these") },
  [SW_CLUE_WITHIN] = { FIELD (DOTS, within), "within", "Within",
                       N_ ("It holds no others, but perhaps not all of these") },
  [SW_CLUE_LENGTH] = { FIELD (LENGTHS, min_length), "length", NULL,
                       N_ ("It has this many dots") },
  [SW_CLUE_HEADING] = { FIELD (DIRECTIONS, heading), "heading", "Heading",
                        N_ ("Its first move goes one of these ways, such as up,down-left") },
  [SW_CLUE_MOVES] = { FIELD (MOVES, moves), "move", "Moves",
                      N_ ("It has B straight after A (repeatable)") },
  [SW_CLUE_JOINS] = { FIELD (MOVES, joins), "joins", "Joins",
                      N_ ("It has A next to B, in either order (repeatable)") },
  [SW_CLUE_NO_KNIGHT_MOVES] = { FIELD (SWITCH, no_knight_moves), "no-knight-moves", "NoKnightMoves",
                              N_ ("It keeps to rows, columns and diagonals") },
  [SW_CLUE_NO_JUMPS] = { FIELD (SWITCH, no_jumps), "no-jumps", "NoJumps",
                         N_ ("It never passes over a dot") },
  [SW_CLUE_NO_DIAGONALS] = { FIELD (SWITCH, no_diagonals), "no-diagonals", "NoDiagonals",
                             N_ ("It keeps to rows and columns") },
};
/* clang-format on */

static const gsize sizes[] = {
  [SW_VALUE_DOTS] = sizeof (SwDotSet),     [SW_VALUE_OPENING] = sizeof (SwPattern),
  [SW_VALUE_LENGTHS] = 2 * sizeof (guint), [SW_VALUE_DIRECTIONS] = sizeof (SwDirections),
  [SW_VALUE_MOVES] = sizeof (SwMoveSet),   [SW_VALUE_SWITCH] = sizeof (gboolean),
};

G_STATIC_ASSERT (offsetof (SwClues, max_length) == offsetof (SwClues, min_length) + sizeof (guint));

static const SwClues no_clues;

const SwClueInfo *
sw_clue_get_info (SwClue clue)
{
  return &table[clue];
}

static const char *
find_field (const SwClues *clues, SwClue clue)
{
  return (const char *) clues + table[clue].offset;
}

SwClueValue
sw_clues_get (const SwClues *clues, SwClue clue)
{
  SwClueValue value;

  memcpy (&value, find_field (clues, clue), sizes[table[clue].kind]);
  return value;
}

void
sw_clues_set (SwClues *clues, SwClue clue, const SwClueValue *value)
{
  memcpy ((char *) clues + table[clue].offset, value, sizes[table[clue].kind]);
}

void
sw_clues_remove (SwClues *clues, SwClue clue)
{
  memset ((char *) clues + table[clue].offset, 0, sizes[table[clue].kind]);
}

static gboolean
agree_on (const SwClues *a, const SwClues *b, SwClue clue)
{
  /* The dots past the length of an opening mean nothing. */
  if (table[clue].kind == SW_VALUE_OPENING)
    return sw_pattern_equal ((const SwPattern *) find_field (a, clue),
                             (const SwPattern *) find_field (b, clue));
  return memcmp (find_field (a, clue), find_field (b, clue), sizes[table[clue].kind]) == 0;
}

gboolean
sw_clues_has (const SwClues *clues, SwClue clue)
{
  return !agree_on (clues, &no_clues, clue);
}

gboolean
sw_clues_equal (const SwClues *a, const SwClues *b)
{
  for (SwClue clue = 0; clue < SW_N_CLUES; clue++)
    if (!agree_on (a, b, clue))
      return FALSE;
  return TRUE;
}

gboolean
sw_clues_is_empty (const SwClues *clues)
{
  return sw_clues_equal (clues, &no_clues);
}

static gboolean
are_too_few (SwDotSet dots)
{
  return dots != 0 && sw_dot_set_size (dots) < SW_MIN_PATTERN_LENGTH;
}

SwConflict
sw_clues_find_conflict (const SwClues *clues)
{
  if (are_too_few (clues->only) || are_too_few (clues->within))
    return SW_CONFLICT_TOO_FEW_DOTS;
  if (clues->max_length == 0)
    return SW_CONFLICT_NONE;
  if (clues->max_length < SW_MIN_PATTERN_LENGTH)
    return SW_CONFLICT_TOO_SHORT;
  return sw_dot_set_size (clues->only) > clues->max_length ? SW_CONFLICT_ONLY_TOO_MANY
                                                           : SW_CONFLICT_NONE;
}

void
sw_clues_toggle_move (SwClues *clues, SwClue clue, SwLine move)
{
  if (clue == SW_CLUE_JOINS)
    clues->joins.to[MIN (move.from, move.to)] ^= sw_dot_set_of (MAX (move.from, move.to));
  else
    clues->moves.to[move.from] ^= sw_dot_set_of (move.to);
}

guint
sw_move_set_size (const SwMoveSet *moves)
{
  guint size = 0;

  for (guint from = 0; from < SW_MAX_DOTS; from++)
    size += sw_dot_set_size (moves->to[from]);
  return size;
}
