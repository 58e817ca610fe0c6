#include "app/files/exporter.h"

#include "app/files/export-dialog.h"
#include "app/files/print.h"
#include "app/model/signals.h"
#include "app/notice-area.h"
#include "app/widgets/widget-utils.h"
#include "phrases/phrases.h"
#include "saved/private-file.h"

#include <glib/gi18n.h>

struct _SwExporter {
  GObject parent_instance;

  GtkWindow *window;
  SwProgressRow *progress;
  /* Two, so that copying never cancels an export. */
  SwRunner *file_runner;
  SwRunner *copy_runner;
  gboolean is_printing;
  gboolean close_when_done;

  /* What the user last chose, and on which page. */
  SwExportChoice choice;
  SwPage *page;
};

G_DEFINE_FINAL_TYPE (SwExporter, sw_exporter, G_TYPE_OBJECT)

static GParamSpec *busy_property;

typedef enum {
  TO_FILE,
  TO_PRINTER,
  TO_CLIPBOARD,
} Destination;

typedef struct {
  SwJob parent;
  SwExportJob *export;
  Destination destination;
  /* For TO_FILE. */
  GFile *file;

  GBytes *contents;
} Delivery;

static void
report_failure (SwExporter *self, const char *cause)
{
  sw_widget_show_failure (GTK_WIDGET (self->window), _ ("Could Not Export"), cause);
}

static gboolean
run_delivery (SwJob *job, const SwMonitor *monitor, GError **error)
{
  Delivery *work = (Delivery *) job;

  work->contents = work->export->make (work->export, monitor, error);
  return work->contents != NULL &&
         (work->file == NULL ||
          sw_private_file_replace (work->file, work->contents, monitor->cancellable, error));
}

static void
finish_delivery (SwJob *job, GObject *owner, const GError *error)
{
  const Delivery *work = (Delivery *) job;
  SwExporter *self = SW_EXPORTER (owner);

  g_object_notify_by_pspec (owner, busy_property);

  if (error != NULL) {
    report_failure (self, sw_describe_error (error));
  } else if (work->destination == TO_PRINTER) {
    sw_print_pdf (self->window, work->contents);
  } else if (work->destination == TO_FILE) {
    sw_give_notice (GTK_WIDGET (self->window), C_ ("notice", "Exported"));
    if (self->close_when_done)
      gtk_window_close (self->window);
  } else {
    g_autoptr (GdkContentProvider) image =
        gdk_content_provider_new_for_bytes ("image/png", work->contents);

    gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self->window)), image);
    sw_give_notice (GTK_WIDGET (self->window), _ ("Picture copied"));
  }
}

static void
clear_delivery (SwJob *job)
{
  Delivery *work = (Delivery *) job;

  sw_export_job_free (work->export);
  g_clear_object (&work->file);
  g_clear_pointer (&work->contents, g_bytes_unref);
}

static void
deliver (SwExporter *self, SwExportJob *export, Destination destination, GFile *file)
{
  static const SwJobType type = { sizeof (Delivery), run_delivery, finish_delivery,
                                  clear_delivery };
  Delivery *job = (Delivery *) sw_job_new (&type);

  job->export = export;
  job->destination = destination;
  g_set_object (&job->file, file);
  sw_runner_start (destination == TO_CLIPBOARD ? self->copy_runner : self->file_runner,
                   &job->parent);
  g_object_notify_by_pspec (G_OBJECT (self), busy_property);
}

/* A file chooser in another process need not keep the user from the page. */
static gboolean
choice_still_holds (SwExporter *self)
{
  const SwPageInterface *page = SW_PAGE_GET_IFACE (self->page);
  SwExportOffer offer = { 0 };

  if (page->get_commands (self->page) & SW_PAGE_EXPORT)
    page->offer_exports (self->page, &offer);
  return sw_export_offer_find (&offer, self->choice.subject, NULL);
}

