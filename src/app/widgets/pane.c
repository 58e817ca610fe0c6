#include "app/widgets/pane.h"

#include "app/model/signals.h"

typedef struct {
  SwWorkspace *workspace;
  SwForm form;
} SwPanePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SwPane, sw_pane, SW_TYPE_WIDTH_FIRST_BIN)

enum {
  PROP_WORKSPACE = 1,
  PROP_FORM,
  PROP_TIGHT,
  N_PROPERTIES
};

static GParamSpec *properties[N_PROPERTIES];

typedef struct {
  SwPane *pane;
  void (*method) (SwPane *pane);
} Watch;

static void
set_form (SwPane *self, SwForm form)
{
  SwPanePrivate *priv = sw_pane_get_instance_private (self);
  const gboolean was_tight = sw_pane_is_tight (self);

  if (form == priv->form)
    return;

  priv->form = form;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FORM]);
  if (sw_pane_is_tight (self) != was_tight)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TIGHT]);
}

static void
sw_pane_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_WORKSPACE)
    g_value_set_object (value, sw_pane_get_workspace (object));
  else if (id == PROP_FORM)
    g_value_set_enum (value, sw_pane_get_form (object));
  else
    g_value_set_boolean (value, sw_pane_is_tight (object));
}

static void
sw_pane_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_WORKSPACE)
    sw_pane_set_workspace (object, g_value_get_object (value));
  else
    set_form (SW_PANE (object), g_value_get_enum (value));
}

static void
sw_pane_dispose (GObject *object)
{
  SwPanePrivate *priv = sw_pane_get_instance_private (SW_PANE (object));
  /* Unset first, so that no watch runs, but alive until the children have gone. */
  g_autoptr (SwWorkspace) workspace G_GNUC_UNUSED = g_steal_pointer (&priv->workspace);

  G_OBJECT_CLASS (sw_pane_parent_class)->dispose (object);
}

static void
sw_pane_class_init (SwPaneClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sw_pane_get_property;
  object_class->set_property = sw_pane_set_property;
  object_class->dispose = sw_pane_dispose;

  properties[PROP_WORKSPACE] =
      g_param_spec_object ("workspace", NULL, NULL, SW_TYPE_WORKSPACE, SW_PARAM_READWRITE);
  properties[PROP_FORM] =
      g_param_spec_enum ("form", NULL, NULL, SW_TYPE_FORM, SW_FORM_WIDE, SW_PARAM_READWRITE);
  properties[PROP_TIGHT] = g_param_spec_boolean ("tight", NULL, NULL, FALSE, SW_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
}

static void
sw_pane_init (SwPane *self)
{
}

SwWorkspace *
sw_pane_get_workspace (gpointer pane)
{
  return ((SwPanePrivate *) sw_pane_get_instance_private (SW_PANE (pane)))->workspace;
}

void
sw_pane_set_workspace (gpointer pane, SwWorkspace *workspace)
{
  SwPanePrivate *priv = sw_pane_get_instance_private (SW_PANE (pane));

  if (g_set_object (&priv->workspace, workspace))
    g_object_notify_by_pspec (pane, properties[PROP_WORKSPACE]);
}

SwForm
sw_pane_get_form (gpointer pane)
{
  return ((SwPanePrivate *) sw_pane_get_instance_private (SW_PANE (pane)))->form;
}

gboolean
sw_pane_is_tight (gpointer pane)
{
  return sw_pane_get_form (pane) == SW_FORM_SHORT || sw_pane_get_form (pane) == SW_FORM_PORTRAIT;
}

static void
on_watched_change (gpointer user_data)
{
  const Watch *watch = user_data;

  if (sw_pane_get_workspace (watch->pane) != NULL)
    watch->method (watch->pane);
}

void
sw_pane_watch_paths (gpointer pane, GCallback method, const char *const *paths)
{
  const Watch watch = { pane, (void (*) (SwPane *)) method };

  for (; *paths != NULL; paths++) {
    g_auto (GStrv) names = g_strsplit (*paths, ".", 0);
    g_autoptr (GtkExpression) path = gtk_property_expression_new (SW_TYPE_PANE, NULL, names[0]);

    for (guint i = 1; names[i] != NULL; i++)
      path = gtk_property_expression_new (gtk_expression_get_value_type (path), path, names[i]);
    gtk_expression_watch (path, pane, on_watched_change, g_memdup2 (&watch, sizeof watch), g_free);
  }
}
