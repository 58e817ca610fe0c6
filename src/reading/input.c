#include "reading/input.h"

#include <glib/gi18n.h>
#include <string.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

enum {
  /* What ICU gives to an encoding that the bytes merely do not rule out. */
  NO_CONFIDENCE = 10,
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UCharsetDetector, ucsdet_close)

gboolean
sw_input_check_size (guint64 size, GError **error)
{
  return size <= SW_MAX_INPUT_BYTES ||
         sw_text_fail (error, SW_TEXT_ERROR_LIMIT, (SwTextPosition){ 1, 1 },
                       _ ("The input is larger than the limit of %d MiB"),
                       SW_MAX_INPUT_BYTES >> 20);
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

/* Returns: (transfer full) (nullable) */
static GBytes *
convert (const char *data, int size, GError **error)
{
  UErrorCode status = U_ZERO_ERROR;
  g_autoptr (UCharsetDetector) detector = ucsdet_open (&status);

  ucsdet_setText (detector, data, size, &status);

  const UCharsetMatch *match = ucsdet_detect (detector, &status);

  if (match == NULL || ucsdet_getConfidence (match, &status) <= NO_CONFIDENCE) {
    sw_text_fail (error, SW_TEXT_ERROR_ENCODING, (SwTextPosition){ 1, 1 }, "%s",
                  _ ("This is not text in an encoding that can be told. Save it as UTF-8 text"));
    return NULL;
  }

  const char *encoding = ucsdet_getName (match, &status);
  const int length = ucnv_convert ("UTF-8", encoding, NULL, 0, data, size, &(UErrorCode){ 0 });
  char *text = sw_input_check_size (length, error) ? g_malloc (length + 1) : NULL;

  if (text == NULL)
    return NULL;
  ucnv_convert ("UTF-8", encoding, text, length + 1, data, size, &status);
  return g_bytes_new_take (text, length);
}

/* Takes `utf8`, and works in its place unless it is shared. Returns: (transfer full) */
static GBytes *
unify_line_breaks (GBytes *utf8)
{
  gsize size = 0;
  gsize length = 0;
  char *text = g_bytes_unref_to_data (utf8, &size);

  for (gsize i = 0; i < size; i++)
    if (text[i] != '\r' || i + 1 == size || text[i + 1] != '\n')
      text[length++] = (char) (text[i] == '\r' ? '\n' : text[i]);
  return g_bytes_new_take (text, length);
}

GBytes *
sw_text_decode (GBytes *bytes, GError **error)
{
  static const char mark[] = "\ufeff";
  gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";

  if (!sw_input_check_size (size, error))
    return NULL;

  g_autoptr (GBytes) text = g_utf8_validate_len (data, size, NULL)
                                ? g_bytes_ref (bytes)
                                : convert (data, (int) size, error);

  if (text == NULL || g_bytes_get_size (text) == 0)
    return g_steal_pointer (&text);
  if (memchr (g_bytes_get_data (text, NULL), '\r', g_bytes_get_size (text)) != NULL)
    text = unify_line_breaks (text);
  data = g_bytes_get_data (text, &size);

  const gsize start =
      size >= strlen (mark) && memcmp (data, mark, strlen (mark)) == 0 ? strlen (mark) : 0;

  return g_bytes_new_from_bytes (text, start, size - start);
}

char *
sw_text_decode_folded (GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) text = sw_text_decode (bytes, error);

  if (text == NULL)
    return NULL;

  SwCharacters characters = sw_characters_of_bytes (text);
  GString *folded = g_string_new (NULL);

  for (gunichar c; (c = sw_characters_next (&characters)) != SW_CHARACTER_END;)
    g_string_append_unichar (folded, c == '\0' ? U'\ufffd' : c);
  return g_string_free (folded, FALSE);
}

gboolean
sw_input_is_saved_file (GBytes *contents)
{
  g_autoptr (GBytes) start =
      g_bytes_new_from_bytes (contents, 0, MIN (g_bytes_get_size (contents), SW_MAX_RECORD_BYTES));
  g_autofree char *text = sw_text_decode_folded (start, NULL);

  return text != NULL &&
         g_regex_match_simple ("\\A(?:\\s|#.*)*+\\[Swipeways", text, G_REGEX_CASELESS, 0);
}

/* Returns: (transfer full): a MIME type. */
static char *
guess_type (GBytes *contents)
{
  gsize size = 0;
  const guchar *data = g_bytes_get_data (contents, &size);

  return g_content_type_guess (NULL, data, size, NULL);
}

gboolean
sw_is_image (GBytes *contents)
{
  g_autofree char *type = guess_type (contents);

  /* The others have marks so short that a table can start with one, such as Netpbm's "P1". */
  return g_regex_match_simple ("^image/(?!x-|vnd)", type, 0, 0);
}

gboolean
sw_check_kind_of_file (GBytes *contents, GError **error)
{
  g_autofree char *type = guess_type (contents);
  const char *message = NULL;

  if (sw_is_image (contents))
    message = _ (
        "This is an image, and Swipeways cannot read a pattern from one. Draw the pattern, or type its dots");
  else if (g_regex_match_simple ("spreadsheet|excel|ole-storage", type, 0, 0))
    message = _ (
        "This is a spreadsheet’s workbook, such as .xlsx or .ods. Save the sheet as CSV, and use that file");
  else if (g_str_has_suffix (type, "zip"))
    message =
        _ ("This is a compressed file. Unpack it, or if it is a workbook, save the sheet as CSV");
  else if (g_str_equal (type, "application/pdf"))
    message = _ ("This is a PDF document. Copy the patterns out of it as text");
  return message == NULL ||
         sw_text_fail (error, SW_TEXT_ERROR_ENCODING, (SwTextPosition){ 1, 1 }, "%s", message);
}
