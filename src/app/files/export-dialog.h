/* Asks what to export, of all that a page offers, and in which format. */
#pragma once

#include "app/compat.h"
#include "app/page.h"

/* What the dialog starts on in a new window. */
#define SW_FIRST_EXPORT_CHOICE ((SwExportChoice){ .format = SW_PICTURE_PDF, .limit = 20 })

/* `choice` comes in as the user's last one, and follows the dialog's rows. It is borrowed, and
 * must outlive the dialog. The response to go on is "export".
 * Returns: (transfer none): the dialog, not yet presented. */
SwAlert *sw_export_dialog_new (SwPage *page, SwExportChoice *choice);
