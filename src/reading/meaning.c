#include "reading/meaning.h"

#include <glib/gi18n.h>

static gboolean
find_dot (const SwChains *chains, SwLink *link, SwNaming naming, GError **error)
{
  const SwGrid *grid = chains->grid;
  const gboolean is_letter = link->kind == SW_NAME_LETTER;
  guint dot = link->value;

  if (link->kind != SW_NAME_COORDINATES && is_letter != (naming == SW_NAMING_LETTERS))
    dot = G_MAXUINT;
  else if (link->kind != SW_NAME_COORDINATES)
    dot =
        is_letter ? (guint) g_ascii_tolower ((char) dot) - 'a' : dot - (naming == SW_NAMING_FROM_1);

  link->dot = dot;
  if ((is_letter || naming == SW_NAMING_LETTERS) && !sw_naming_fits (SW_NAMING_LETTERS, grid))
    return sw_chains_reject (chains, link->offset, error,
                             _ ("This grid has too many dots for letters. Use numbers"));
  if (dot < grid->n_dots || error == NULL)
    return dot < grid->n_dots;

  g_autofree char *name = g_strdup_printf (is_letter ? "%c" : "%u", link->value);

  return sw_chains_reject (chains, link->offset, error,
                           _ ("“%s” names no dot: here the dots of the %u×%u grid are %s to %s"),
                           name, grid->rows, grid->columns, sw_naming_name_dot (naming, 0).text,
                           sw_naming_name_dot (naming, grid->n_dots - 1).text);
}

static gboolean
find_dots (const SwChains *chains, SwNaming naming, GError **error)
{
  /* Said first, since either kind of name could otherwise be blamed for the other. */
  for (guint i = 1; i < chains->links->len; i++)
    if ((sw_chains_get (chains, i)->kind == SW_NAME_LETTER) !=
        (sw_chains_get (chains, 0)->kind == SW_NAME_LETTER))
      return sw_chains_reject (
          chains, sw_chains_get (chains, i)->offset, error,
          _ ("Letters and numbers are mixed here. Remove whatever is not a dot"));
  for (guint i = 0; i < chains->links->len; i++)
    if (!find_dot (chains, sw_chains_get (chains, i), naming, error))
      return FALSE;
  return TRUE;
}

gboolean
sw_chains_find_plain_dots (const SwChains *chains, const SwDialect *dialect, GError **error)
{
  for (guint i = 0; i < chains->links->len; i++)
    if (sw_chains_get (chains, i)->mark != SW_MARK_SURE)
      return sw_chains_reject (chains, sw_chains_get (chains, i)->offset, error,
                               _ ("Only the lines of a shape can be marked with “?” or “!”"));
  return chains->links->len > 0 ? find_dots (chains, dialect->naming, error)
                                : sw_chains_reject (chains, 0, error, _ ("No dot is named"));
}

static gboolean
mark_line (SwMarks *marks, const SwGrid *grid, SwLine line, SwMark mark)
{
  const SwShape segments = sw_shape_of_line (grid, line.from, line.to);
  const SwShape opposite = mark == SW_MARK_ABSENT ? sw_marks_get_drawn (marks) : marks->absent;
  const SwShape contradicted = sw_shape_intersection (&segments, &opposite);
  const SwShape changed =
      mark == SW_MARK_MAYBE ? sw_shape_difference (&segments, &marks->sure) : segments;

  sw_marks_set (marks, &changed, mark);
  return sw_shape_is_empty (&contradicted);
}

