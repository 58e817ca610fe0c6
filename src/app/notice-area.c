#include "app/notice-area.h"

#include "app/compat.h"
#include "app/widgets/free-place.h"
#include "app/widgets/widget-utils.h"

enum {
  READING_SECONDS = 3,
  UNDOING_SECONDS = 8,
  MARGIN = 6,
};

struct _SwNoticeArea {
  AdwBin parent_instance;

  GtkOverlay *overlay;
  GtkWidget *notice;
  GtkLabel *label;
  GtkWidget *undo;

  guint timer;
  /* Empty until the notice on show has been placed. */
  GdkRectangle place;
  /* Where the focus goes back to from the Undo button: a weak pointer. */
  GtkWidget *earlier_focus;
};

G_DEFINE_FINAL_TYPE (SwNoticeArea, sw_notice_area, ADW_TYPE_BIN)

typedef enum {
  PROP_CONTENT = 1,
} Property;

static gboolean
is_in_use (SwNoticeArea *self)
{
  return gtk_widget_get_state_flags (self->undo) &
         (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUSED);
}

static gboolean
on_timeout (gpointer area)
{
  if (is_in_use (area))
    return G_SOURCE_CONTINUE;

  sw_notice_area_dismiss (area);
  return G_SOURCE_REMOVE;
}

/* Called whenever the page is laid out anew, so the notice also avoids what appears after it. */
static gboolean
place_notice (SwNoticeArea *self, GtkWidget *notice, GdkRectangle *place)
{
  const int room = gtk_widget_get_width (GTK_WIDGET (self)) - 2 * MARGIN;
  int least_width;

  gtk_widget_measure (notice, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, &place->width, NULL,
                      NULL);
  place->width = MAX (MIN (place->width, room), least_width);
  gtk_widget_measure (notice, GTK_ORIENTATION_VERTICAL, place->width, NULL, &place->height, NULL,
                      NULL);

  const GdkRectangle last = self->place;
  sw_find_free_place (gtk_overlay_get_child (self->overlay), MARGIN,
                      last.width == place->width && last.height == place->height ? &last : NULL,
                      place);
  self->place = *place;
  return TRUE;
}

static void
sw_notice_area_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gtk_overlay_set_child (SW_NOTICE_AREA (object)->overlay, g_value_get_object (value));
}

static void
sw_notice_area_dispose (GObject *object)
{
  g_clear_handle_id (&SW_NOTICE_AREA (object)->timer, g_source_remove);
  g_clear_weak_pointer (&SW_NOTICE_AREA (object)->earlier_focus);

  G_OBJECT_CLASS (sw_notice_area_parent_class)->dispose (object);
}

static void
sw_notice_area_class_init (SwNoticeAreaClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = sw_notice_area_set_property;
  object_class->dispose = sw_notice_area_dispose;
  g_object_class_install_property (object_class, PROP_CONTENT,
                                   g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  sw_template_set (widget_class, "notice-area");
  gtk_widget_class_bind_template_child (widget_class, SwNoticeArea, overlay);
  gtk_widget_class_bind_template_child (widget_class, SwNoticeArea, notice);
  gtk_widget_class_bind_template_child (widget_class, SwNoticeArea, label);
  gtk_widget_class_bind_template_child (widget_class, SwNoticeArea, undo);
  gtk_widget_class_bind_template_callback (widget_class, place_notice);
}

static void
sw_notice_area_init (SwNoticeArea *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sw_notice_area_show (SwNoticeArea *self, const char *message, const char *undo_action)
{
  const gboolean has_undo = undo_action != NULL;

  sw_notice_area_dismiss (self);
  g_set_weak_pointer (&self->earlier_focus,
                      gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))));
  gtk_label_set_label (self->label, message);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->undo), undo_action);
  gtk_widget_set_visible (self->undo, has_undo);
  gtk_widget_set_can_target (self->notice, has_undo);
  gtk_widget_set_visible (self->notice, TRUE);
  self->timer =
      g_timeout_add (1000 * (has_undo ? UNDOING_SECONDS : READING_SECONDS), on_timeout, self);
  sw_compat_announce (GTK_WIDGET (self), message);
}

gboolean
sw_notice_area_offers (SwNoticeArea *self, const char *undo_action)
{
  return gtk_widget_get_visible (self->notice) &&
         g_strcmp0 (gtk_actionable_get_action_name (GTK_ACTIONABLE (self->undo)), undo_action) == 0;
}

void
sw_notice_area_dismiss (SwNoticeArea *self)
{
  if (gtk_widget_is_focus (self->undo) && self->earlier_focus != NULL &&
      gtk_widget_get_mapped (self->earlier_focus))
    gtk_widget_grab_focus (self->earlier_focus);
  sw_widget_release_focus (self->notice);
  gtk_widget_set_visible (self->notice, FALSE);
  g_clear_handle_id (&self->timer, g_source_remove);
  self->place = (GdkRectangle){ 0 };
}
