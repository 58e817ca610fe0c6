#include "reading/meaning.h"

#include "reading/names.h"

#include <glib/gi18n.h>

/* Said first, since either kind of name could otherwise be blamed for the other. */
static gboolean
check_one_kind_of_name (const SwChains *chains, GError **error)
{
  for (guint i = 1; i < chains->links->len; i++) {
    const SwToken *name = sw_chains_get_link (chains, i)->name;

    if (name->kind != sw_chains_get_link (chains, 0)->name->kind)
      return sw_text_reject (
          error, name->position,
          _ ("Letters and numbers are mixed here. Remove whatever is not a dot"));
  }
  return TRUE;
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

static gboolean
add_chain (const SwChains *chains, const SwChain *chain, const SwDialect *dialect, SwMarks *marks,
           GError **error)
{
  const SwLink *links = sw_chains_get_link (chains, chain->first);
  SwLine line = { SW_NO_DOT, SW_NO_DOT };

  for (guint i = 0; i < chain->length; i++, line.from = line.to) {
    const SwToken *name = links[i].name;

    if (!sw_name_read_dot (name, dialect->grid, dialect->naming, &line.to, error))
      return FALSE;
    if (line.from == line.to)
      return sw_text_fail (error, SW_TEXT_ERROR_INVALID, name->position,
                           _ ("A line cannot run from dot %s to itself"),
                           sw_naming_name_dot (dialect->naming, line.to).text);
    if (i > 0 && !mark_line (marks, dialect->grid, line, chain->mark))
      return sw_text_fail (error, SW_TEXT_ERROR_INVALID, links[i - 1].name->position,
                           _ ("Part of the line from %s to %s is both drawn and marked absent"),
                           sw_naming_name_dot (dialect->naming, line.from).text,
                           sw_naming_name_dot (dialect->naming, line.to).text);
  }

  return chain->length > 1 ||
         sw_text_fail (error, SW_TEXT_ERROR_INVALID, links->name->position,
                       _ ("Dot %s is joined to no other: a line needs two dots"),
                       sw_naming_name_dot (dialect->naming, line.to).text);
}

gboolean
sw_chains_add_to_marks (const SwChains *chains, const SwDialect *dialect, SwMarks *marks,
                        GError **error)
{
  if (!check_one_kind_of_name (chains, error))
    return FALSE;

  for (guint i = 0; i < chains->chains->len; i++)
    if (!add_chain (chains, sw_chains_get (chains, i), dialect, marks, error))
      return FALSE;
  return TRUE;
}

static gboolean
check_plain_dots (const SwChains *chains, SwTextPosition position, GError **error)
{
  for (guint i = 0; i < chains->chains->len; i++) {
    const SwChain *chain = sw_chains_get (chains, i);

    if (chain->mark != SW_MARK_SURE)
      return sw_text_reject (error, sw_chains_get_link (chains, chain->first)->name->position,
                             _ ("Only the lines of a shape can be marked with “?” or “!”"));
  }
  return chains->links->len > 0 || sw_text_reject (error, position, _ ("No dot is named"));
}

gboolean
sw_chains_to_pattern (const SwChains *chains, const SwDialect *dialect, guint min_length,
                      SwTextPosition position, SwTypedPattern *typed, GError **error)
{
  SwDotSet typed_dots = 0;

  *typed = (SwTypedPattern){ 0 };
  if (!check_one_kind_of_name (chains, error) || !check_plain_dots (chains, position, error))
    return FALSE;

  for (guint i = 0; i < chains->links->len; i++) {
    const SwToken *name = sw_chains_get_link (chains, i)->name;
    SwDot dot;

    if (!sw_name_read_dot (name, dialect->grid, dialect->naming, &dot, error))
      return FALSE;
    if (i == sw_chains_get (chains, 0)->length)
      return sw_text_reject (error, name->position,
                             _ ("A pattern is one chain of dots, and a second one starts here"));
    if (!sw_pattern_extend (&typed->pattern, dialect->grid, dialect->rules, dot))
      return sw_text_fail (
          error, SW_TEXT_ERROR_INVALID, name->position,
          sw_dot_set_has (typed_dots, dot)
              ? _ ("Dot %s is used twice")
              : _ ("Dot %s is used twice: an earlier move passed over it and picked it up"),
          sw_naming_name_dot (dialect->naming, dot).text);
    typed_dots |= sw_dot_set_of (dot);
  }

  typed->was_filled = typed->pattern.length > chains->links->len;
  return typed->pattern.length >= min_length ||
         sw_text_reject (error, position, _ ("A pattern needs at least four dots"));
}

gboolean
sw_chains_add_to_dots (const SwChains *chains, const SwDialect *dialect, SwTextPosition position,
                       SwDotSet *dots, GError **error)
{
  for (guint i = 0; i < chains->links->len; i++) {
    SwDot dot;

    if (!sw_name_read_dot (sw_chains_get_link (chains, i)->name, dialect->grid, dialect->naming,
                           &dot, error))
      return FALSE;
    *dots |= sw_dot_set_of (dot);
  }
  return check_plain_dots (chains, position, error);
}

gboolean
sw_chains_add_to_moves (const SwChains *chains, const SwDialect *dialect, SwTextPosition position,
                        gboolean either_way, SwMoveSet *moves, GError **error)
{
  /* A move is written like a line, so it has the same mistakes. */
  if (!check_plain_dots (chains, position, error) ||
      !sw_chains_add_to_marks (chains, dialect, &(SwMarks){ 0 }, error))
    return FALSE;

  for (guint i = 0; i < chains->chains->len; i++) {
    const SwChain *chain = sw_chains_get (chains, i);
    const SwLink *links = sw_chains_get_link (chains, chain->first);

    for (guint j = 1; j < chain->length; j++) {
      const SwDot from = sw_name_find_dot (links[j - 1].name, dialect->grid, dialect->naming);
      const SwDot to = sw_name_find_dot (links[j].name, dialect->grid, dialect->naming);

      if (either_way && to < from)
        moves->to[to] |= sw_dot_set_of (from);
      else
        moves->to[from] |= sw_dot_set_of (to);
    }
  }
  return TRUE;
}
