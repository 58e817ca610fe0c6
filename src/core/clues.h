/* Clues: what the user knows about a pattern besides its lines.
 *
 * One table, in clues.c, describes them all. Equality, the options, the saved file and the chips
 * walk it, so they need no change for a new clue. docs/architecture.md lists what does. */
#pragma once

#include "core/direction.h"
#include "core/pattern.h"

/* A set of moves: for each dot, the dots that one leads to. No gap is filled, so 0 to 2 is a jump.
 */
typedef struct {
  SwDotSet to[SW_MAX_DOTS];
} SwMoveSet;

/* Zero, in any field, means that the clue is not given. */
typedef struct {
  SwDotSet start;
  SwDotSet end;
  SwDotSet uses;
  SwDotSet avoids;
  SwDotSet only;
  SwDotSet within;
  /* With its gaps already filled. */
  SwPattern prefix;
  guint min_length;
  guint max_length;
  SwMoveSet moves;
  /* Made in either direction, and kept from the lower dot to the higher. */
  SwMoveSet joins;
  /* Of the first move. */
  SwDirections heading;
  gboolean no_knight_moves;
  gboolean no_jumps;
  gboolean no_diagonals;
} SwClues;

/* In the order of --help and of the saved file. A switch over it has no default, so that the
 * compiler names each place that a new clue needs. */
typedef enum {
  SW_CLUE_START,
  SW_CLUE_END,
  SW_CLUE_PREFIX,
  SW_CLUE_USES,
  SW_CLUE_AVOIDS,
  SW_CLUE_ONLY,
  SW_CLUE_WITHIN,
  SW_CLUE_LENGTH,
  SW_CLUE_HEADING,
  SW_CLUE_MOVES,
  SW_CLUE_JOINS,
  SW_CLUE_NO_KNIGHT_MOVES,
  SW_CLUE_NO_JUMPS,
  SW_CLUE_NO_DIAGONALS,
} SwClue;

#define SW_N_CLUES (SW_CLUE_NO_DIAGONALS + 1)

/* Which member of SwClueValue a clue has. */
typedef enum {
  SW_VALUE_DOTS,
  SW_VALUE_OPENING,
  SW_VALUE_LENGTHS,
  SW_VALUE_DIRECTIONS,
  SW_VALUE_MOVES,
  SW_VALUE_SWITCH,
} SwValueKind;

typedef union {
  SwDotSet dots;
  SwPattern opening;
  /* The fewest dots and the most. */
  guint lengths[2];
  SwDirections directions;
  SwMoveSet moves;
  gboolean is_on;
} SwClueValue;

typedef struct {
  SwValueKind kind;
  /* Of its field in SwClues. */
  guint offset;
  /* Without the dashes. */
  const char *option;
  /* Its key in a saved file. The length has two keys, which saved-file.c names. */
  const char *key;
  /* For --help. Untranslated. */
  const char *help;
} SwClueInfo;

/* Clues that no pattern can fit, for a reason that is easy to miss. */
typedef enum {
  SW_CONFLICT_NONE,
  /* The length allows fewer dots than any pattern has. */
  SW_CONFLICT_TOO_SHORT,
  /* `only` has more dots than the length allows: the user probably meant `within`. */
  SW_CONFLICT_ONLY_TOO_MANY,
  /* `only` or `within` has fewer dots than any pattern, as it does while they are being chosen. */
  SW_CONFLICT_TOO_FEW_DOTS,
} SwConflict;

/* Returns: (transfer none): the clue's row of the table. */
const SwClueInfo *sw_clue_get_info (SwClue clue);

SwClueValue sw_clues_get (const SwClues *clues, SwClue clue);
void sw_clues_set (SwClues *clues, SwClue clue, const SwClueValue *value);
void sw_clues_remove (SwClues *clues, SwClue clue);
gboolean sw_clues_has (const SwClues *clues, SwClue clue);
gboolean sw_clues_equal (const SwClues *a, const SwClues *b);
gboolean sw_clues_is_empty (const SwClues *clues);
SwConflict sw_clues_find_conflict (const SwClues *clues);
/* Adds `move` to SW_CLUE_MOVES or SW_CLUE_JOINS, or takes it out if it is there. */
void sw_clues_toggle_move (SwClues *clues, SwClue clue, SwLine move);

guint sw_move_set_size (const SwMoveSet *moves);
