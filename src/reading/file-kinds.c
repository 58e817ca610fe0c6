#include "reading/file-kinds.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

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
