#include "reading/text.h"

#include "reading/characters.h"
#include "reading/text-limits.h"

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
