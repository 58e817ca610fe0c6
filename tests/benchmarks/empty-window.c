/* The baseline for start-up and memory: a libadwaita window of the same size, with a header bar. */

#include <adwaita.h>

static void
activate (GtkApplication *application)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "content", box, "default-width", 980, "default-height", 660,
                                    NULL));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application =
      adw_application_new ("org.example.Empty", G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect (application, "activate", G_CALLBACK (activate), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
