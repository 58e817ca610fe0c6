#include "app/window.h"

#include "app/compat.h"
#include "app/count/count-page.h"
#include "app/document-actions.h"
#include "app/files/exporter.h"
#include "app/files/importer.h"
#include "app/files/last-search.h"
#include "app/files/work-guard.h"
#include "app/header.h"
#include "app/model/preferences.h"
#include "app/model/signals.h"
#include "app/notice-area.h"
#include "app/page-actions.h"
#include "app/rate/rate-page.h"
#include "app/recover/recover-page.h"
#include "app/shortcuts.h"
#include "app/solve/solve-page.h"
#include "app/solve/way-actions.h"
#include "app/widgets/actions.h"
#include "app/widgets/adaptive.h"
#include "app/widgets/focus-keeper.h"
#include "app/widgets/progress-row.h"
#include "app/widgets/widget-utils.h"

#include <glib/gi18n.h>

enum {
  SMALLEST_OFFERED_SIDE = 3,
};

struct _SwWindow {
  AdwApplicationWindow parent_instance;

  SwAdaptive *adaptive;
  SwHeader *header;
  AdwViewSwitcher *bottom_switcher;
  SwProgressRow *file_progress;
  SwNoticeArea *notices;
  AdwViewStack *pages;
  SwSolvePage *solve_page;
  AdwBin *recover_slot;
  AdwBin *rate_slot;
  AdwBin *count_slot;

  SwWorkspace *workspace;
  const SwGrid *grid;
  SwRules rules;
  SwMemory memory;
  /* Only compared, to tell an edit from a change to other work. */
  const SwSavedCopy *work;
  /* The one in view. */
  SwPage *page;
  SwWorkGuard *guard;
  SwImporter *importer;
  SwLastSearch *last_search;
  SwExporter *exporter;
  SwPageActions *page_actions;
};

G_DEFINE_FINAL_TYPE (SwWindow, sw_window, ADW_TYPE_APPLICATION_WINDOW)

static void
show_notice (SwWindow *self, const char *message)
{
  sw_notice_area_show (self->notices, message, NULL);
}

static void
offer_undo (SwWindow *self, const char *message)
{
  sw_notice_area_show (self->notices, message, "win.undo");
}

static void
offer_earlier_tries (SwWindow *self, SwTriesChange change)
{
  if (change == SW_TRIES_REVISED)
    sw_notice_area_dismiss (self->notices);
  else
    sw_notice_area_show (self->notices,
                         change == SW_TRIES_ADDED ? _ ("Marked as tried")
                                                  : _ ("No longer marked as tried"),
                         "win.take-back-try");
}

static gboolean
shows_document (SwWindow *self)
{
  return self->page != NULL && SW_PAGE_GET_IFACE (self->page)->shows_document;
}

static void
on_saved (SwWindow *self, gboolean asked)
{
  if (asked)
    show_notice (self,
                 shows_document (self)
                     ? C_ ("notice", "Saved")
                     /* Translators: Solve and Recover are pages. */
                     : _ ("Saved your work on Solve and Recover. Nothing on this page is saved."));
}

static void
show_solve_page (SwWindow *self)
{
  adw_view_stack_set_visible_child (self->pages, GTK_WIDGET (self->solve_page));
}

/* No edit may go unseen: least of all Undo taking a guess away, which only Recover shows. The grid
 * and the rules belong to every page. */
static void
reveal_edit (SwWindow *self, const SwQuery *query)
{
  const SwSavedCopy *work =
      sw_document_get_saved_copy (sw_workspace_get_document (self->workspace));
  GtkWidget *recover = adw_view_stack_get_child_by_name (self->pages, "recover");
  const gboolean is_recovery = work == self->work ? !sw_memory_equal (&query->memory, &self->memory)
                                                  : !sw_memory_is_empty (&query->memory);

  if (is_recovery && recover != NULL)
    adw_view_stack_set_visible_child (self->pages, recover);
  else if (query->grid == self->grid && query->rules == self->rules && !shows_document (self))
    show_solve_page (self);
  self->grid = query->grid;
  self->rules = query->rules;
  self->memory = query->memory;
  self->work = work;
}

