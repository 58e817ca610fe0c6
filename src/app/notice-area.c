#include "app/notice-area.h"

#include "app/compat.h"
#include "app/widgets/widget-utils.h"

/* Under this key a window knows its notice area. */
#define WINDOW_KEY "sw-notice-area"

struct _SwNoticeArea {
  AdwBin parent_instance;

  GtkLabel *label;
  GtkButton *button;

  char *action;
  /* Weak pointers: where the action is activated, and where the focus goes back to. */
  GtkWidget *source;
  GtkWidget *earlier_focus;
};

G_DEFINE_FINAL_TYPE (SwNoticeArea, sw_notice_area, ADW_TYPE_BIN)

static void
on_button_clicked (SwNoticeArea *self)
{
  g_autofree char *detailed = g_steal_pointer (&self->action);
  g_autofree char *action = NULL;
  g_autoptr (GVariant) target = NULL;

  sw_notice_area_dismiss (self);
  if (self->source != NULL && detailed != NULL &&
      g_action_parse_detailed_name (detailed, &action, &target, NULL))
    gtk_widget_activate_action_variant (self->source, action, target);
}

static void
sw_notice_area_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sw_notice_area_parent_class)->root (widget);
  g_object_set_data (G_OBJECT (gtk_widget_get_root (widget)), WINDOW_KEY, widget);
}

static void
sw_notice_area_unroot (GtkWidget *widget)
{
  g_object_set_data (G_OBJECT (gtk_widget_get_root (widget)), WINDOW_KEY, NULL);
  GTK_WIDGET_CLASS (sw_notice_area_parent_class)->unroot (widget);
}

static void
sw_notice_area_dispose (GObject *object)
{
  SwNoticeArea *self = SW_NOTICE_AREA (object);

  g_clear_pointer (&self->action, g_free);
  g_clear_weak_pointer (&self->source);
  g_clear_weak_pointer (&self->earlier_focus);

  G_OBJECT_CLASS (sw_notice_area_parent_class)->dispose (object);
}

static void
sw_notice_area_class_init (SwNoticeAreaClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_notice_area_dispose;
  widget_class->root = sw_notice_area_root;
  widget_class->unroot = sw_notice_area_unroot;

  sw_template_set (widget_class, "notice-area");
  gtk_widget_class_bind_template_child (widget_class, SwNoticeArea, label);
  gtk_widget_class_bind_template_child (widget_class, SwNoticeArea, button);
  gtk_widget_class_bind_template_callback (widget_class, on_button_clicked);
  gtk_widget_class_bind_template_callback (widget_class, sw_notice_area_dismiss);
}

static void
sw_notice_area_init (SwNoticeArea *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sw_notice_area_dismiss (SwNoticeArea *self)
{
  g_return_if_fail (SW_IS_NOTICE_AREA (self));

  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL && self->earlier_focus != NULL &&
      gtk_widget_get_mapped (self->earlier_focus))
    gtk_widget_grab_focus (self->earlier_focus);
  sw_widget_release_focus (GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

/* Returns: (transfer none) (nullable) */
static SwNoticeArea *
find_area (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  return root != NULL ? g_object_get_data (G_OBJECT (root), WINDOW_KEY) : NULL;
}

void
sw_withdraw_notice (GtkWidget *source)
{
  SwNoticeArea *self = find_area (source);

  if (self != NULL)
    sw_notice_area_dismiss (self);
}

void
sw_give_notice_with_button (GtkWidget *source, const char *message, const char *label,
                            const char *action)
{
  g_return_if_fail (GTK_IS_WIDGET (source) && message != NULL);

  GtkRoot *root = gtk_widget_get_root (source);
  SwNoticeArea *self = find_area (source);

  if (self == NULL)
    return;

  sw_notice_area_dismiss (self);
  g_free (self->action);
  self->action = g_strdup (action);
  g_set_weak_pointer (&self->source, source);
  g_set_weak_pointer (&self->earlier_focus, gtk_root_get_focus (root));
  gtk_label_set_label (self->label, message);
  gtk_button_set_label (self->button, label != NULL ? label : "");
  gtk_widget_set_visible (GTK_WIDGET (self->button), label != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  sw_compat_announce (GTK_WIDGET (root), message);
}

void
sw_give_notice (GtkWidget *source, const char *message)
{
  sw_give_notice_with_button (source, message, NULL, NULL);
}
