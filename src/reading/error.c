#include "reading/error.h"

/* Packed, since GLib's macro casts a byte pointer to it. */
typedef struct __attribute__ ((packed)) {
  SwTextPosition position;
  const SwGrid *grid;
} SwTextErrorPrivate;

static void
sw_text_error_private_init (SwTextErrorPrivate *data)
{
  *data = (SwTextErrorPrivate){ SW_NOWHERE, NULL };
}

static void
sw_text_error_private_copy (const SwTextErrorPrivate *source, SwTextErrorPrivate *copy)
{
  *copy = *source;
}

static void
sw_text_error_private_clear (SwTextErrorPrivate *data)
{
}

G_DEFINE_EXTENDED_ERROR (SwTextError, sw_text_error)

SwTextPosition
sw_text_error_get_position (const GError *error)
{
  return error->domain == SW_TEXT_ERROR ? sw_text_error_get_private (error)->position : SW_NOWHERE;
}

const SwGrid *
sw_text_error_get_grid (const GError *error)
{
  return error->domain == SW_TEXT_ERROR ? sw_text_error_get_private (error)->grid : NULL;
}

void
sw_text_error_set_grid (GError *error, const SwGrid *grid)
{
  sw_text_error_get_private (error)->grid = grid;
}

gboolean
sw_text_fail (GError **error, SwTextErrorCode code, SwTextPosition position, const char *format,
              ...)
{
  va_list arguments;

  if (error == NULL)
    return FALSE;

  va_start (arguments, format);
  GError *failure = g_error_new_valist (SW_TEXT_ERROR, code, format, arguments);
  va_end (arguments);

  sw_text_error_get_private (failure)->position = position;
  g_propagate_error (error, failure);
  return FALSE;
}

gboolean
sw_text_reject (GError **error, SwTextPosition position, const char *message)
{
  return sw_text_fail (error, SW_TEXT_ERROR_INVALID, position, "%s", message);
}
