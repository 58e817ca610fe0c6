#include "app/widgets/dot-labels.h"

#include "app/model/preferences.h"
#include "phrases/phrases.h"
#include "phrases/writer.h"

#include <glib/gi18n.h>

const char *
sw_label_get_separator (void)
{
  /* Translators: it parts the phrases of a name for a screen reader, as in “Way 2. Row 1, column
   * 1”. */
  return C_ ("list separator", ". ");
}

static void
append_part (GString *label, const char *part)
{
  if (label->len > 0)
    /* Translators: it parts the things that a screen reader says of one dot. */
    g_string_append (label, C_ ("list separator", "; "));
  g_string_append (label, part);
}

static char *
describe_link (SwMark mark, int row, int column)
{
  if (mark == SW_MARK_SURE)
    return g_strdup_printf (_ ("joined to row %d, column %d"), row, column);
  if (mark == SW_MARK_MAYBE)
    return g_strdup_printf (_ ("maybe joined to row %d, column %d"), row, column);
  return g_strdup_printf (_ ("not joined to row %d, column %d"), row, column);
}

static void
append_links (GString *label, const SwGrid *grid, const SwShape *shape, SwMark mark, SwDot dot)
{
  SW_FOR_EACH_DOT (neighbour, sw_shape_get_neighbours (shape, grid, dot)) {
    g_autofree char *link = describe_link (mark, sw_grid_row (grid, neighbour) + 1,
                                           sw_grid_column (grid, neighbour) + 1);

    append_part (label, link);
  }
}

static void
append_moves (GString *label, const SwGrid *grid, const SwClues *clues, SwDot dot)
{
  for (SwDot other = 0; other < grid->n_dots; other++) {
    const int row = sw_grid_row (grid, other) + 1, column = sw_grid_column (grid, other) + 1;

    if (sw_dot_set_has (clues->moves.to[dot], other)) {
      /* Translators: said of a dot, which the pattern leaves for that one. */
      g_autofree char *part = g_strdup_printf (_ ("followed by row %d, column %d"), row, column);

      append_part (label, part);
    }
    if (sw_dot_set_has (clues->joins.to[MIN (dot, other)], MAX (dot, other))) {
      g_autofree char *part =
          g_strdup_printf (_ ("just before or after row %d, column %d"), row, column);

      append_part (label, part);
    }
  }
}

static void
append_clues (GString *label, const SwScene *scene, SwDot dot)
{
  const SwClues *clues = &scene->clues;
  const SwDotSet left_out =
      (clues->only != 0 ? ~clues->only : 0) | (clues->within != 0 ? ~clues->within : 0);
  const SwDotSet used = clues->uses | clues->only, unused = clues->avoids | left_out;
  const struct {
    SwDotSet dots;
    const char *part;
  } notes[] = {
    { clues->start, NC_ ("said of a dot", "may be first") },
    { clues->end, NC_ ("said of a dot", "may be last") },
    { used, NC_ ("said of a dot", "used") },
    { clues->within & ~used & ~unused, NC_ ("said of a dot", "may be used") },
    { unused, NC_ ("said of a dot", "unused") },
    { sw_pattern_get_dots (&clues->prefix), NC_ ("said of a dot", "an opening dot") },
    { scene->lit, NC_ ("said of a dot", "chosen") },
    { scene->ringed, NC_ ("said of a dot", "marked") },
    { scene->crossed, NC_ ("said of a dot", "wrong") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (notes); i++)
    if (sw_dot_set_has (notes[i].dots, dot))
      append_part (label, g_dpgettext2 (NULL, "said of a dot", notes[i].part));
}

char *
sw_label_dot (const SwGrid *grid, const SwScene *scene, SwDot dot)
{
  g_return_val_if_fail (dot < grid->n_dots, NULL);

  g_autofree char *place = sw_describe_dot (grid, dot);
  GString *label = g_string_new (place);
  SwNaming naming;

  if (sw_preferences_get_naming (grid, &naming)) {
    const SwDotName name = sw_naming_name_dot (naming, dot);
    /* Translators: said of a dot. %s is its number or letter. */
    g_autofree char *named = g_strdup_printf (_ ("named %s"), name.text);

    append_part (label, named);
  }
  for (guint i = 0; i < scene->pattern.length; i++) {
    if (scene->pattern.dots[i] == dot) {
      g_autofree char *order = g_strdup_printf (_ ("number %u in the pattern"), i + 1);

      append_part (label, order);
    }
  }
  for (guint i = 0; i < scene->guide.length; i++) {
    if (scene->guide.dots[i] == dot) {
      /* Translators: said of a dot, while the user practises a pattern. */
      g_autofree char *order = g_strdup_printf (_ ("to be drawn as number %u"), i + 1);

      append_part (label, order);
    }
  }
  append_links (label, grid, &scene->marks.sure, SW_MARK_SURE, dot);
  append_links (label, grid, &scene->marks.maybe, SW_MARK_MAYBE, dot);
  append_links (label, grid, &scene->marks.absent, SW_MARK_ABSENT, dot);
  append_moves (label, grid, &scene->clues, dot);
  append_clues (label, scene, dot);

  return g_string_free (label, FALSE);
}

char *
sw_label_pattern (const SwGrid *grid, const SwPattern *pattern)
{
  SwNaming naming;

  if (sw_preferences_get_naming (grid, &naming))
    return sw_write_pattern (pattern, naming);

  GString *label = g_string_new (NULL);
  for (guint i = 0; i < pattern->length; i++) {
    g_autofree char *place = sw_describe_dot (grid, pattern->dots[i]);

    append_part (label, place);
  }
  return g_string_free (label, FALSE);
}
