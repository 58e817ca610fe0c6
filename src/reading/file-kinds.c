/* By their first bytes. GIO's guess would depend on a MIME database, which may not be installed. */
#include "reading/file-kinds.h"

#include "reading/characters.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
  const char *data;
  gsize size;
} Contents;

#define HAS_AT(contents, offset, literal)                                                          \
  ((contents)->size >= (offset) + sizeof (literal) - 1 &&                                          \
   memcmp ((contents)->data + (offset), (literal), sizeof (literal) - 1) == 0)

static gboolean
has_near_start (const Contents *contents, const char *text)
{
  enum {
    N_SEARCHED = 16 << 10,
  };
  const gsize length = strlen (text);

  for (gsize i = 0; i + length <= MIN (contents->size, N_SEARCHED); i++)
    if (memcmp (contents->data + i, text, length) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
is_image (const Contents *file)
{
  return HAS_AT (file, 0, "\x89PNG") || HAS_AT (file, 0, "\xff\xd8\xff") ||
         HAS_AT (file, 0, "GIF87a") || HAS_AT (file, 0, "GIF89a") || HAS_AT (file, 0, "II*\0") ||
         HAS_AT (file, 0, "MM\0*") || (HAS_AT (file, 0, "BM") && HAS_AT (file, 6, "\0\0\0\0")) ||
         (HAS_AT (file, 0, "RIFF") && HAS_AT (file, 8, "WEBP")) || HAS_AT (file, 4, "ftyphei") ||
         HAS_AT (file, 4, "ftypmif1") || HAS_AT (file, 4, "ftypavif") ||
         (HAS_AT (file, 0, "<") && has_near_start (file, "<svg"));
}

static gboolean
is_zip (const Contents *file)
{
  return HAS_AT (file, 0, "PK\3\4");
}

static gboolean
is_workbook (const Contents *file)
{
  /* The last is the container of Excel before 2007. */
  return (is_zip (file) &&
          (has_near_start (file, "xl/") || has_near_start (file, "opendocument.spreadsheet"))) ||
         HAS_AT (file, 0, "\xd0\xcf\x11\xe0");
}

/* Wider encodings and most other files have a zero this early, and text has none. */
static gboolean
has_early_zero (GBytes *contents)
{
  enum {
    N_INSPECTED = 16
  };
  SwCharacters start = sw_characters_of_bytes (contents);

  for (guint i = 0; i < N_INSPECTED; i++)
    if (sw_characters_next (&start) == '\0')
      return TRUE;
  return FALSE;
}

/* Returns: (nullable): NULL for text. */
static const char *
describe (GBytes *contents)
{
  const Contents file = { g_bytes_get_data (contents, NULL), g_bytes_get_size (contents) };

  if (is_image (&file))
    return _ (
        "This is an image, and Swipeways cannot read a pattern from one. Draw the pattern, or type its dots");
  if (is_workbook (&file))
    return _ (
        "This is a spreadsheet’s workbook, such as .xlsx or .ods. Save the sheet as CSV, and use that file");
  if (is_zip (&file) || HAS_AT (&file, 0, "\x1f\x8b"))
    return _ (
        "This is a compressed file. Unpack it, or if it is a workbook, save the sheet as CSV");
  if (HAS_AT (&file, 0, "%PDF-"))
    return _ ("This is a PDF document. Copy the patterns out of it as text");
  if (has_early_zero (contents))
    return _ (
        "This is not text in UTF-8, or in UTF-16 with a byte-order mark. Save it as UTF-8 text");
  return NULL;
}

gboolean
sw_is_image (GBytes *contents)
{
  return is_image (&(Contents){ g_bytes_get_data (contents, NULL), g_bytes_get_size (contents) });
}

gboolean
sw_check_is_text (GBytes *contents, GError **error)
{
  const char *message = describe (contents);

  return message == NULL ||
         sw_text_fail (error, SW_TEXT_ERROR_ENCODING, (SwTextPosition){ 1, 1 }, "%s", message);
}
