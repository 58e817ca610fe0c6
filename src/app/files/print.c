/* GtkPrintOperation would have to draw the pages again, and GtkPrintDialog needs GTK 4.14. A
 * Flatpak sees no printers, and so asks the portal. */
#define _GNU_SOURCE

#include "app/files/print.h"

#include "app/widgets/widget-utils.h"

#include <errno.h>
#include <gio/gunixfdlist.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <gtk/gtkunixprint.h>
#include <sys/mman.h>
#include <unistd.h>

typedef struct {
  GWeakRef window;
  /* A file that is only in memory. */
  int pdf;
} Printing;

static void
printing_free (Printing *printing)
{
  g_weak_ref_clear (&printing->window);
  if (printing->pdf >= 0)
    close (printing->pdf);
  g_free (printing);
}

/* Takes `printing`. `error` is NULL on success. */
static void
finish (Printing *printing, const GError *error)
{
  g_autoptr (GtkWidget) window = g_weak_ref_get (&printing->window);

  if (error != NULL && window != NULL)
    sw_widget_show_failure (window, _ ("Could Not Print"), error->message);
  printing_free (printing);
}

static void
on_portal_reply (GObject *bus, GAsyncResult *result, gpointer printing)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) reply G_GNUC_UNUSED = g_dbus_connection_call_with_unix_fd_list_finish (
      G_DBUS_CONNECTION (bus), NULL, result, &error);

  finish (printing, error);
}

static void
ask_portal (Printing *printing)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, &error);
  g_autoptr (GUnixFDList) files = g_unix_fd_list_new_from_array (&printing->pdf, 1);

  printing->pdf = -1;
  if (bus == NULL) {
    finish (printing, error);
    return;
  }

  g_dbus_connection_call_with_unix_fd_list (
      bus, "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
      "org.freedesktop.portal.Print", "Print",
      g_variant_new ("(ssha{sv})", "", g_get_application_name (), 0, NULL), NULL,
      G_DBUS_CALL_FLAGS_NONE, -1, files, NULL, on_portal_reply, printing);
}

static void
on_job_sent (GtkPrintJob *job, gpointer printing, const GError *error)
{
  finish (printing, error);
}

static void
on_response (GtkPrintUnixDialog *dialog, GtkResponseType response)
{
  if (response == GTK_RESPONSE_OK) {
    Printing *printing = g_object_steal_data (G_OBJECT (dialog), "printing");
    g_autoptr (GtkPrintSettings) settings = gtk_print_unix_dialog_get_settings (dialog);
    g_autoptr (GError) error = NULL;
    g_autoptr (GtkPrintJob) job = gtk_print_job_new (
        g_get_application_name (), gtk_print_unix_dialog_get_selected_printer (dialog), settings,
        gtk_print_unix_dialog_get_page_setup (dialog));

    if (gtk_print_job_set_source_fd (job, printing->pdf, &error))
      gtk_print_job_send (job, on_job_sent, printing, NULL);
    else
      finish (printing, error);
  }
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static void
show_dialog (Printing *printing, GtkWindow *window)
{
  GtkWindow *dialog = g_object_new (
      GTK_TYPE_PRINT_UNIX_DIALOG, "title", _ ("Print"), "transient-for", window, "modal", TRUE,
      "destroy-with-parent", TRUE, "manual-capabilities", GTK_PRINT_CAPABILITY_GENERATE_PDF, NULL);

  g_object_set_data_full (G_OBJECT (dialog), "printing", printing, (GDestroyNotify) printing_free);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), NULL);
  gtk_window_present (dialog);
}

/* Returns a descriptor at the start of a copy of `contents`, or -1. */
static int
open_in_memory (GBytes *contents, GError **error)
{
  const int file = memfd_create ("print", MFD_CLOEXEC);

  if (file < 0) {
    g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (errno), g_strerror (errno));
    return -1;
  }

  g_autoptr (GOutputStream) stream = g_unix_output_stream_new (file, FALSE);
  if (!g_output_stream_write_all (stream, g_bytes_get_data (contents, NULL),
                                  g_bytes_get_size (contents), NULL, NULL, error)) {
    close (file);
    return -1;
  }
  lseek (file, 0, SEEK_SET);
  return file;
}

void
sw_print_pdf (GtkWindow *window, GBytes *pdf)
{
  g_return_if_fail (GTK_IS_WINDOW (window) && pdf != NULL);

  Printing *printing = g_new (Printing, 1);
  g_autoptr (GError) error = NULL;

  g_weak_ref_init (&printing->window, window);
  printing->pdf = open_in_memory (pdf, &error);
  if (printing->pdf < 0)
    finish (printing, error);
  else if (g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS))
    ask_portal (printing);
  else
    show_dialog (printing, window);
}
