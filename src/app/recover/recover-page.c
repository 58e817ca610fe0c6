#include "app/recover/recover-page.h"

#include "app/model/memory-edits.h"
#include "app/recover/advice-pane.h"
#include "app/recover/detail-view.h"
#include "app/recover/found-view.h"
#include "app/recover/guess-pane.h"
#include "app/recover/letter-picker.h"
#include "app/recover/other-ways.h"
#include "app/recover/recover-commands.h"
#include "app/recover/tries-panel.h"
#include "app/widgets/scroll-bin.h"
#include "app/widgets/widget-utils.h"

/* Of the page's height. It leaves room for the whole of the next try on a phone. */
static const double PORTRAIT_BOARD_SHARE = 0.42;

struct _SwRecoverPage {
  SwPane parent_instance;

  GtkWidget *views;
  GtkWidget *shown;
  /* It scrolls only in the portrait form. In the others the advice scrolls, and the board stays. */
  SwScrollBin *scroller;
  GtkWidget *columns;
  SwGuessPane *guess_pane;
  SwAdvicePane *advice_pane;

  guint focus_check;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (SwRecoverPage, sw_recover_page, SW_TYPE_PANE,
                               G_IMPLEMENT_INTERFACE (SW_TYPE_PAGE, sw_recover_commands_init))

static gboolean
is_showing (SwRecoverPage *self, const char *view)
{
  return g_str_equal (gtk_widget_get_name (self->shown), view);
}

static gboolean
sw_recover_page_grab_focus (GtkWidget *widget)
{
  SwRecoverPage *self = SW_RECOVER_PAGE (widget);

  if (is_showing (self, "search"))
    return gtk_widget_grab_focus (sw_guess_pane_get_board (self->guess_pane));
  return gtk_widget_child_focus (self->shown, GTK_DIR_TAB_FORWARD);
}

static gboolean
restore_focus (gpointer page)
{
  SW_RECOVER_PAGE (page)->focus_check = 0;
  if (sw_widget_focus_is_lost (page))
    gtk_widget_grab_focus (page);
  return G_SOURCE_REMOVE;
}

/* Many buttons go away once pressed. A part with no better place for the focus leaves it lost. */
static void
check_focus_soon (SwRecoverPage *self)
{
  if (self->focus_check == 0)
    self->focus_check = g_idle_add_full (G_PRIORITY_HIGH, restore_focus, self, NULL);
}

static void
show_view (SwRecoverPage *self, const char *view)
{
  const gboolean can_try =
      g_str_equal (view, "search") && sw_recovery_get_next (sw_pane_get_recovery (self)) != NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (self->views); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    const gboolean is_wanted = g_str_equal (gtk_widget_get_name (child), view);

    if (is_wanted)
      self->shown = child;
    gtk_widget_set_visible (child, is_wanted);
  }
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "recover.wrong", can_try);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "recover.worked", can_try);
  check_focus_soon (self);
}

static void
show_stage (SwRecoverPage *self)
{
  const SwRecoveryStage stage = sw_recovery_get_stage (sw_pane_get_recovery (self));

  show_view (self, stage == SW_RECOVERY_FOUND ? "found" : "search");
}

static void
refresh (SwRecoverPage *self)
{
  if (is_showing (self, "search") || is_showing (self, "found"))
    show_stage (self);
  check_focus_soon (self);
  sw_page_commands_changed (SW_PAGE (self));
}

static void
show_next_try (SwRecoverPage *self)
{
  sw_scroll_bin_scroll_to_top (self->scroller);
  sw_advice_pane_scroll_to_top (self->advice_pane);
}

static void
follow_form (SwRecoverPage *self)
{
  const gboolean is_portrait = sw_pane_get_form (self) == SW_FORM_PORTRAIT;

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->columns), is_portrait
                                                                      ? GTK_ORIENTATION_VERTICAL
                                                                      : GTK_ORIENTATION_HORIZONTAL);
  gtk_box_set_homogeneous (GTK_BOX (self->columns), !is_portrait);
  gtk_widget_set_vexpand (GTK_WIDGET (self->guess_pane), !is_portrait);
  sw_scroll_bin_set_scrolls (self->scroller, is_portrait);
  sw_widget_set_css_class (GTK_WIDGET (self), "portrait", is_portrait);
  check_focus_soon (self);
}

/* The board's size depends on the page's alone, so that dots stay put when the advice changes. */
static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SwRecoverPage *self = SW_RECOVER_PAGE (widget);
  const gboolean is_portrait = sw_pane_get_form (self) == SW_FORM_PORTRAIT;

  gtk_widget_set_size_request (sw_guess_pane_get_board (self->guess_pane), -1,
                               is_portrait ? MIN (width, (int) (height * PORTRAIT_BOARD_SHARE))
                                           : -1);
  sw_widget_place (self->views, (GtkAllocation){ 0, 0, width, height });
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = 0;
}

/* A scrolled window steals any finger that moves, so it is told to let go of one that lands on the
 * board. This sees the touch before it does. */