static void
follow_document (SwWindow *self)
{
  const SwQuery *query = sw_workspace_get_query (self->workspace);
  const SwGrid *grid = query->grid;
  const SwSavedCopy *earlier_work = self->work;

  reveal_edit (self, query);
  /* A try can still be taken back after an edit of the shape. */
  if (self->work != earlier_work || !sw_notice_area_offers (self->notices, "win.take-back-try"))
    sw_notice_area_dismiss (self->notices);
  /* A file may hold a grid that the menu does not offer. */
  sw_action_set_state (self, "grid",
                       g_variant_new_int32 (grid->rows == grid->columns ? (int) grid->rows : 0));
}

static void
on_form_changed (SwWindow *self)
{
  const gboolean is_portrait = sw_adaptive_get_form (self->adaptive) == SW_FORM_PORTRAIT;

  /* A switcher with no stack makes no buttons, which shortens start-up. */
  adw_view_switcher_set_stack (self->bottom_switcher, is_portrait ? self->pages : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->bottom_switcher), is_portrait);
}

static void
direct_commands_to (SwWindow *self, SwPage *page)
{
  self->page = page;
  /* Its Undo would now go to another page. */
  sw_notice_area_dismiss (self->notices);
  sw_page_actions_set_page (self->page_actions, page);
  sw_importer_set_page (self->importer, page);
  sw_header_set_page (self->header, page);
}

static GtkWidget *
make_recover_page (SwWindow *self)
{
  GtkWidget *page = g_object_new (SW_TYPE_RECOVER_PAGE, "workspace", self->workspace, NULL);

  g_object_bind_property (self->adaptive, "form", page, "form", G_BINDING_SYNC_CREATE);
  return page;
}

/* The pages after Solve are made when first visited, which keeps start-up short. */
static void
on_page_changed (SwWindow *self)
{
  GtkWidget *page = adw_view_stack_get_visible_child (self->pages);

  /* The stack also changes as the window is built, and as it is taken apart. */
  if (self->page_actions == NULL)
    return;

  if (page == GTK_WIDGET (self->recover_slot) && adw_bin_get_child (self->recover_slot) == NULL)
    adw_bin_set_child (self->recover_slot, make_recover_page (self));
  if (page == GTK_WIDGET (self->rate_slot) && adw_bin_get_child (self->rate_slot) == NULL)
    adw_bin_set_child (self->rate_slot, sw_rate_page_new (self->workspace));
  if (page == GTK_WIDGET (self->count_slot) && adw_bin_get_child (self->count_slot) == NULL)
    adw_bin_set_child (self->count_slot, sw_count_page_new (self->workspace));
  direct_commands_to (self,
                      SW_PAGE (SW_IS_PAGE (page) ? page : adw_bin_get_child (ADW_BIN (page))));

  /* The stack found nothing to focus in a page that was not yet made. */
  if (sw_widget_focus_is_lost (page))
    gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}

static void
change_grid (GSimpleAction *action, GVariant *side, gpointer window)
{
  const int n = g_variant_get_int32 (side);

  if (n >= SMALLEST_OFFERED_SIDE && n <= SW_MAX_SIDE)
    sw_work_guard_change_grid (SW_WINDOW (window)->guard, sw_grid_get (n, n));
}

/* Brings the page in `slot` into view. Returns: (transfer none): that page. */
static GtkWidget *
visit (SwWindow *self, AdwBin *slot)
{
  adw_view_stack_set_visible_child (self->pages, GTK_WIDGET (slot));
  return adw_bin_get_child (slot);
}

static void
show_tries (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  sw_recover_page_show_tries (SW_RECOVER_PAGE (visit (window, SW_WINDOW (window)->recover_slot)));
}

/* Recover's board always takes a tried pattern, so there is no mode to be in. */
static void
draw_tried (GSimpleAction *action, GVariant *wanted, gpointer window)
{
  if (g_variant_get_boolean (wanted))
    sw_recover_page_show_board (SW_RECOVER_PAGE (visit (window, SW_WINDOW (window)->recover_slot)));
}

