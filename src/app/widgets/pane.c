#include "app/widgets/pane.h"

#include "app/model/signals.h"

#define WORKSPACE_PREFIX "workspace."

typedef struct {
  void (*method) (SwPane *pane);
  GStrv names;
} Watch;

typedef struct {
  SwWorkspace *workspace;
  SwForm form;
  /* (element-type Watch): they start when the workspace is bound. */
  GArray *watches;
} SwPanePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SwPane, sw_pane, SW_TYPE_WIDTH_FIRST_BIN)

enum {
  PROP_WORKSPACE = 1,
  PROP_FORM,
  PROP_TIGHT,
  N_PROPERTIES
};

static GParamSpec *properties[N_PROPERTIES];

static void
clear_watch (gpointer watch)
{
  g_strfreev (((Watch *) watch)->names);
}

static void
start_watch (SwPane *self, const Watch *watch)
{
  for (GStrv name = watch->names; *name != NULL; name++) {
    const gboolean is_own = !g_str_has_prefix (*name, WORKSPACE_PREFIX);
    const char *member = is_own ? *name : *name + strlen (WORKSPACE_PREFIX);
    GObject *source = is_own ? G_OBJECT (self) : G_OBJECT (sw_pane_get_workspace (self));
    /* A name that is neither a property nor a signal makes GLib warn. */
    g_autofree char *signal = g_strconcat (
        g_object_class_find_property (G_OBJECT_GET_CLASS (source), member) != NULL ? "notify::"
                                                                                   : "",
        member, NULL);

    g_signal_connect_swapped (source, signal, G_CALLBACK (watch->method), self);
  }
  watch->method (self);
}

static void
start_watches (SwPane *self)
{
  const SwPanePrivate *priv = sw_pane_get_instance_private (self);

  for (guint i = 0; i < priv->watches->len; i++)
    start_watch (self, &g_array_index (priv->watches, Watch, i));
}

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
  /* Alive until the children have gone. */
  g_autoptr (SwWorkspace) workspace = g_steal_pointer (&priv->workspace);

  if (workspace != NULL)
    g_signal_handlers_disconnect_by_data (workspace, object);
  g_signal_handlers_disconnect_by_data (object, object);
  g_clear_pointer (&priv->watches, g_array_unref);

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
  SwPanePrivate *priv = sw_pane_get_instance_private (self);

  priv->watches = g_array_new (FALSE, FALSE, sizeof (Watch));
  g_array_set_clear_func (priv->watches, clear_watch);
  /* After the bindings, which give the workspace to the pane's children. */
  g_signal_connect_after (self, "notify::workspace", G_CALLBACK (start_watches), NULL);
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

  g_return_if_fail (priv->workspace == NULL || priv->workspace == workspace);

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

void
sw_pane_watch_names (gpointer pane, GCallback method, const char *const *names)
{
  g_return_if_fail (SW_IS_PANE (pane) && sw_pane_get_workspace (pane) == NULL);

  SwPanePrivate *priv = sw_pane_get_instance_private (pane);
  const Watch watch = { (void (*) (SwPane *)) method, g_strdupv ((GStrv) names) };

  g_array_append_val (priv->watches, watch);
}
