#include "rating/traits.h"
#include "recall/orbit.h"
#include "recall/variants.h"

typedef struct {
  const SwGrid *grid;
  SwRules rules;
  /* (element-type SwPattern) */
  GArray *edits;
} Editor;

/* Adds `pattern` with `n_removed` dots at `place` replaced by the `n_added` dots of `added`. */
static void
add_edit (Editor *editor, const SwPattern *pattern, guint place, guint n_removed,
          const SwDot *added, guint n_added)
{
  const guint n_after = pattern->length - place - n_removed;
  SwDot dots[2 * SW_MAX_DOTS];

  memcpy (dots, pattern->dots, place);
  memcpy (dots + place, added, n_added);
  memcpy (dots + place + n_added, pattern->dots + place + n_removed, n_after);

  const SwPattern edit =
      sw_trace_dots (editor->grid, editor->rules, dots, place + n_added + n_after);

  if (edit.length >= SW_MIN_PATTERN_LENGTH)
    g_array_append_val (editor->edits, edit);
}

/* Whether `dot` is next to a dot of `pattern` from place `first` to `last`, which may overhang. */
static gboolean
is_near (const SwGrid *grid, const SwPattern *pattern, int first, int last, SwDot dot)
{
  for (int place = MAX (first, 0); place <= MIN (last, pattern->length - 1); place++)
    if (sw_are_neighbours (grid, pattern->dots[place], dot))
      return TRUE;
  return FALSE;
}

static void
edit_dots (Editor *editor, const SwPattern *pattern)
{
  const SwGrid *grid = editor->grid;
  const SwDotSet unused = sw_grid_all_dots (grid) & ~sw_pattern_get_dots (pattern);
  const SwDot *dots = pattern->dots;

  for (int place = 0; place <= pattern->length; place++) {
    const gboolean is_inside = place < pattern->length;

    SW_FOR_EACH_DOT (other, unused) {
      const SwDot dot = other;

      if (is_near (grid, pattern, place - 1, place, dot))
        add_edit (editor, pattern, place, 0, &dot, 1);
      if (is_inside && is_near (grid, pattern, place - 1, place + 1, dot))
        add_edit (editor, pattern, place, 1, &dot, 1);
    }
    if (is_inside)
      add_edit (editor, pattern, place, 1, dots, 0);
    if (place + 1 < pattern->length)
      add_edit (editor, pattern, place, 2, (SwDot[]){ dots[place + 1], dots[place] }, 2);
  }
}

static void
edit_ends (Editor *editor, const SwPattern *pattern)
{
  const SwPattern backwards = sw_pattern_reverse (pattern);

  for (guint i = 0; i < pattern->length; i++) {
    add_edit (editor, pattern, 0, i, pattern->dots, 0);
    add_edit (editor, pattern, i, pattern->length - i, pattern->dots, 0);
  }
  add_edit (editor, pattern, 0, pattern->length, backwards.dots, pattern->length);

  /* One more move or straight run, however long. */
  for (SwDot dot = 0; dot < editor->grid->n_dots; dot++) {
    add_edit (editor, pattern, pattern->length, 0, &dot, 1);
    add_edit (editor, pattern, 0, 0, &dot, 1);
  }
}

GArray *
sw_list_edits (const SwGrid *grid, SwRules rules, const SwPattern *pattern)
{
  const SwPattern corners = sw_traits_find_corners (grid, pattern);
  Editor editor = { grid, rules, sw_pattern_list_new () };

  edit_ends (&editor, pattern);
  edit_dots (&editor, pattern);
  /* Moving a corner moves the straight runs on both sides of it. */
  if (corners.length < pattern->length)
    edit_dots (&editor, &corners);
  return editor.edits;
}