static gboolean
on_event (SwRecoverPage *self, GdkEvent *event)
{
  GtkNative *native = gtk_widget_get_native (GTK_WIDGET (self));
  SwPoint touch;
  SwPoint origin;

  if (gdk_event_get_event_type (event) != GDK_TOUCH_BEGIN ||
      !gdk_event_get_position (event, &touch.x, &touch.y))
    return GDK_EVENT_PROPAGATE;

  gtk_native_get_surface_transform (native, &origin.x, &origin.y);
  sw_scroll_bin_set_follows_finger (self->scroller,
                                    gtk_widget_pick (GTK_WIDGET (native), touch.x - origin.x,
                                                     touch.y - origin.y, GTK_PICK_DEFAULT) !=
                                        sw_guess_pane_get_board (self->guess_pane));
  return GDK_EVENT_PROPAGATE;
}

static void
reject_next (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sw_workspace_reject_next (sw_pane_get_workspace (widget), sw_get_double_click_ms ());
}

static void
take_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sw_workspace_take_back_suggestion (sw_pane_get_workspace (widget), sw_get_double_click_ms ());
}

/* It stops the key even when there is nothing to reject, or Solve's hidden choice would be. */
static gboolean
reject_by_key (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  if (is_showing (SW_RECOVER_PAGE (widget), "search"))
    reject_next (widget, NULL, NULL);
  return GDK_EVENT_STOP;
}

static void
accept_next (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sw_recovery_accept_next (sw_pane_get_recovery (widget));
  /* There is nothing left to continue with. */
  if (sw_recovery_get_found (sw_pane_get_recovery (widget)) != NULL &&
      sw_document_get_file (sw_pane_get_document (widget)) != NULL)
    gtk_widget_activate_action (widget, "win.forget-search", NULL);
}

static void
show_detail (GtkWidget *widget, const char *action, GVariant *view)
{
  show_view (SW_RECOVER_PAGE (widget), g_variant_get_string (view, NULL));
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SwRecoverPage *self = SW_RECOVER_PAGE (widget);

  if (is_showing (self, "search"))
    sw_recovery_set_draft (sw_pane_get_recovery (self), &(SwPattern){ 0 });
  show_stage (self);
}

/* Solve's answer is out of sight meanwhile, and would take as long to find as the ranking does. */
static void
follow_mapping (SwRecoverPage *self)
{
  SwWorkspace *workspace = sw_pane_get_workspace (self);
  const gboolean is_in_view = gtk_widget_get_mapped (GTK_WIDGET (self));

  if (workspace == NULL)
    return;

  sw_recovery_set_watched (sw_workspace_get_recovery (workspace), is_in_view);
  sw_solver_set_paused (sw_workspace_get_solver (workspace), is_in_view);
}

static void
sw_recover_page_dispose (GObject *object)
{
  g_clear_handle_id (&SW_RECOVER_PAGE (object)->focus_check, g_source_remove);

  G_OBJECT_CLASS (sw_recover_page_parent_class)->dispose (object);
}

static void
sw_recover_page_class_init (SwRecoverPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_recover_page_dispose;
  widget_class->grab_focus = sw_recover_page_grab_focus;
  gtk_widget_class_install_action (widget_class, "recover.wrong", NULL, reject_next);
  gtk_widget_class_install_action (widget_class, "recover.take-back", NULL, take_back);
  gtk_widget_class_install_action (widget_class, "recover.worked", NULL, accept_next);
  gtk_widget_class_install_action (widget_class, "recover.show", "s", show_detail);
  gtk_widget_class_install_action (widget_class, "recover.back", NULL, go_back);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "recover.back", NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_t, GDK_CONTROL_MASK, reject_by_key, NULL);

  g_type_ensure (SW_TYPE_ADVICE_PANE);
  g_type_ensure (SW_TYPE_DETAIL_VIEW);
  g_type_ensure (SW_TYPE_FOUND_VIEW);
  g_type_ensure (SW_TYPE_GUESS_PANE);
  g_type_ensure (SW_TYPE_LETTER_PICKER);
  g_type_ensure (SW_TYPE_OTHER_WAYS);
  g_type_ensure (SW_TYPE_TRIES_PANEL);
  g_type_ensure (SW_TYPE_SCROLL_BIN);
  sw_template_set (widget_class, "recover-page");
  gtk_widget_class_bind_template_child (widget_class, SwRecoverPage, views);
  gtk_widget_class_bind_template_child (widget_class, SwRecoverPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, SwRecoverPage, columns);
  gtk_widget_class_bind_template_child (widget_class, SwRecoverPage, guess_pane);
  gtk_widget_class_bind_template_child (widget_class, SwRecoverPage, advice_pane);
  gtk_widget_class_bind_template_callback (widget_class, on_event);
  gtk_widget_class_bind_template_callback (widget_class, show_next_try);
}

static void
sw_recover_page_init (SwRecoverPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->shown = GTK_WIDGET (self->scroller);
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (NULL, measure, allocate));
  sw_pane_watch (self, follow_form, "form", "workspace");
  sw_pane_watch (self, refresh, "workspace.query", "workspace.recovery.stage",
                 "workspace.recovery.recall", "workspace.recovery.draft");
  g_signal_connect_after (self, "map", G_CALLBACK (follow_mapping), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (follow_mapping), NULL);
}

void
sw_recover_page_show_tries (SwRecoverPage *self)
{
  show_view (self, "tries");
}

void
sw_recover_page_show_board (SwRecoverPage *self)
{
  sw_recovery_resume (sw_pane_get_recovery (self));
  show_stage (self);
  show_next_try (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}
