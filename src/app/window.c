#include "app/window.h"

#include "app/compat.h"
#include "app/count/count-page.h"
#include "app/files/exporter.h"
#include "app/files/importer.h"
#include "app/files/last-search.h"
#include "app/header.h"
#include "app/model/preferences.h"
#include "app/model/signals.h"
#include "app/notice-area.h"
#include "app/page-actions.h"
#include "app/rate/rate-page.h"
#include "app/recover/recover-page.h"
#include "app/shortcuts.h"
#include "app/solve/solve-actions.h"
#include "app/solve/solve-page.h"
#include "app/widgets/actions.h"
#include "app/widgets/adaptive.h"
#include "app/widgets/focus-keeper.h"
#include "app/widgets/progress-row.h"
#include "app/widgets/widget-utils.h"

#include <glib/gi18n.h>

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

  SwDocuments *documents;
  SwWorkspace *workspace;
  SwImporter *importer;
  SwLastSearch *last_search;
  SwExporter *exporter;
  SwPageActions *page_actions;
  /* On its way from Recover to Rate, which may first need another grid. */
  SwPattern found;
  gboolean practises_found;
};

G_DEFINE_FINAL_TYPE (SwWindow, sw_window, ADW_TYPE_APPLICATION_WINDOW)

static void
offer_undo (SwWindow *self, const char *message)
{
  /* Not "win.undo": Rate and Count can replace Solve's shape before it comes into view. */
  sw_give_notice_with_button (GTK_WIDGET (self), message, _ ("_Undo"), "win.undo-puzzle");
}

static void
show_solve_page (SwWindow *self)
{
  adw_view_stack_set_visible_child (self->pages, GTK_WIDGET (self->solve_page));
}

static void
on_form_changed (SwWindow *self)
{
  const SwForm form = sw_adaptive_get_form (self->adaptive);
  const gboolean is_portrait = form == SW_FORM_PORTRAIT;

  sw_header_set_form (self->header, form);
  /* A switcher with no stack makes no buttons, which shortens start-up. */
  adw_view_switcher_set_stack (self->bottom_switcher, is_portrait ? self->pages : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->bottom_switcher), is_portrait);
}

/* Rate and Count have no document, and are on the puzzle's grid. */
static void
direct_commands_to (SwWindow *self, SwPage *page)
{
  const SwWorkKind kind = SW_IS_RECOVER_PAGE (page) ? SW_WORK_SEARCH : SW_WORK_PUZZLE;
  const gboolean shows_document = SW_IS_RECOVER_PAGE (page) || SW_IS_SOLVE_PAGE (page);

  sw_notice_area_dismiss (self->notices);
  sw_documents_set_in_view (self->documents, kind, shows_document);
  sw_page_actions_set_page (self->page_actions, page);
  sw_importer_set_page (self->importer, page);
  sw_header_set_page (self->header, page, sw_documents_get (self->documents, kind), shows_document);
}

/* Brings the page in `slot` into view. Returns: (transfer none): that page. */
static GtkWidget *
visit (SwWindow *self, AdwBin *slot)
{
  adw_view_stack_set_visible_child (self->pages, GTK_WIDGET (slot));
  return adw_bin_get_child (slot);
}

static void
rate_pattern (GtkWindow *window)
{
  SwWindow *self = SW_WINDOW (window);
  SwRatePage *page = SW_RATE_PAGE (visit (self, self->rate_slot));
  const SwRules rules = sw_document_get_query (sw_window_get_search (self))->rules;
  SwQuery query = *sw_workspace_get_query (self->workspace);

  /* The strict rules may not allow the pattern. */
  query.rules = MAX (query.rules, rules);
  sw_document_set_query (sw_workspace_get_document (self->workspace), &query);
  if (self->practises_found)
    sw_rate_page_practise (page, &self->found);
  else
    sw_rate_page_set_pattern (page, &self->found);
}

static void
on_pattern_found (SwWindow *self, const SwPattern *pattern, gboolean practise)
{
  self->found = *pattern;
  self->practises_found = practise;
  sw_work_guard_change_grid (sw_documents_get_guard (self->documents, SW_WORK_PUZZLE),
                             sw_document_get_query (sw_window_get_search (self))->grid,
                             rate_pattern);
}

static GtkWidget *
make_recover_page (SwWindow *self)
{
  GtkWidget *page = sw_recover_page_new (sw_window_get_search (self));

  g_object_bind_property (self->adaptive, "form", page, "form", G_BINDING_SYNC_CREATE);
  sw_signal_follow (page, "pattern-found", on_pattern_found, self);
  return page;
}

/* libadwaita 1.2 shows a screen reader every page, in view or not. */
static void
hide_other_pages (SwWindow *self, GtkWidget *in_view)
{
  for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (self->pages)); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    gtk_accessible_update_state (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_STATE_HIDDEN,
                                 page != in_view, -1);
}

