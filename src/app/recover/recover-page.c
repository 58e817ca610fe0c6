#include "app/recover/recover-page.h"

#include "app/page.h"

struct _SwRecoverPage {
  SwPane parent_instance;
};

static void
sw_recover_page_interface_init (SwPageInterface *interface)
{
}

G_DEFINE_FINAL_TYPE_WITH_CODE (SwRecoverPage, sw_recover_page, SW_TYPE_PANE,
                               G_IMPLEMENT_INTERFACE (SW_TYPE_PAGE, sw_recover_page_interface_init))

static void
sw_recover_page_class_init (SwRecoverPageClass *klass)
{
  g_signal_new ("pattern-found", SW_TYPE_RECOVER_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
}

static void
sw_recover_page_init (SwRecoverPage *self)
{
}

GtkWidget *
sw_recover_page_new (SwDocument *search)
{
  return g_object_new (SW_TYPE_RECOVER_PAGE, NULL);
}

void
sw_recover_page_take_shape (SwRecoverPage *self, const SwQuery *puzzle)
{
}
