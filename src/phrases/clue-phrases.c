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

char *
sw_describe_clue (const SwClues *clues, SwClue clue)
{
  const guint n = sw_clue_get_info (clue)->kind == SW_VALUE_DOTS
                      ? sw_dot_set_size (sw_clues_get (clues, clue).dots)
                      : clues->prefix.length;

  if (!sw_clues_has (clues, clue))
    return NULL;

  switch (clue) {
  case SW_CLUE_START:
    return n == 1 ? g_strdup (_ ("First dot")) : g_strdup_printf (_ ("First dot: one of %u"), n);
  case SW_CLUE_END:
    return n == 1 ? g_strdup (_ ("Last dot")) : g_strdup_printf (_ ("Last dot: one of %u"), n);
  case SW_CLUE_PREFIX:
    return g_strdup_printf (ngettext ("%u opening dot", "%u opening dots", n), n);
  case SW_CLUE_USES:
    return g_strdup_printf (ngettext ("%u dot used", "%u dots used", n), n);
  case SW_CLUE_AVOIDS:
    return g_strdup_printf (ngettext ("%u dot unused", "%u dots unused", n), n);
  case SW_CLUE_ONLY:
    return g_strdup_printf (ngettext ("Only %u dot", "Only these %u dots", n), n);
  case SW_CLUE_LENGTH:
    return describe_length (clues->min_length, clues->max_length);
  case SW_CLUE_NO_KNIGHT_MOVES:
    return g_strdup (_ ("No knight moves"));
  case SW_CLUE_NO_JUMPS:
    return g_strdup (_ ("No jumps"));
  }
  g_return_val_if_reached (NULL);
}
