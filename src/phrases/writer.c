#include "phrases/writer.h"

static void
append_dot (GString *text, SwDot dot, SwNaming naming)
{
  const SwDotName name = sw_naming_name_dot (naming, dot);

  for (const char *character = name.text; *character != '\0'; character++)
    g_string_append_c (text, *character);
}

void
sw_append_pattern (GString *text, const SwPattern *pattern, SwNaming naming)
{
  for (guint i = 0; i < pattern->length; i++) {
    if (i > 0)
      g_string_append_c (text, ',');
    append_dot (text, pattern->dots[i], naming);
  }
}

char *
sw_write_pattern (const SwPattern *pattern, SwNaming naming)
{
  GString *text = g_string_new (NULL);

  sw_append_pattern (text, pattern, naming);
  return g_string_free (text, FALSE);
}

char *
sw_write_dots (SwDotSet dots, SwNaming naming)
{
  SwPattern in_order = { 0 };

  SW_FOR_EACH_DOT (dot, dots)
    in_order.dots[in_order.length++] = dot;
  return sw_write_pattern (&in_order, naming);
}

char *
sw_write_marks (const SwGrid *grid, const SwMarks *marks, SwNaming naming)
{
  const SwShape drawn = sw_marks_get_drawn (marks);
  const SwShape marked = sw_shape_union (&drawn, &marks->absent);
  GString *text = g_string_new ("{");

  SW_FOR_EACH_SEGMENT (segment, &marked) {
    const SwLine ends = grid->segment_ends[segment];

    g_string_append (text, text->len > 1 ? ",(" : "(");
    sw_append_pattern (text, &(SwPattern){ 2, { ends.from, ends.to } }, naming);
    g_string_append_c (text, ')');
    if (!sw_shape_has (&marks->sure, segment))
      g_string_append_c (text, sw_shape_has (&marks->maybe, segment) ? '?' : '!');
  }
  return g_string_free (g_string_append_c (text, '}'), FALSE);
}