gboolean
sw_chains_add_to_marks (const SwChains *chains, const SwDialect *dialect, SwMarks *marks,
                        GError **error)
{
  if (!find_dots (chains, dialect->naming, error))
    return FALSE;

  for (guint i = 0; i < chains->links->len; i++) {
    const SwLink *link = sw_chains_get (chains, i);

    if (link->starts_chain && (i + 1 == chains->links->len || link[1].starts_chain))
      return sw_chains_reject (chains, link->offset, error,
                               _ ("Dot %s is joined to no other: a line needs two dots"),
                               sw_naming_name_dot (dialect->naming, link->dot).text);
    if (link->starts_chain)
      continue;
    if (link[-1].dot == link->dot)
      return sw_chains_reject (chains, link->offset, error,
                               _ ("A line cannot run from dot %s to itself"),
                               sw_naming_name_dot (dialect->naming, link->dot).text);
    if (!mark_line (marks, dialect->grid, (SwLine){ link[-1].dot, link->dot }, link->mark))
      return sw_chains_reject (chains, link[-1].offset, error,
                               _ ("Part of the line from %s to %s is both drawn and marked absent"),
                               sw_naming_name_dot (dialect->naming, link[-1].dot).text,
                               sw_naming_name_dot (dialect->naming, link->dot).text);
  }
  return TRUE;
}

gboolean
sw_chains_to_pattern (const SwChains *chains, const SwDialect *dialect, guint min_length,
                      SwTypedPattern *typed, GError **error)
{
  SwDotSet typed_dots = 0;

  *typed = (SwTypedPattern){ 0 };
  if (!sw_chains_find_plain_dots (chains, dialect, error))
    return FALSE;

  for (guint i = 0; i < chains->links->len; i++) {
    const SwLink *link = sw_chains_get (chains, i);

    if (i > 0 && link->starts_chain)
      return sw_chains_reject (chains, link->offset, error,
                               _ ("A pattern is one chain of dots, and a second one starts here"));
    if (!sw_pattern_extend (&typed->pattern, dialect->grid, dialect->rules, link->dot))
      return sw_chains_reject (
          chains, link->offset, error,
          sw_dot_set_has (typed_dots, link->dot)
              ? _ ("Dot %s is used twice")
              : _ ("Dot %s is used twice: an earlier move passed over it and picked it up"),
          sw_naming_name_dot (dialect->naming, link->dot).text);
    typed_dots |= sw_dot_set_of (link->dot);
  }

  typed->was_filled = typed->pattern.length > chains->links->len;
  return typed->pattern.length >= min_length ||
         sw_chains_reject (chains, 0, error, _ ("A pattern needs at least four dots"));
}

void
sw_chains_add_to_evidence (const SwChains *chains, SwNamingEvidence *evidence)
{
  if (chains->links->len == 0 || sw_chains_get (chains, 0)->kind == SW_NAME_COORDINATES)
    return;
  for (SwNaming naming = SW_NAMING_FROM_0; naming < SW_NAMING_LETTERS; naming++)
    evidence->n_records[naming] += find_dots (chains, naming, NULL);
  evidence->n_records[SW_NAMING_LETTERS] += sw_chains_get (chains, 0)->kind == SW_NAME_LETTER;
}

SwNamingChoice
sw_naming_choose (const SwNamingEvidence *input, const SwNamingEvidence *clues, const SwGrid *grid)
{
  const guint from_0 = input->n_records[SW_NAMING_FROM_0] + clues->n_records[SW_NAMING_FROM_0];
  const guint from_1 = input->n_records[SW_NAMING_FROM_1] + clues->n_records[SW_NAMING_FROM_1];
  const gboolean is_tied = from_0 == from_1 && from_0 > 0;
  /* Numbers or letters is for the input to say, if it can. */
  const guint *own = sw_naming_evidence_is_empty (input) ? clues->n_records : input->n_records;

  if (own[SW_NAMING_LETTERS] > MAX (own[SW_NAMING_FROM_0], own[SW_NAMING_FROM_1]))
    return (SwNamingChoice){ .naming = SW_NAMING_LETTERS };
  if (from_1 > from_0)
    return (SwNamingChoice){ .naming = SW_NAMING_FROM_1, .is_inferred_from_1 = TRUE };

  /* Only 3×3 is commonly numbered like a keypad. */
  return (SwNamingChoice){ .naming = SW_NAMING_FROM_0,
                           .fits_from_1 = is_tied,
                           .is_ambiguous = is_tied && grid == sw_grid_get_default () };
}
