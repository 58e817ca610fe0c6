#include "app/header.h"

#include "app/widgets/widget-utils.h"

#include <glib/gi18n.h>

struct _SwHeader {
  AdwBin parent_instance;

  AdwHeaderBar *bar;
  AdwViewSwitcher *switcher;
  GtkMenuButton *grid_button;
  GtkWidget *history;
  GtkLabel *file_label;
  GMenuModel *grid_menu;
  GtkMenuButton *main_button;
  GMenuModel *main_menu;

  SwForm form;
  /* Its target is the document whose grid the page in view is on. */
  GSignalGroup *document_signals;
  SwDocument *document;
  gboolean page_shows_document;
};

G_DEFINE_FINAL_TYPE (SwHeader, sw_header, ADW_TYPE_BIN)

static void
show_file_name (SwHeader *self)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  /* Over another page, the name would claim that the file holds what that page shows. */
  GFile *file = self->page_shows_document ? sw_document_get_file (self->document) : NULL;

  if (window == NULL)
    return;

  if (file == NULL) {
    gtk_window_set_title (window, g_get_application_name ());
    sw_label_show_text (self->file_label, NULL);
    return;
  }

  g_autofree char *name = sw_file_get_display_name (file);
  g_autofree char *marked =
      g_strconcat (sw_document_has_unsaved_work (self->document) ? "• " : "", name, NULL);
  g_autofree char *title = g_strjoin (" – ", marked, g_get_application_name (), NULL);

  gtk_window_set_title (window, title);
  sw_label_show_text (self->file_label, self->form == SW_FORM_WIDE ? marked : NULL);
}

static void
show_grid (SwHeader *self)
{
  const SwGrid *grid = sw_document_get_query (self->document)->grid;
  g_autofree char *size = g_strdup_printf ("%u × %u", grid->rows, grid->columns);
  /* Translators: spoken by screen readers. The numbers are rows and columns. */
  g_autofree char *label = g_strdup_printf (_ ("Grid size: %u by %u"), grid->rows, grid->columns);

  /* The button would make its child anew, and the whole bar would be laid out, after every edit. */
  if (g_strcmp0 (size, gtk_menu_button_get_label (self->grid_button)) == 0)
    return;

  gtk_menu_button_set_label (self->grid_button, size);
  sw_widget_set_label (GTK_WIDGET (self->grid_button), label);
}

/* A narrow header has room for one window button. It stays on the side where the user has it. */
static void
fit_window_buttons (SwHeader *self, SwForm form)
{
  g_autofree char *layout = NULL;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-decoration-layout", &layout,
                NULL);
  const char *close_button = strstr (layout, "close");
  const char *fitted = close_button == NULL                 ? ":"
                       : strchr (close_button, ':') != NULL ? "close:"
                                                            : ":close";

  adw_header_bar_set_decoration_layout (self->bar, form == SW_FORM_WIDE ? NULL : fitted);
}

static void
sw_header_dispose (GObject *object)
{
  g_clear_object (&SW_HEADER (object)->document_signals);

  G_OBJECT_CLASS (sw_header_parent_class)->dispose (object);
}

static void
sw_header_class_init (SwHeaderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_header_dispose;
  sw_template_set (widget_class, "header");
  gtk_widget_class_bind_template_child (widget_class, SwHeader, bar);
  gtk_widget_class_bind_template_child (widget_class, SwHeader, switcher);
  gtk_widget_class_bind_template_child (widget_class, SwHeader, grid_button);
  gtk_widget_class_bind_template_child (widget_class, SwHeader, history);
  gtk_widget_class_bind_template_child (widget_class, SwHeader, file_label);
  gtk_widget_class_bind_template_child (widget_class, SwHeader, grid_menu);
  gtk_widget_class_bind_template_child (widget_class, SwHeader, main_button);
  gtk_widget_class_bind_template_child (widget_class, SwHeader, main_menu);
}

static void
sw_header_init (SwHeader *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_menu_button_offer (self->main_button, self->main_menu);
  sw_menu_button_offer (self->grid_button, self->grid_menu);

  self->document_signals = g_signal_group_new (SW_TYPE_DOCUMENT);
  g_signal_group_connect_swapped (self->document_signals, "changed", G_CALLBACK (show_grid), self);
  g_signal_group_connect_swapped (self->document_signals, "notify", G_CALLBACK (show_file_name),
                                  self);
}

void
sw_header_set_pages (SwHeader *self, AdwViewStack *pages)
{
  adw_view_switcher_set_stack (self->switcher, pages);
}

void
sw_header_set_form (SwHeader *self, SwForm form)
{
  self->form = form;
  gtk_widget_set_visible (GTK_WIDGET (self->switcher), form != SW_FORM_PORTRAIT);
  adw_view_switcher_set_policy (self->switcher, form == SW_FORM_WIDE
                                                    ? ADW_VIEW_SWITCHER_POLICY_WIDE
                                                    : ADW_VIEW_SWITCHER_POLICY_NARROW);
  fit_window_buttons (self, form);
  show_file_name (self);
}

void
sw_header_set_page (SwHeader *self, SwPage *page, SwDocument *document, gboolean shows_document)
{
  self->document = document;
  self->page_shows_document = shows_document;
  g_signal_group_set_target (self->document_signals, document);
  gtk_widget_set_visible (self->history, SW_PAGE_GET_IFACE (page)->undo != NULL);
  show_grid (self);
  show_file_name (self);
}
