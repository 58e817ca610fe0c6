#include "app/header.h"

#include "app/widgets/widget-utils.h"

#include <glib/gi18n.h>

struct _SwHeader {
  SwPane parent_instance;

  AdwHeaderBar *bar;
  AdwViewSwitcher *switcher;
  GtkMenuButton *grid_button;
  GtkWidget *history;
  GtkLabel *file_label;
  GMenuModel *grid_menu;
  GtkMenuButton *main_button;
  GMenuModel *main_menu;

  gboolean page_shows_document;
};

G_DEFINE_FINAL_TYPE (SwHeader, sw_header, SW_TYPE_PANE)

static void
show_file_name (SwHeader *self)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  SwDocument *document = sw_pane_get_document (self);
  GFile *file = sw_document_get_file (document);

  if (window == NULL)
    return;

  if (file == NULL) {
    gtk_window_set_title (window, g_get_application_name ());
    sw_label_show_text (self->file_label, NULL);
    return;
  }

  g_autofree char *name = sw_file_get_display_name (file);
  g_autofree char *marked =
      g_strconcat (sw_document_has_unsaved_work (document) ? "• " : "", name, NULL);
  g_autofree char *title = g_strjoin (" – ", marked, g_get_application_name (), NULL);
  /* Over another page, the name would claim that the file holds what that page shows. */
  const gboolean is_apt = sw_pane_get_form (self) == SW_FORM_WIDE && self->page_shows_document;

  gtk_window_set_title (window, title);
  sw_label_show_text (self->file_label, is_apt ? marked : NULL);
}

static void
show_grid (SwHeader *self)
{
  const SwGrid *grid = sw_pane_get_query (self)->grid;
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
follow_form (SwHeader *self)
{
  const SwForm form = sw_pane_get_form (self);

  gtk_widget_set_visible (GTK_WIDGET (self->switcher), form != SW_FORM_PORTRAIT);
  adw_view_switcher_set_policy (self->switcher, form == SW_FORM_WIDE
                                                    ? ADW_VIEW_SWITCHER_POLICY_WIDE
                                                    : ADW_VIEW_SWITCHER_POLICY_NARROW);
  fit_window_buttons (self, form);
}

static void
sw_header_class_init (SwHeaderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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
  sw_pane_watch (self, follow_form, "form");
  sw_pane_watch (self, show_grid, "workspace.query");
  sw_pane_watch (self, show_file_name, "form", "workspace.document.file",
                 "workspace.document.has-unsaved-work");
}

void
sw_header_set_pages (SwHeader *self, AdwViewStack *pages)
{
  adw_view_switcher_set_stack (self->switcher, pages);
}

void
sw_header_set_page (SwHeader *self, SwPage *page)
{
  self->page_shows_document = SW_PAGE_GET_IFACE (page)->shows_document;
  gtk_widget_set_visible (self->history, SW_PAGE_GET_IFACE (page)->undo != NULL);
  show_file_name (self);
}
