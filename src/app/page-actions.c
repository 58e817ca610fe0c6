#include "app/page-actions.h"

#include "app/model/signals.h"
#include "app/notice-area.h"
#include "app/widgets/actions.h"

#include <glib/gi18n.h>

struct _SwPageActions {
  GObject parent_instance;

  GtkApplicationWindow *window;
  SwExporter *exporter;
  SwPage *page;
};

G_DEFINE_FINAL_TYPE (SwPageActions, sw_page_actions, G_TYPE_OBJECT)

static void
undo (SwPageActions *self)
{
  SW_PAGE_GET_IFACE (self->page)->undo (self->page);
}

static void
redo (SwPageActions *self)
{
  SW_PAGE_GET_IFACE (self->page)->redo (self->page);
}

static void
go_back (SwPageActions *self)
{
  SW_PAGE_GET_IFACE (self->page)->go_back (self->page);
}

static void
put_on_clipboard (SwPageActions *self, const char *text, const char *notice)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self->window)), text);
  sw_give_notice (GTK_WIDGET (self->window), notice);
}

static void
copy_text (SwPageActions *self)
{
  const char *notice = NULL;
  g_autofree char *text = SW_PAGE_GET_IFACE (self->page)->copy_text (self->page, &notice);

  put_on_clipboard (self, text, notice);
}

static void
copy_shape (SwPageActions *self)
{
  g_autofree char *text = SW_PAGE_GET_IFACE (self->page)->copy_shape (self->page);

  put_on_clipboard (self, text, _ ("Shape copied"));
}

static void
copy_image (SwPageActions *self)
{
  sw_exporter_copy_image (self->exporter, SW_PAGE_GET_IFACE (self->page)->copy_image (self->page));
}

static void
start_export (SwPageActions *self)
{
  sw_exporter_export (self->exporter, self->page);
}

static void
print (SwPageActions *self)
{
  sw_exporter_print (self->exporter, self->page);
}

static const struct {
  const char *name;
  SwPageCommands command;
  void (*activate) (SwPageActions *self);
} actions[] = {
  { "undo", SW_PAGE_UNDO, undo },
  { "redo", SW_PAGE_REDO, redo },
  { "back", SW_PAGE_BACK, go_back },
  { "copy", SW_PAGE_COPY_TEXT, copy_text },
  { "copy-shape", SW_PAGE_COPY_SHAPE, copy_shape },
  { "copy-image", SW_PAGE_COPY_IMAGE, copy_image },
  { "export", SW_PAGE_EXPORT, start_export },
  { "print", SW_PAGE_EXPORT, print },
};

static void
enable_actions (SwPageActions *self)
{
  SwPageCommands commands = SW_PAGE_GET_IFACE (self->page)->get_commands (self->page);

  /* A second export would cancel the first. */
  if (sw_exporter_is_busy (self->exporter))
    commands &= ~SW_PAGE_EXPORT;
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sw_action_set_enabled (self->window, actions[i].name, (commands & actions[i].command) != 0);
}

static void
sw_page_actions_class_init (SwPageActionsClass *klass)
{
}

static void
sw_page_actions_init (SwPageActions *self)
{
}

SwPageActions *
sw_page_actions_new (GtkApplicationWindow *window, SwExporter *exporter)
{
  SwPageActions *self = g_object_new (SW_TYPE_PAGE_ACTIONS, NULL);

  self->window = window;
  self->exporter = exporter;
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++) {
    g_autoptr (GSimpleAction) action = g_simple_action_new (actions[i].name, NULL);

    g_simple_action_set_enabled (action, FALSE);
    sw_signal_follow (action, "activate", actions[i].activate, self);
    g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (action));
  }
  sw_signal_follow (exporter, "notify::busy", enable_actions, self);
  return self;
}

void
sw_page_actions_set_page (SwPageActions *self, SwPage *page)
{
  if (self->page != NULL)
    g_signal_handlers_disconnect_by_data (self->page, self);
  self->page = page;
  sw_signal_follow (page, "commands-changed", enable_actions, self);
  enable_actions (self);
}
