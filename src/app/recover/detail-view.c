#include "app/recover/detail-view.h"

#include "app/widgets/widget-utils.h"

typedef enum {
  PROP_TITLE = 1,
  PROP_CONTENT,
} Property;

struct _SwDetailView {
  AdwBin parent_instance;

  GtkLabel *title;
  AdwClamp *clamp;
};

G_DEFINE_FINAL_TYPE (SwDetailView, sw_detail_view, ADW_TYPE_BIN)

static void
sw_detail_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SwDetailView *self = SW_DETAIL_VIEW (object);

  if (id == PROP_TITLE)
    gtk_label_set_label (self->title, g_value_get_string (value));
  else
    adw_clamp_set_child (self->clamp, g_value_get_object (value));
}

static void
sw_detail_view_class_init (SwDetailViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = sw_detail_view_set_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_TITLE,
                                   g_param_spec_string ("title", NULL, NULL, "", G_PARAM_WRITABLE));
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_CONTENT,
      g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));

  sw_template_set (widget_class, "detail-view");
  gtk_widget_class_bind_template_child (widget_class, SwDetailView, title);
  gtk_widget_class_bind_template_child (widget_class, SwDetailView, clamp);
}

static void
sw_detail_view_init (SwDetailView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