/* The pages after Solve are made when first visited, which keeps start-up short. */
static void
on_page_changed (SwWindow *self)
{
  GtkWidget *page = adw_view_stack_get_visible_child (self->pages);

  /* The stack also changes as the window is built, and as it is taken apart. */
  if (self->page_actions == NULL)
    return;

  hide_other_pages (self, page);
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
hand_shape_over (GtkWindow *window)
{
  SwWindow *self = SW_WINDOW (window);

  sw_recover_page_take_shape (SW_RECOVER_PAGE (visit (self, self->recover_slot)),
                              sw_workspace_get_query (self->workspace));
}

static void
send_shape (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  SwWindow *self = window;

  visit (self, self->recover_slot);
  sw_work_guard_change_grid (sw_documents_get_guard (self->documents, SW_WORK_SEARCH),
                             sw_workspace_get_query (self->workspace)->grid, hand_shape_over);
}

static void
start_anew (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const SwWindow *self = window;
  GtkWidget *page = adw_view_stack_get_visible_child (self->pages);

  if (page == GTK_WIDGET (self->solve_page))
    g_action_group_activate_action (window, "new-shape", NULL);
  else if (page == GTK_WIDGET (self->recover_slot))
    g_action_group_activate_action (window, "new-search", NULL);
}

static void
rate_way (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  SwWindow *self = window;
  const SwPattern pattern = sw_workspace_get_chosen (self->workspace)->scene.pattern;

  sw_rate_page_set_pattern (SW_RATE_PAGE (visit (self, self->rate_slot)), &pattern);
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
    { .name = "new", .activate = start_anew },
    { .name = "rate-way", .activate = rate_way },
    { .name = "send-shape", .activate = send_shape },
    { .name = "shortcuts", .activate = show_shortcuts },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  sw_action_add_for_property (G_ACTION_MAP (self), "page", G_OBJECT (self->pages),
                              "visible-child-name");
  sw_solve_actions_install (GTK_APPLICATION_WINDOW (self), self->workspace);
  sw_shortcuts_install (GTK_WIDGET (self));
}

static void
close_search (GtkWindow *window)
{
  sw_work_guard_close (sw_documents_get_guard (SW_WINDOW (window)->documents, SW_WORK_SEARCH),
                       gtk_window_destroy);
}

static gboolean
sw_window_close_request (GtkWindow *window)
{
  SwWindow *self = SW_WINDOW (window);
  SwWorkGuard *puzzle = sw_documents_get_guard (self->documents, SW_WORK_PUZZLE);

  if (!sw_exporter_may_close (self->exporter))
    return TRUE;
  if (sw_work_guard_is_clear (puzzle) &&
      sw_work_guard_is_clear (sw_documents_get_guard (self->documents, SW_WORK_SEARCH)))
    return GTK_WINDOW_CLASS (sw_window_parent_class)->close_request (window);

  /* The search is asked about last, so that no try can be made after its answer. */
  sw_work_guard_close (puzzle, close_search);
  return TRUE;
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
  if (self->workspace != NULL)
    remove_actions (self);

  G_OBJECT_CLASS (sw_window_parent_class)->dispose (object);

  /* Widgets borrow these, so they go last. */
  g_clear_object (&self->documents);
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
  const GSettingsBindFlags once_then_store =
      G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_GET_NO_CHANGES;

  gtk_widget_init_template (GTK_WIDGET (self));
  sw_keep_focus_in_sight (GTK_WINDOW (self));
  g_settings_bind (settings, "window-width", self, "default-width", once_then_store);
  g_settings_bind (settings, "window-height", self, "default-height", once_then_store);
  g_settings_bind (settings, "window-maximized", self, "maximized", once_then_store);

  GtkApplicationWindow *window = GTK_APPLICATION_WINDOW (self);
  self->documents = sw_documents_new (window);
  self->workspace = sw_workspace_new (sw_documents_get (self->documents, SW_WORK_PUZZLE));
  self->importer = sw_importer_new (window, self->workspace, self->documents);
  self->last_search = sw_last_search_new (window, self->documents, self->importer);
  self->exporter = sw_exporter_new (GTK_WINDOW (self), self->file_progress);
  self->page_actions = sw_page_actions_new (window, self->exporter);
  install_actions (self);
  sw_header_set_pages (self->header, self->pages);
  sw_pane_set_workspace (self->solve_page, self->workspace);

  /* A notice's button would now act on something else. */
  for (SwWorkKind kind = SW_WORK_PUZZLE; kind <= SW_WORK_SEARCH; kind++)
    sw_signal_follow (sw_documents_get (self->documents, kind), "changed", sw_notice_area_dismiss,
                      self->notices);
  sw_signal_follow (self->workspace, "notice", sw_give_notice, self);
  sw_signal_follow (self->workspace, "undoable", offer_undo, self);
  sw_signal_follow (self->workspace, "notify::chosen", follow_choice, self);
  sw_signal_follow (self->workspace, "notify::panel-open", show_solve_page, self);
  sw_signal_follow (self->workspace, "notify::typing", show_solve_page, self);
  direct_commands_to (self, SW_PAGE (self->solve_page));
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

SwDocument *
sw_window_get_search (SwWindow *self)
{
  return sw_documents_get (self->documents, SW_WORK_SEARCH);
}
