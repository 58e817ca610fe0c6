#include "phrases/clue-phrases.h"

#include <glib/gi18n.h>

static char *
describe_length (guint fewest, guint most)
{
  if (most == 0)
    return g_strdup_printf (ngettext ("At least %u dot", "At least %u dots", fewest), fewest);

  fewest = MAX (fewest, SW_MIN_PATTERN_LENGTH);
  if (fewest == most)
    return g_strdup_printf (ngettext ("%u dot", "%u dots", most), most);
  return g_strdup_printf (ngettext ("%u to %u dot", "%u to %u dots", most), fewest, most);
}

const char *
sw_describe_direction (SwDirection direction)
{
  static const char *const names[SW_N_DIRECTIONS] = {
    [SW_DIRECTION_UP] = NC_ ("direction of a move", "Up"),
    [SW_DIRECTION_DOWN] = NC_ ("direction of a move", "Down"),
    [SW_DIRECTION_LEFT] = NC_ ("direction of a move", "Left"),
    [SW_DIRECTION_RIGHT] = NC_ ("direction of a move", "Right"),
    [SW_DIRECTION_UP_LEFT] = NC_ ("direction of a move", "Up and left"),
    [SW_DIRECTION_UP_RIGHT] = NC_ ("direction of a move", "Up and right"),
    [SW_DIRECTION_DOWN_LEFT] = NC_ ("direction of a move", "Down and left"),
    [SW_DIRECTION_DOWN_RIGHT] = NC_ ("direction of a move", "Down and right"),
  };

  return g_dpgettext2 (NULL, "direction of a move", names[direction]);
}

static char *
describe_heading (SwDirections heading)
{
  static const char *const arrows[SW_N_DIRECTIONS] = { "↑", "↓", "←", "→", "↖", "↗", "↙", "↘" };
  g_autoptr (GString) list = g_string_new (NULL);

  for (SwDirection direction = 0; direction < SW_N_DIRECTIONS; direction++)
    if (sw_directions_has (heading, direction))
      g_string_append_printf (list, "%s%s", list->len > 0 ? " " : "", arrows[direction]);
  /* Translators: %s is one or more arrows, of which any may be right. */
  return g_strdup_printf (_ ("First move: %s"), list->str);
}

/* How many dots or moves the clue names. */
static guint
count_items (const SwClues *clues, SwClue clue)
{
  const SwClueValue value = sw_clues_get (clues, clue);
  const SwValueKind kind = sw_clue_get_info (clue)->kind;

  if (kind == SW_VALUE_MOVES)
    return sw_move_set_size (&value.moves);
  if (kind == SW_VALUE_OPENING)
    return value.opening.length;
  return kind == SW_VALUE_DOTS ? sw_dot_set_size (value.dots) : 0;
}

char *
sw_describe_clue (const SwClues *clues, SwClue clue)
{
  const guint n = count_items (clues, clue);

  if (!sw_clues_has (clues, clue))
    return NULL;

  switch (clue) {
  case SW_CLUE_START:
    /* Translators: a clue about the dot that a pattern starts on. */
    return n == 1 ? g_strdup (_ ("First dot")) : g_strdup_printf (_ ("First dot: one of %u"), n);
  case SW_CLUE_END:
    /* Translators: a clue about the dot that a pattern ends on. */
    return n == 1 ? g_strdup (_ ("Last dot")) : g_strdup_printf (_ ("Last dot: one of %u"), n);
  case SW_CLUE_PREFIX:
    /* Translators: the first dots of a pattern, known in order. */
    return g_strdup_printf (ngettext ("%u opening dot", "%u opening dots", n), n);
  case SW_CLUE_USES:
    return g_strdup_printf (ngettext ("Includes %u dot", "Includes %u dots", n), n);
  case SW_CLUE_AVOIDS:
    return g_strdup_printf (ngettext ("Leaves out %u dot", "Leaves out %u dots", n), n);
  case SW_CLUE_ONLY:
    return g_strdup_printf (ngettext ("Exactly %u chosen dot", "Exactly these %u dots", n), n);
  case SW_CLUE_WITHIN:
    return g_strdup_printf (ngettext ("In an area of %u dot", "In an area of %u dots", n), n);
  case SW_CLUE_HEADING:
    return describe_heading (clues->heading);
  case SW_CLUE_MOVES:
    /* Translators: a move goes from one dot straight to the next, in a known direction. */
    return g_strdup_printf (ngettext ("%u known move", "%u known moves", n), n);
  case SW_CLUE_JOINS:
    /* Translators: two dots that come one after the other, in either order. */
    return g_strdup_printf (ngettext ("%u joined pair", "%u joined pairs", n), n);
  case SW_CLUE_LENGTH:
    return describe_length (clues->min_length, clues->max_length);
  case SW_CLUE_NO_KNIGHT_MOVES:
    /* Translators: a knight move slants, but not at 45°, like the knight's in chess. */
    return g_strdup (_ ("No knight moves"));
  case SW_CLUE_NO_JUMPS:
    /* Translators: a jump is a move that passes over a dot. */
    return g_strdup (_ ("No jumps"));
  case SW_CLUE_NO_DIAGONALS:
    return g_strdup (_ ("No diagonals"));
  }
  g_return_val_if_reached (NULL);
}

char *
sw_blame_clues (const SwClues *clues, SwClueSet at_fault)
{
  g_return_val_if_fail (clues != NULL && at_fault != 0, NULL);

  g_autoptr (GString) list = g_string_new (NULL);
  guint n_clues = 0;

  for (SwClue clue = 0; clue < SW_N_CLUES; clue++) {
    if (!sw_clue_set_has (at_fault, clue))
      continue;

    g_autofree char *words = sw_describe_clue (clues, clue);

    if (n_clues++ > 0)
      /* Translators: it parts the clues in a list. */
      g_string_append (list, C_ ("list separator", ", "));
    /* Translators: the quotation marks round the name of a clue. */
    g_string_append_printf (list, C_ ("clue", "“%s”"), words);
  }

  if (n_clues == 1)
    /* Translators: %s is the name of a clue, in quotation marks. */
    return g_strdup_printf (_ ("The clue %s rules out every way."), list->str);
  /* Translators: %s is a list of two or more clues. */
  return g_strdup_printf (_ ("Together, these clues rule out every way: %s."), list->str);
}

char *
sw_explain_conflict (const SwClues *clues)
{
  const guint n_only = sw_dot_set_size (clues->only);

  switch (sw_clues_find_conflict (clues)) {
  case SW_CONFLICT_TOO_SHORT:
    return g_strdup (_ ("A pattern has at least four dots, so none is that short."));
  case SW_CONFLICT_ONLY_TOO_MANY:
    return g_strdup_printf (
        ngettext ("The pattern has to use all %u chosen dot, but its length allows at most %u.",
                  "The pattern has to use all %u chosen dots, but its length allows at most %u.",
                  n_only),
        n_only, clues->max_length);
  case SW_CONFLICT_TOO_FEW_DOTS:
    return g_strdup (_ ("A pattern needs at least four dots, so choose more."));
  case SW_CONFLICT_NONE:
    break;
  }
  return NULL;
}