static void
rate_way (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  SwWindow *self = window;
  const SwPattern pattern = sw_workspace_get_chosen (self->workspace)->scene.pattern;

  sw_rate_page_set_pattern (SW_RATE_PAGE (visit (self, self->rate_slot)), &pattern);
}

static void
rate_found (GSimpleAction *action, GVariant *practise, gpointer window)
{
  SwWindow *self = window;
  const SwPattern *found = sw_recovery_get_found (sw_workspace_get_recovery (self->workspace));

  if (found == NULL)
    return;

  SwRatePage *page = SW_RATE_PAGE (visit (self, self->rate_slot));
  if (g_variant_get_boolean (practise))
    sw_rate_page_practise (page, found);
  else
    sw_rate_page_set_pattern (page, found);
}

static void
follow_choice (SwWindow *self)
{
  sw_action_set_enabled (self, "rate-way", sw_workspace_get_chosen (self->workspace) != NULL);
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  sw_shortcuts_show (window);
}

static void
close_window (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gtk_window_close (window);
}

static void
install_actions (SwWindow *self)
{
  static const GActionEntry entries[] = {
    { .name = "close", .activate = close_window },
    { .name = "drawing-tried", .state = "false", .change_state = draw_tried },
    { .name = "grid", .parameter_type = "i", .state = "3", .change_state = change_grid },
    { .name = "rate-found", .parameter_type = "b", .activate = rate_found },
    { .name = "rate-way", .activate = rate_way },
    { .name = "shortcuts", .activate = show_shortcuts },
    { .name = "show-tries", .activate = show_tries },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  sw_action_add_for_property (G_ACTION_MAP (self), "page", G_OBJECT (self->pages),
                              "visible-child-name");
  sw_document_actions_install (GTK_APPLICATION_WINDOW (self), self->workspace);
  sw_way_actions_install (GTK_APPLICATION_WINDOW (self), self->workspace);
  sw_shortcuts_install (GTK_WIDGET (self));
}

static gboolean
sw_window_close_request (GtkWindow *window)
{
  SwWindow *self = SW_WINDOW (window);

  return !sw_exporter_may_close (self->exporter) || !sw_work_guard_may_close (self->guard) ||
         GTK_WINDOW_CLASS (sw_window_parent_class)->close_request (window);
}

static void
sw_window_unmap (GtkWidget *widget)
{
  sw_compat_close_popover (GTK_ROOT (widget));
  GTK_WIDGET_CLASS (sw_window_parent_class)->unmap (widget);
}

/* GTK 4.8 can keep a window's actions after the window, and they refer to its parts. */
static void
remove_actions (SwWindow *self)
{
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (self));

  for (guint i = 0; names[i] != NULL; i++)
    g_action_map_remove_action (G_ACTION_MAP (self), names[i]);
}

static void
sw_window_dispose (GObject *object)
{
  SwWindow *self = SW_WINDOW (object);

  g_clear_object (&self->page_actions);
  g_clear_object (&self->exporter);
  g_clear_object (&self->last_search);
  g_clear_object (&self->importer);
  g_clear_object (&self->guard);
  if (self->workspace != NULL)
    remove_actions (self);

  G_OBJECT_CLASS (sw_window_parent_class)->dispose (object);

  /* Widgets borrow it, so it goes after them. */
  g_clear_object (&self->workspace);
}

