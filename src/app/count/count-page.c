#include "app/count/count-page.h"

#include "app/compat.h"
#include "app/count/census-view.h"
#include "app/count/data-set-view.h"
#include "app/page.h"
#include "app/widgets/widget-utils.h"

#include <glib/gi18n.h>

static const SwExportSubject census_subjects[SW_N_CENSUS_SHEETS] = {
  [SW_CENSUS_SHEET_ORDERINGS] = { .title = N_ ("How many there are"),
                                  .file_name = N_ ("How many patterns there are") },
  [SW_CENSUS_SHEET_PEOPLE] = { .title = N_ ("What people choose"),
                               .file_name = N_ ("What people choose") },
};
static const SwExportSubject data_set_subject = { .title = N_ ("Charts and measures"),
                                                  .file_name = N_ ("Data set") };
static const SwExportSubject rows_subject = { .title = N_ ("Each row, as CSV"),
                                              .file_name = N_ ("Measured patterns"),
                                              .text_ending = ".csv" };

struct _SwCountPage {
  SwPane parent_instance;

  GtkStack *views;
  SwCensusView *census;
  SwDataSetView *data_set;
};

static void sw_count_page_interface_init (SwPageInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SwCountPage, sw_count_page, SW_TYPE_PANE,
                               G_IMPLEMENT_INTERFACE (SW_TYPE_PAGE, sw_count_page_interface_init))

typedef struct {
  SwExportJob parent;
  SwChartSheet *sheet;
  SwPictureFormat format;
} SheetJob;

typedef struct {
  SwExportJob parent;
  SwDataSource source;
} RowsJob;

static gboolean
shows_data_set (SwCountPage *self)
{
  return gtk_stack_get_visible_child (self->views) == GTK_WIDGET (self->data_set);
}

/* `which` matters only while no data set is open. Returns: (transfer none) (nullable) */
static SwChartSheet *
get_sheet (SwCountPage *self, SwCensusSheet which)
{
  return shows_data_set (self) ? sw_data_set_view_get_sheet (self->data_set)
                               : sw_census_view_get_sheet (self->census, which);
}

static SwPageCommands
get_commands (SwPage *page)
{
  SwCountPage *self = SW_COUNT_PAGE (page);

  return (get_sheet (self, SW_CENSUS_SHEET_ORDERINGS) != NULL ? SW_PAGE_EXPORT : 0) |
         (shows_data_set (self) ? SW_PAGE_BACK : 0);
}

static void
offer_exports (SwPage *page, SwExportOffer *offer)
{
  /* A data set's commonest patterns are real people's. */
  offer->is_public = !shows_data_set (SW_COUNT_PAGE (page));
  if (!offer->is_public) {
    sw_export_offer_add (offer, &data_set_subject);
    sw_export_offer_add (offer, &rows_subject);
  }
  for (SwCensusSheet which = 0; offer->is_public && which < SW_N_CENSUS_SHEETS; which++)
    sw_export_offer_add (offer, &census_subjects[which]);
}

static GBytes *
write_sheet (const SwExportJob *job, const SwMonitor *monitor, GError **error)
{
  const SheetJob *work = (const SheetJob *) job;

  return sw_chart_sheet_write (work->sheet, work->format, monitor, error);
}

static void
clear_sheet_job (SwExportJob *job)
{
  sw_chart_sheet_unref (((SheetJob *) job)->sheet);
}

static GBytes *
write_rows (const SwExportJob *job, const SwMonitor *monitor, GError **error)
{
  return sw_data_source_write_csv (&((const RowsJob *) job)->source, monitor, error);
}

static void
clear_rows_job (SwExportJob *job)
{
  g_bytes_unref (((RowsJob *) job)->source.text);
}

static SwExportJob *
make_export (SwPage *page, const SwExportChoice *choice)
{
  if (choice->subject == &rows_subject) {
    RowsJob *job = g_new (RowsJob, 1);

    *job = (RowsJob){ { write_rows, clear_rows_job },
                      *sw_data_set_view_get_source (SW_COUNT_PAGE (page)->data_set) };
    g_bytes_ref (job->source.text);
    return &job->parent;
  }

  const SwCensusSheet which = choice->subject == &census_subjects[SW_CENSUS_SHEET_PEOPLE]
                                  ? SW_CENSUS_SHEET_PEOPLE
                                  : SW_CENSUS_SHEET_ORDERINGS;
  SheetJob *job = g_new (SheetJob, 1);

  *job = (SheetJob){ { write_sheet, clear_sheet_job },
                     sw_chart_sheet_ref (get_sheet (SW_COUNT_PAGE (page), which)),
                     choice->format };
  return &job->parent;
}

static void
show_view (SwCountPage *self, gpointer view)
{
  gtk_stack_set_visible_child (self->views, view);
}

static void
close_data_set (SwPage *page)
{
  SwCountPage *self = SW_COUNT_PAGE (page);

  show_view (self, self->census);
  sw_data_set_view_close (self->data_set);
}

static void
sw_count_page_interface_init (SwPageInterface *interface)
{
  interface->get_commands = get_commands;
  interface->go_back = close_data_set;
  interface->offer_exports = offer_exports;
  interface->make_export = make_export;
}

static void
on_file_chosen (GObject *owner, GFile *file)
{
  SwCountPage *self = SW_COUNT_PAGE (owner);

  if (file == NULL)
    return;

  sw_data_set_view_open_file (self->data_set, file);
  show_view (self, self->data_set);
}

static void
choose_data_set (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);

  sw_file_filters_append (
      filters, _ ("Tables and lists of patterns"),
      (const char *const[]){ "*.csv", "*.tsv", "*.txt", "*.json", "*.jsonl", NULL });
  sw_file_filters_append (filters, _ ("All files"), (const char *const[]){ "*", NULL });
  sw_compat_choose_file (GTK_WINDOW (gtk_widget_get_root (widget)),
                         &(SwFileRequest){ _ ("Open a Data Set"), NULL, G_LIST_MODEL (filters) },
                         on_file_chosen, G_OBJECT (widget));
}

static void
sw_count_page_class_init (SwCountPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SW_TYPE_ADAPTIVE);
  g_type_ensure (SW_TYPE_CENSUS_VIEW);
  g_type_ensure (SW_TYPE_DATA_SET_VIEW);
  sw_template_set (widget_class, "count-page");
  gtk_widget_class_bind_template_child (widget_class, SwCountPage, views);
  gtk_widget_class_bind_template_child (widget_class, SwCountPage, census);
  gtk_widget_class_bind_template_child (widget_class, SwCountPage, data_set);
  gtk_widget_class_bind_template_callback (widget_class, sw_page_commands_changed);
  gtk_widget_class_install_action (widget_class, "count.open-data-set", NULL, choose_data_set);
}

static void
sw_count_page_init (SwCountPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sw_count_page_new (SwWorkspace *workspace)
{
  return g_object_new (SW_TYPE_COUNT_PAGE, "workspace", workspace, NULL);
}

void
sw_count_page_open_data_set (SwCountPage *self, GBytes *text, const char *name)
{
  sw_data_set_view_open_text (self->data_set, text, name);
  show_view (self, self->data_set);
}
