#include "reading/input.h"

#include "reading/characters.h"
#include "reading/text-limits.h"

#include <glib/gi18n.h>

gboolean
sw_input_is_saved_file (GBytes *contents)
{
  SwCharacters characters = sw_characters_of_bytes (contents);
  const guint8 *start = characters.next;
  gboolean is_in_comment = FALSE;
  gunichar character;

  do {
    character = sw_characters_next (&characters);
    is_in_comment = character == '#' || (is_in_comment && character != '\n');
    if (character == SW_CHARACTER_END || characters.next - start > SW_MAX_RECORD_BYTES)
      return FALSE;
  } while (is_in_comment || character == '\n' || character == ' ');

  for (const char *expected = "[Swipeways"; *expected != '\0'; expected++) {
    if (g_unichar_tolower (character) != g_unichar_tolower (*expected))
      return FALSE;
    character = sw_characters_next (&characters);
  }
  return TRUE;
}

gboolean
sw_input_check_saved_file_size (guint64 size, GError **error)
{
  return size <= SW_MAX_SAVED_FILE_BYTES ||
         sw_text_fail (error, SW_TEXT_ERROR_LIMIT, SW_NOWHERE,
                       _ ("The saved file is larger than the limit of %d MiB"),
                       SW_MAX_SAVED_FILE_BYTES >> 20);
}

static gboolean
check_size_so_far (const guint8 *data, gsize size, GError **error)
{
  g_autoptr (GBytes) so_far = g_bytes_new_static (data, size);

  return sw_input_check_size (size, error) &&
         (!sw_input_is_saved_file (so_far) || sw_input_check_saved_file_size (size, error));
}

GBytes *
sw_input_read_stream (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autofree guint8 *data = NULL;
  gsize size = 0;

  /* One byte more than a power of two shows at once that a limit has been passed. */
  for (gsize room = 1 << 16;; room *= 2) {
    gsize n_read = 0;

    data = g_realloc (data, room + 1);
    if (!g_input_stream_read_all (stream, data + size, room + 1 - size, &n_read, cancellable,
                                  error))
      return NULL;

    size += n_read;
    if (!check_size_so_far (data, size, error))
      return NULL;
    if (size <= room)
      return g_bytes_new_take (g_steal_pointer (&data), size);
  }
}

GBytes *
sw_input_read_file (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  return stream != NULL ? sw_input_read_stream (G_INPUT_STREAM (stream), cancellable, error) : NULL;
}