static void
sw_window_class_init (SwWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_window_dispose;
  widget_class->unmap = sw_window_unmap;
  GTK_WINDOW_CLASS (klass)->close_request = sw_window_close_request;

  g_type_ensure (SW_TYPE_ADAPTIVE);
  g_type_ensure (SW_TYPE_HEADER);
  g_type_ensure (SW_TYPE_NOTICE_AREA);
  g_type_ensure (SW_TYPE_PROGRESS_ROW);
  g_type_ensure (SW_TYPE_SOLVE_PAGE);
  sw_template_set (widget_class, "window");
  gtk_widget_class_bind_template_child (widget_class, SwWindow, adaptive);
  gtk_widget_class_bind_template_child (widget_class, SwWindow, header);
  gtk_widget_class_bind_template_child (widget_class, SwWindow, bottom_switcher);
  gtk_widget_class_bind_template_child (widget_class, SwWindow, file_progress);
  gtk_widget_class_bind_template_child (widget_class, SwWindow, notices);
  gtk_widget_class_bind_template_child (widget_class, SwWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, SwWindow, solve_page);
  gtk_widget_class_bind_template_child (widget_class, SwWindow, recover_slot);
  gtk_widget_class_bind_template_child (widget_class, SwWindow, rate_slot);
  gtk_widget_class_bind_template_child (widget_class, SwWindow, count_slot);
  gtk_widget_class_bind_template_callback (widget_class, on_form_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_page_changed);
}

static void
sw_window_init (SwWindow *self)
{
  GSettings *settings = sw_preferences_get ();
  const int side = g_settings_get_int (settings, "grid-size");
  const GSettingsBindFlags once_then_store =
      G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_GET_NO_CHANGES;

  gtk_widget_init_template (GTK_WIDGET (self));
  sw_keep_focus_in_sight (GTK_WINDOW (self));
  g_settings_bind (settings, "window-width", self, "default-width", once_then_store);
  g_settings_bind (settings, "window-height", self, "default-height", once_then_store);
  g_settings_bind (settings, "window-maximized", self, "maximized", once_then_store);

  self->workspace = sw_workspace_new (sw_grid_get (side, side));
  self->guard = sw_work_guard_new (GTK_APPLICATION_WINDOW (self), self->workspace, self->notices);
  self->importer = sw_importer_new (GTK_APPLICATION_WINDOW (self), self->workspace, self->guard);
  self->last_search =
      sw_last_search_new (GTK_APPLICATION_WINDOW (self), self->workspace, self->importer);
  self->exporter = sw_exporter_new (GTK_WINDOW (self), self->workspace, self->file_progress);
  self->page_actions =
      sw_page_actions_new (GTK_APPLICATION_WINDOW (self), self->workspace, self->exporter);
  install_actions (self);
  sw_header_set_pages (self->header, self->pages);
  sw_pane_set_workspace (self->header, self->workspace);
  sw_pane_set_workspace (self->solve_page, self->workspace);

  SwDocument *document = sw_workspace_get_document (self->workspace);
  sw_signal_follow (document, "notify::query", follow_document, self);
  sw_signal_follow (document, "tries-changed", offer_earlier_tries, self);
  sw_signal_follow (sw_workspace_get_saver (self->workspace), "saved", on_saved, self);
  sw_signal_follow (self->workspace, "notice", show_notice, self);
  sw_signal_follow (self->workspace, "undoable", offer_undo, self);
  sw_signal_follow (self->workspace, "notify::chosen", follow_choice, self);
  sw_signal_follow (self->workspace, "notify::panel-open", show_solve_page, self);
  sw_signal_follow (self->workspace, "notify::typing", show_solve_page, self);
  direct_commands_to (self, SW_PAGE (self->solve_page));
  follow_document (self);
  follow_choice (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->solve_page));
}

SwWindow *
sw_window_new (GtkApplication *application)
{
  return g_object_new (SW_TYPE_WINDOW, "application", application, NULL);
}

SwWorkspace *
sw_window_get_workspace (SwWindow *self)
{
  return self->workspace;
}

void
sw_window_open (SwWindow *self, GFile *file)
{
  sw_importer_open (self->importer, file);
}

gboolean
sw_window_raise_holder (GtkApplication *application, GFile *file, GtkWindow *except)
{
  for (const GList *link = gtk_application_get_windows (application); link != NULL;
       link = link->next) {
    if (link->data != except && SW_IS_WINDOW (link->data) &&
        sw_importer_holds_file (SW_WINDOW (link->data)->importer, file)) {
      gtk_window_present (link->data);
      return TRUE;
    }
  }
  return FALSE;
}
