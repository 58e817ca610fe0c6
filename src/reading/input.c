#include "reading/input.h"

#include "reading/text-limits.h"

#include <glib/gi18n.h>

gboolean
sw_input_is_saved_file (GBytes *contents)
{
  g_autoptr (GBytes) start =
      g_bytes_new_from_bytes (contents, 0, MIN (g_bytes_get_size (contents), SW_MAX_RECORD_BYTES));
  g_autofree char *text = sw_text_decode_folded (start, NULL);

  return text != NULL &&
         g_regex_match_simple ("\\A(?:\\s|#.*)*+\\[Swipeways", text, G_REGEX_CASELESS, 0);
}

gboolean
sw_input_check_saved_file_size (guint64 size, GError **error)
{
  return size <= SW_MAX_SAVED_FILE_BYTES ||
         sw_text_fail (error, SW_TEXT_ERROR_LIMIT, SW_NOWHERE,
                       _ ("The saved file is larger than the limit of %d MiB"),
                       SW_MAX_SAVED_FILE_BYTES >> 20);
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
    if (!sw_input_check_size (size, error))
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