static void
export_to (GObject *owner, GFile *file)
{
  SwExporter *self = SW_EXPORTER (owner);

  if (file == NULL)
    return;
  if (!choice_still_holds (self)) {
    report_failure (self, _ ("What you chose is no longer on the page."));
    return;
  }

  /* A name typed with another picture's ending means that format. */
  g_autofree char *name = sw_file_get_display_name (file);
  sw_picture_format_of_name (name, &self->choice.format);

  self->close_when_done = self->is_printing = FALSE;
  sw_progress_row_set_text (self->progress, _ ("Exporting…"));
  deliver (self, SW_PAGE_GET_IFACE (self->page)->make_export (self->page, &self->choice), TO_FILE,
           file);
}

static void
stop_export (SwExporter *self)
{
  sw_runner_cancel (self->file_runner);
  g_object_notify_by_pspec (G_OBJECT (self), busy_property);
}

static void
choose_file (SwExporter *self)
{
  static const char *const picture_endings[] = {
    [SW_PICTURE_SVG] = ".svg", [SW_PICTURE_PNG] = ".png", [SW_PICTURE_PDF] = ".pdf"
  };
  const SwExportSubject *subject = self->choice.subject;
  const char *ending =
      subject->text_ending != NULL ? subject->text_ending : picture_endings[self->choice.format];
  g_autofree char *name = g_strconcat (_ (subject->file_name), ending, NULL);

  sw_compat_choose_file (self->window,
                         &(SwFileRequest){ C_ ("dialog title", "Export"), name, NULL }, export_to,
                         G_OBJECT (self));
}

static void
sw_exporter_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, sw_exporter_is_busy (SW_EXPORTER (object)));
}

static void
sw_exporter_dispose (GObject *object)
{
  g_clear_object (&SW_EXPORTER (object)->file_runner);
  g_clear_object (&SW_EXPORTER (object)->copy_runner);

  G_OBJECT_CLASS (sw_exporter_parent_class)->dispose (object);
}

static void
sw_exporter_class_init (SwExporterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sw_exporter_get_property;
  object_class->dispose = sw_exporter_dispose;

  busy_property =
      g_param_spec_boolean ("busy", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, busy_property);
}

static void
sw_exporter_init (SwExporter *self)
{
  self->choice = SW_FIRST_EXPORT_CHOICE;
  self->file_runner = sw_runner_new (G_OBJECT (self));
  self->copy_runner = sw_runner_new (G_OBJECT (self));
}

SwExporter *
sw_exporter_new (GtkWindow *window, SwProgressRow *progress)
{
  SwExporter *self = g_object_new (SW_TYPE_EXPORTER, NULL);

  self->window = window;
  self->progress = progress;
  sw_progress_row_follow (progress, self->file_runner);
  sw_signal_follow (progress, "stop", stop_export, self);
  return self;
}

void
sw_exporter_export (SwExporter *self, SwPage *page)
{
  SwAlert *alert = sw_export_dialog_new (page, &self->choice);

  self->page = page;
  sw_signal_follow (alert, "response::export", choose_file, self);
  sw_compat_alert_present (alert, GTK_WIDGET (self->window));
}

void
sw_exporter_copy_image (SwExporter *self, SwExportJob *job)
{
  deliver (self, job, TO_CLIPBOARD, NULL);
}

void
sw_exporter_print (SwExporter *self, SwPage *page)
{
  SwExportOffer offer = { 0 };
  SwExportChoice choice = SW_FIRST_EXPORT_CHOICE;

  SW_PAGE_GET_IFACE (page)->offer_exports (page, &offer);
  choice.subject = offer.preferred;
  for (guint i = 0; choice.subject == NULL && i < offer.n_subjects; i++)
    if (offer.subjects[i]->text_ending == NULL)
      choice.subject = offer.subjects[i];
  g_return_if_fail (choice.subject != NULL && choice.subject->text_ending == NULL);

  self->is_printing = TRUE;
  sw_progress_row_set_text (self->progress, _ ("Preparing to print…"));
  deliver (self, SW_PAGE_GET_IFACE (page)->make_export (page, &choice), TO_PRINTER, NULL);
}

gboolean
sw_exporter_is_busy (SwExporter *self)
{
  return sw_runner_is_busy (self->file_runner);
}

gboolean
sw_exporter_may_close (SwExporter *self)
{
  if (!sw_exporter_is_busy (self) || self->is_printing)
    return TRUE;

  self->close_when_done = TRUE;
  sw_progress_row_set_text (self->progress, _ ("Closing after this export…"));
  return FALSE;
}
