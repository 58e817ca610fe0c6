#include "app/recover/recover-view.h"

#include "app/model/signals.h"
#include "app/notice-area.h"
#include "app/widgets/widget-utils.h"
#include "phrases/recall-phrases.h"

/* Only the page's is used. */
typedef struct {
  SwRecovery *recovery;
  SwForm form;
  guint pending_refresh;
} SwRecoverViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SwRecoverView, sw_recover_view, SW_TYPE_WIDTH_FIRST_BIN)

static SwRecoverViewPrivate *
get_shared (gpointer view)
{
  SwRecoverViewPrivate *priv = sw_recover_view_get_instance_private (SW_RECOVER_VIEW (view));

  return priv->recovery != NULL ? priv
                                : get_shared (gtk_widget_get_ancestor (gtk_widget_get_parent (view),
                                                                       SW_TYPE_RECOVER_VIEW));
}

static void
refresh_all_in (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  if (SW_IS_RECOVER_VIEW (widget))
    SW_RECOVER_VIEW_GET_CLASS (widget)->refresh (SW_RECOVER_VIEW (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    refresh_all_in (child);
}

static gboolean
refresh_page (gpointer page)
{
  get_shared (page)->pending_refresh = 0;
  refresh_all_in (page);
  return G_SOURCE_REMOVE;
}

/* Before the next event, so that no press meets a button that is out of date. */
static void
refresh_page_soon (SwRecoverView *page)
{
  SwRecoverViewPrivate *shared = get_shared (page);

  if (shared->pending_refresh == 0)
    shared->pending_refresh = g_idle_add_full (G_PRIORITY_HIGH, refresh_page, page, NULL);
}

/* Lets a long translation take two lines. A button has no property for that. */
static void
let_buttons_wrap (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    if (GTK_IS_BUTTON (widget) && GTK_IS_LABEL (child))
      g_object_set (child, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "natural-wrap-mode",
                    GTK_NATURAL_WRAP_NONE, "justify", GTK_JUSTIFY_CENTER, NULL);
    else
      let_buttons_wrap (child);
  }
}

static void
sw_recover_view_map (GtkWidget *widget)
{
  gtk_widget_set_visible (gtk_widget_get_first_child (widget), TRUE);
  SW_RECOVER_VIEW_GET_CLASS (widget)->refresh (SW_RECOVER_VIEW (widget));

  GTK_WIDGET_CLASS (sw_recover_view_parent_class)->map (widget);
}

/* Or a screen reader would still find it, out of date as it is. */
static void
sw_recover_view_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sw_recover_view_parent_class)->unmap (widget);

  sw_widget_release_focus (widget);
  gtk_widget_set_visible (gtk_widget_get_first_child (widget), FALSE);
}

/* GTK's own would call grab_focus(), which a view overrides to name its best place. */
static gboolean
sw_recover_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (gtk_widget_get_first_child (widget), direction);
}

static void
sw_recover_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  get_shared (object)->form = g_value_get_enum (value);
  refresh_all_in (GTK_WIDGET (object));
}

static void
sw_recover_view_dispose (GObject *object)
{
  SwRecoverViewPrivate *priv = sw_recover_view_get_instance_private (SW_RECOVER_VIEW (object));

  G_OBJECT_CLASS (sw_recover_view_parent_class)->dispose (object);

  g_clear_handle_id (&priv->pending_refresh, g_source_remove);
  g_clear_object (&priv->recovery);
}

static void
sw_recover_view_class_init (SwRecoverViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = sw_recover_view_set_property;
  object_class->dispose = sw_recover_view_dispose;
  GTK_WIDGET_CLASS (klass)->focus = sw_recover_view_focus;
  GTK_WIDGET_CLASS (klass)->map = sw_recover_view_map;
  GTK_WIDGET_CLASS (klass)->unmap = sw_recover_view_unmap;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_enum ("form", NULL, NULL, SW_TYPE_FORM, SW_FORM_WIDE, G_PARAM_WRITABLE));
}

static void
sw_recover_view_init (SwRecoverView *self)
{
}

void
sw_recover_view_follow (gpointer view, SwDocument *search)
{
  SwRecoverViewPrivate *priv = sw_recover_view_get_instance_private (SW_RECOVER_VIEW (view));

  g_return_if_fail (priv->recovery == NULL);

  let_buttons_wrap (view);
  priv->recovery = sw_recovery_new (search);
  sw_signal_follow (priv->recovery, "changed", refresh_page_soon, view);
  sw_signal_follow (search, "notify", refresh_page_soon, view);
}

SwForm
sw_recover_view_get_form (gpointer view)
{
  return get_shared (view)->form;
}

SwRecovery *
sw_recover_view_get_recovery (gpointer view)
{
  return get_shared (view)->recovery;
}

SwWork
sw_recover_view_copy_work (gpointer view)
{
  SwWork work = { 0 };

  sw_work_assign (&work, sw_recover_view_get_work (view));
  return work;
}

gboolean
sw_recover_view_add_drawing (gpointer view, SwMemory *memory, SwDrawingKind kind,
                             const SwPattern *pattern)
{
  if (sw_memory_add (memory, kind, pattern))
    return TRUE;

  g_autofree char *limit = sw_describe_drawing_limit (kind);
  sw_give_notice (view, limit);
  return FALSE;
}
