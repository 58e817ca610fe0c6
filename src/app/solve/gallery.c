#include "app/solve/gallery.h"

#include "app/compat.h"
#include "app/model/preferences.h"
#include "app/model/signals.h"
#include "app/solve/thumbnail.h"
#include "app/widgets/widget-utils.h"

enum {
  MAX_COLUMNS = 4,
  FEW_WAYS = 4,
};

struct _SwGallery {
  SwPane parent_instance;

  GtkScrolledWindow *scroller;
  GtkGridView *view;

  /* The view's. */
  GtkSingleSelection *selection;
};

G_DEFINE_FINAL_TYPE (SwGallery, sw_gallery, SW_TYPE_PANE)

static void
on_setup (SwGallery *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, sw_thumbnail_new (sw_pane_is_tight (self)));
}

static void
on_bind (SwGallery *self, GtkListItem *item)
{
  g_autofree char *label = sw_thumbnail_show (SW_THUMBNAIL (gtk_list_item_get_child (item)),
                                              sw_way_item_get_way (gtk_list_item_get_item (item)));

  sw_compat_label_list_item (item, label);
}

static void
remake_thumbnails (SwGallery *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  sw_signal_follow (factory, "setup", on_setup, self);
  sw_signal_follow (factory, "bind", on_bind, self);
  gtk_grid_view_set_factory (self->view, factory);
}

static void
on_selected (SwGallery *self)
{
  sw_workspace_choose (sw_pane_get_workspace (self),
                       gtk_single_selection_get_selected_item (self->selection));
}

static void
on_activate (SwGallery *self, guint position)
{
  gtk_single_selection_set_selected (self->selection, position);
  on_selected (self);
}

static void
follow_choice (SwGallery *self)
{
  const SwWay *way = sw_pane_get_chosen (self);

  g_signal_handlers_block_by_func (self->selection, on_selected, self);
  gtk_single_selection_set_selected (self->selection,
                                     way != NULL ? way->position : GTK_INVALID_LIST_POSITION);
  g_signal_handlers_unblock_by_func (self->selection, on_selected, self);
}

/* Until the view is next laid out, its scroll bars keep their old range. A wheel, a flick or an
 * animation that moved them meanwhile would ask for a row that is not there, and GTK would warn. */
static void
forget_range (SwGallery *self)
{
  gtk_scrolled_window_set_hadjustment (self->scroller, NULL);
  gtk_scrolled_window_set_vadjustment (self->scroller, NULL);
}

/* A tight form has room for one row, which scrolls sideways. */
static void
follow_form (SwGallery *self)
{
  const gboolean is_strip = sw_pane_is_tight (self);

  forget_range (self);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->view),
                                  is_strip ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_scrolled_window_set_policy (self->scroller,
                                  is_strip ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER,
                                  is_strip ? GTK_POLICY_EXTERNAL : GTK_POLICY_AUTOMATIC);
  remake_thumbnails (self);
}

/* Giving a new model to the old selection would make it ask for every item. */
static void
replace_selection (SwGallery *self)
{
  SwWayList *list = sw_pane_get_answer (self)->ways;
  g_autoptr (GtkSingleSelection) selection =
      g_object_new (GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "can-unselect", TRUE, NULL);

  sw_widget_release_focus (GTK_WIDGET (self));
  if (self->selection != NULL)
    g_signal_handlers_disconnect_by_data (self->selection, self);
  self->selection = selection;
  gtk_single_selection_set_model (selection, G_LIST_MODEL (list));
  sw_signal_follow (selection, "selection-changed", on_selected, self);
  forget_range (self);
  gtk_grid_view_set_model (self->view, GTK_SELECTION_MODEL (selection));
  follow_choice (self);
}

static void
sw_gallery_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (GTK_WIDGET (SW_GALLERY (widget)->scroller), orientation, -1, minimum, natural,
                      NULL, NULL);
}

/* The view keeps some 32 rows of its most columns alive, whether or not so many columns fit, and
 * restyles them all as it scrolls. So it is allowed only those that do fit. */
static void
sw_gallery_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SwGallery *self = SW_GALLERY (widget);
  const guint length = g_list_model_get_n_items (G_LIST_MODEL (self->selection));
  const int most = sw_pane_is_tight (self) ? 1 : length <= FEW_WAYS ? 2 : MAX_COLUMNS;
  int cell_width;

  gtk_widget_measure (GTK_WIDGET (self->view), GTK_ORIENTATION_HORIZONTAL, -1, &cell_width, NULL,
                      NULL, NULL);
  if (length > 0)
    gtk_grid_view_set_max_columns (self->view, CLAMP (width / MAX (cell_width, 1), 1, most));
  sw_widget_place (GTK_WIDGET (self->scroller), (GtkAllocation){ 0, 0, width, height });
}

/* One Tab stop: left alone, Tab would visit every thumbnail. */
static gboolean
sw_gallery_focus (GtkWidget *widget, GtkDirectionType direction)
{
  const gboolean is_tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;
  SwGallery *self = SW_GALLERY (widget);

  if (g_list_model_get_n_items (G_LIST_MODEL (self->selection)) == 0 ||
      (is_tab && gtk_widget_get_focus_child (widget) != NULL))
    return FALSE;

  return gtk_widget_child_focus (GTK_WIDGET (self->view), is_tab ? GTK_DIR_TAB_FORWARD : direction);
}

static void
sw_gallery_class_init (SwGalleryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->measure = sw_gallery_measure;
  widget_class->size_allocate = sw_gallery_size_allocate;
  widget_class->focus = sw_gallery_focus;

  sw_template_set (widget_class, "gallery");
  gtk_widget_class_bind_template_child (widget_class, SwGallery, scroller);
  gtk_widget_class_bind_template_child (widget_class, SwGallery, view);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
sw_gallery_init (SwGallery *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  sw_pane_watch (self, follow_form, "tight");
  sw_pane_watch (self, replace_selection, "workspace.ways");
  sw_pane_watch (self, follow_choice, "workspace.chosen");
  sw_signal_follow (sw_preferences_get (), "changed::dot-naming", remake_thumbnails, self);
}
