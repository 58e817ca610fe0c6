#include "app/files/export-dialog.h"

#include "app/model/signals.h"
#include "app/widgets/widget-utils.h"

#include <glib/gi18n.h>

/* In the order of the dialog's choices. */
static const guint sheet_limits[] = { 20, 100, SW_MAX_SHEET_CELLS };

typedef struct {
  SwExportOffer offer;
  SwExportChoice *choice;

  AdwComboRow *subject;
  AdwComboRow *format;
  AdwComboRow *limit;
} Dialog;

static void
read_rows (const Dialog *dialog)
{
  SwExportChoice *choice = dialog->choice;

  choice->subject = dialog->offer.subjects[adw_combo_row_get_selected (dialog->subject)];
  choice->format = adw_combo_row_get_selected (dialog->format);
  choice->limit = sheet_limits[adw_combo_row_get_selected (dialog->limit)];
  gtk_widget_set_visible (GTK_WIDGET (dialog->format), choice->subject->text_ending == NULL);
  gtk_widget_set_visible (GTK_WIDGET (dialog->limit), choice->subject->is_sheet);
}

static void
on_row_changed (const Dialog *dialog, GParamSpec *pspec, AdwComboRow *row)
{
  /* A row loses its selection as it is destroyed. */
  if (adw_combo_row_get_selected (row) != GTK_INVALID_LIST_POSITION)
    read_rows (dialog);
}

static void
fill_rows (const Dialog *dialog)
{
  const SwExportOffer *offer = &dialog->offer;
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  guint selected = 0;

  for (guint i = 0; i < offer->n_subjects; i++)
    gtk_string_list_append (titles, _ (offer->subjects[i]->title));
  sw_export_offer_find (
      offer, offer->preferred != NULL ? offer->preferred : dialog->choice->subject, &selected);
  adw_combo_row_set_model (dialog->subject, G_LIST_MODEL (titles));
  adw_combo_row_set_selected (dialog->subject, selected);
  adw_combo_row_set_selected (dialog->format, dialog->choice->format);

  for (guint i = 0; i < G_N_ELEMENTS (sheet_limits); i++)
    if (sheet_limits[i] == dialog->choice->limit)
      adw_combo_row_set_selected (dialog->limit, i);
}

SwAlert *
sw_export_dialog_new (SwPage *page, SwExportChoice *choice)
{
  g_autoptr (GtkBuilder) builder = sw_builder_new ("export");
  Dialog dialog = {
    .choice = choice,
    .subject = ADW_COMBO_ROW (gtk_builder_get_object (builder, "subject")),
    .format = ADW_COMBO_ROW (gtk_builder_get_object (builder, "format")),
    .limit = ADW_COMBO_ROW (gtk_builder_get_object (builder, "limit")),
  };
  AdwComboRow *const rows[] = { dialog.subject, dialog.format, dialog.limit };

  SW_PAGE_GET_IFACE (page)->offer_exports (page, &dialog.offer);
  fill_rows (&dialog);
  read_rows (&dialog);
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    g_signal_connect_data (rows[i], "notify::selected", G_CALLBACK (on_row_changed),
                           g_memdup2 (&dialog, sizeof dialog), sw_closure_free_data,
                           G_CONNECT_SWAPPED);

  SwAlert *alert = sw_compat_alert_new (
      C_ ("dialog title", "Export"),
      dialog.offer.is_public ? "" : _ ("Anyone who sees the file may learn the patterns in it."),
      GTK_WIDGET (gtk_builder_get_object (builder, "choices")), _ ("_Cancel"));

  sw_compat_alert_add_response (alert, "export", _ ("_Export…"), ADW_RESPONSE_SUGGESTED);
  return alert;
}
