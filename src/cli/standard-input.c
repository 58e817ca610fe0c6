#include "cli/standard-input.h"

#include "reading/input.h"
#include "reading/reader.h"

#include <gio/gunixinputstream.h>
#include <stdio.h>
#include <unistd.h>

GBytes *
sw_standard_input_read (GError **error)
{
  g_autoptr (GInputStream) stream = g_unix_input_stream_new (STDIN_FILENO, FALSE);

  return sw_input_read_stream (stream, NULL, error);
}

gboolean
sw_standard_input_is_terminal (void)
{
  return isatty (STDIN_FILENO);
}

GBytes *
sw_terminal_read_record (guint *n_lines)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int character; (character = getchar ()) != EOF;) {
    const gboolean is_finished = character == '\n' && !sw_text_is_unfinished (text->str);

    g_string_append_c (text, (char) character);
    *n_lines += character == '\n';
    if (is_finished)
      break;
  }
  return text->len > 0 ? g_string_free_to_bytes (g_steal_pointer (&text)) : NULL;
}
