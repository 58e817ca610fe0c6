/* Shapes as text: typing, pasting, dropping and copying. */

#include "support/desktop/app.h"

static GdkClipboard *
get_clipboard (void)
{
  return gtk_widget_get_clipboard (GTK_WIDGET (sw_app_get_window ()));
}

static void
paste (const char *text)
{
  gdk_clipboard_set_text (get_clipboard (), text);
  sw_user_press_keys ("Control_L+v");
}

static void
assert_clipboard_holds (const char *text)
{
  g_auto (GValue) value = G_VALUE_INIT;

  g_assert_true (gdk_content_provider_get_value (gdk_clipboard_get_content (get_clipboard ()),
                                                 g_value_init (&value, G_TYPE_STRING), NULL));
  g_assert_cmpstr (g_value_get_string (&value), ==, text);
}

static void
test_typing_previews (void)
{
  const SwScene *scene = sw_app_get_scene (sw_widgets_find ("Shape"));

  sw_user_press_keys ("Control_L+l");
  sw_user_type ("0-2-4");
  g_assert_cmpuint (sw_shape_size (&scene->marks.sure), ==, 3);
  g_assert_true (sw_query_is_blank (sw_app_get_query ()));

  sw_user_type ("-x");
  sw_widgets_find ("Column 7: *");
  sw_user_press_keys ("Return");
  g_assert_true (sw_query_is_blank (sw_app_get_query ()));

  sw_user_press_keys ("BackSpace 7 Return");
  sw_app_assert_shape ("0-2-4-7");
  sw_app_expect_ways ("3 ways to draw this shape");

  sw_user_press_keys ("Control_L+l");
  sw_user_type ("0-1-2-3-7-11-15");
  sw_widgets_find ("Column *. The text would fit a 4×4 grid");

  sw_user_press_keys ("Control_L+a");
  sw_user_type ("0,1,12");
  sw_widgets_find ("Column 1: Dot 0 *. The text would fit a 4×4 grid");
}

static void
test_entry_follows_drawing (void)
{
  sw_user_press_keys ("Control_L+l");
  sw_user_draw ("Shape", "0-2-4");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (sw_widgets_find ("Shape as text"))), ==,
                   "{(0,1),(1,2),(2,4)}");
}

static void
test_paste (void)
{
  paste ("from,to\r\n0,2\r\n2,4\r\n4,7\r\n");
  sw_widgets_find ("3 ways to draw this shape");
  sw_app_assert_shape ("0-2-4-7");

  paste ("{(b,e),(d,f),(f,i)}");
  sw_widgets_find ("Way 1. b,e,d,f,i");
}

static void
test_bad_paste_changes_nothing (void)
{
  sw_user_draw ("Shape", "0-2-4-7");
  paste ("0-2-2");
  sw_widgets_find ("Line 1, column *");
  sw_user_press ("Close");
  sw_app_assert_shape ("0-2-4-7");
}

static void
test_two_readings (void)
{
  paste ("1-2-3-6");
  sw_widgets_find ("From 0");
  sw_user_press ("From 1");
  sw_widgets_wait_until_gone ("From 1");
  sw_app_assert_shape ("0-2-5");
  sw_widgets_find ("Way 1. 1,2,3,6");
}

static void
test_copy_reads_back (void)
{
  sw_user_draw ("Shape", "1-4 3-5-8");
  sw_user_press_keys ("Control_L+c");
  assert_clipboard_holds ("{(1,4),(3,4),(4,5),(5,8)}");
  sw_user_press_keys ("Control_L+n Control_L+v");
  sw_user_press ("Way 1. *");
  sw_user_press_keys ("Control_L+c");
  assert_clipboard_holds ("1,4,3,5,8");

  sw_user_press ("Do More with This Pattern");
  sw_user_press ("Copy as Image");
  sw_widgets_find ("Picture copied");
  g_assert_true (gdk_content_formats_contain_mime_type (
      gdk_clipboard_get_formats (get_clipboard ()), "image/png"));
}

/* From a second window, through X's own drag and drop. */
static void
test_drop (void)
{
  GtkWidget *label = gtk_label_new ("Drag me");
  GtkWindow *source = g_object_new (GTK_TYPE_WINDOW, "child", label, "decorated", FALSE,
                                    "default-width", 100, "default-height", 60, NULL);
  g_autoptr (GdkContentProvider) text = gdk_content_provider_new_typed (G_TYPE_STRING, "0-2-6-8");
  GtkDragSource *dragger = g_object_new (GTK_TYPE_DRAG_SOURCE, "content", text, NULL);
  const SwPoint target = sw_user_locate_dot ("Shape", 4);

  gtk_widget_add_controller (label, GTK_EVENT_CONTROLLER (dragger));
  gtk_window_present (source);
  const SwPoint start = sw_widget_get_centre (sw_widgets_find ("Drag me"));
  sw_user_put_down (start);
  /* GTK begins a drag only once the button has been down for a while. */
  for (gint64 began = g_get_monotonic_time (); gtk_drag_source_get_drag (dragger) == NULL;) {
    sw_user_slide (start, (SwPoint){ start.x + 30, start.y });
    sw_session_keep_waiting (began, "the drag to begin");
  }
  sw_user_slide (start, target);
  sw_user_slide (target, (SwPoint){ target.x + 20, target.y });
  sw_user_lift ();

  sw_widgets_find ("4 ways to draw this shape");
  gtk_window_destroy (source);
}

int
main (int argc, char **argv)
{
  sw_app_init_tests (&argc, &argv, SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_add_test ("/shape-entry/typing-previews", SW_SCREEN_DESKTOP, test_typing_previews);
  sw_app_add_test ("/shape-entry/entry-follows-drawing", SW_SCREEN_DESKTOP,
                   test_entry_follows_drawing);
  sw_app_add_test ("/shape-entry/paste", SW_SCREEN_DESKTOP, test_paste);
  sw_app_add_test ("/shape-entry/bad-paste-changes-nothing", SW_SCREEN_DESKTOP,
                   test_bad_paste_changes_nothing);
  sw_app_add_test ("/shape-entry/two-readings", SW_SCREEN_DESKTOP, test_two_readings);
  sw_app_add_test ("/shape-entry/copy-reads-back", SW_SCREEN_DESKTOP, test_copy_reads_back);
  sw_app_add_test ("/shape-entry/drop", SW_SCREEN_DESKTOP, test_drop);
  return sw_app_run_tests ();
}
