#include "app/help.h"

#include "app/widgets/widget-utils.h"

#include <glib/gi18n.h>

enum {
  USUAL_WIDTH = 560,
  USUAL_HEIGHT = 640,
};

typedef struct {
  /* The name of the page that it is about, and the id of its list in ui/help.ui. */
  const char *page;
  const char *heading;
  const char *text;
} Topic;

static const Topic
    topics[] = {
      { "solve", N_ ("Find every way to draw a shape"),
        N_ ("A pattern leaves lines on the screen: its shape. Several patterns can leave the same shape, and Solve lists them all. Each is one “way” to draw it.") },
      { "solve", N_ ("Draw the shape"),
        N_ ("Drag through the dots, in as many strokes as you like, or press the dots in turn. With a keyboard, the arrows move and Space presses a dot. Erase removes a line, and New Shape starts again.") },
      { "solve", N_ ("Read a way"),
        N_ ("Start at the ring and follow the numbers. An arc means moving straight over a dot that is already used. Choose a way to see it replayed.") },
      { "solve", N_ ("Too many ways, or none?"),
        N_ ("Open Clues to add what you are sure of, such as the first dot. If you are locked out and unsure of the shape, go to Recover, which allows for mistakes.") },

      { "recover", N_ ("Find a pattern that you forgot"),
        N_ ("Stop trying on the phone: it may allow only 20 tries, and some phones erase themselves. Swipeways never talks to a phone. It tells you what is best to try next. Look at Other Ways In first.") },
      { "recover", N_ ("Draw your guesses"),
        N_ ("Draw each guess in one stroke, and say whether it has failed on the phone. Wrong guesses help, since they are often close. If it looked like a letter or a digit, choose Like a Letter.") },
      { "recover", N_ ("Answer what you can"),
        N_ ("Each answer improves the suggestions, and costs no try. A mistaken answer does not rule your pattern out. If you have no idea, choose Don’t Know.") },
      { "recover", N_ ("Try one pattern at a time"),
        N_ ("Draw the pattern under “Try this next” on the phone, starting at the ring. Then choose It Worked or It Was Wrong. The chance beside it is an estimate.") },
      { "recover", N_ ("Waits can last days"),
        N_ ("After five wrong tries the phone makes you wait, and restarting it starts the wait again. Save your search, and each try is kept from then on. Export, in the main menu, makes a sheet to tick off.") },

      { "rate", N_ ("Choose a safer pattern"),
        N_ ("Draw a pattern in one stroke. The verdict goes by how many tries a stranger would need, starting with the patterns that people choose most.") },
      { "rate", N_ ("Read the scale"),
        N_ ("Each bar shows the tries that one kind of guesser needs, so longer is safer. The marks show what phones allow. Smudges on the screen make any pattern easier to guess.") },
      { "rate", N_ ("Get a suggestion"),
        N_ ("Suggest a Pattern offers three, chosen at random. The arrow beside that button sets how many dots and which moves they may have.") },
      { "rate", N_ ("Learn it by heart"),
        N_ ("Practise has you draw it with less help each time, until you get it right three times in a row with none. Nothing is stored, so test yourself again before you set it on your phone.") },

      { "count",
        N_ ("See how many patterns there are"), N_ ("A pattern joins four or more different dots, and cannot skip over an unused one. On 3×3 that leaves 389,112. Count works this out for each length, on the grid chosen at the top of the window.") },
      { "count", N_ ("See what people choose"),
        N_ ("People favour a few first dots, lengths and shapes, so their patterns are far easier to guess than random ones. The charts show which, from published studies.") },
      { "count", N_ ("Study your own data"),
        N_ ("Choose Open a Data Set, or drop a file on the window, to see the same charts for a table of patterns, such as a CSV file. Export, in the main menu, saves the charts.") },
    };

static GtkWidget *
make_label (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

/* A row takes the focus, so Tab and the arrows scroll to it and a screen reader says it. */
static GtkWidget *
make_row (const Topic *topic)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);

  gtk_widget_add_css_class (box, "inset");
  gtk_box_append (GTK_BOX (box), make_label (_ (topic->heading), "heading"));
  gtk_box_append (GTK_BOX (box), make_label (_ (topic->text), "body"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (topic->heading), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ (topic->text), -1);
  return row;
}

void
sw_help_show (GtkWindow *parent, const char *page_name)
{
  g_autoptr (GtkBuilder) builder = sw_builder_new ("help");
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));
  AdwViewStack *pages = ADW_VIEW_STACK (gtk_builder_get_object (builder, "pages"));

  for (guint i = 0; i < G_N_ELEMENTS (topics); i++)
    gtk_list_box_append (GTK_LIST_BOX (gtk_builder_get_object (builder, topics[i].page)),
                         make_row (&topics[i]));
  adw_view_stack_set_visible_child_name (pages, page_name);
  gtk_widget_child_focus (GTK_WIDGET (pages), GTK_DIR_TAB_FORWARD);

  gtk_window_set_default_size (window,
                               MIN (USUAL_WIDTH, gtk_widget_get_width (GTK_WIDGET (parent))),
                               MIN (USUAL_HEIGHT, gtk_widget_get_height (GTK_WIDGET (parent))));
  gtk_window_set_transient_for (window, parent);
  gtk_window_present (window);
}
