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

static const Topic topics[] = {
  { "solve", N_ ("Find every way to draw a shape"),
    N_ ("A pattern leaves lines on the screen: its shape. Several patterns can leave the same shape, and Solve lists them all. Each is one “way” to draw it.") },
  { "solve", N_ ("Draw the shape"),
    N_ ("Drag through the dots, in as many strokes as you like, or press the dots in turn. With a keyboard, the arrows move and Space presses a dot. Erase removes a line, and New Shape starts again.") },
  { "solve", N_ ("Read a way"),
    N_ ("Start at the ring and follow the numbers. An arc means moving straight over a dot that is already used. Choose a way to see it replayed.") },
  { "solve", N_ ("How safe is a shape that was seen?"),
    N_ ("The sentence under the heading says. Most shapes have so few ways that anyone who sees one can try them all before the phone’s first wait.") },
  { "solve", N_ ("Too many ways, or none?"),
    N_ ("Open Clues, choose what you are sure of, such as the first dot, and press it on the board. If you are locked out and unsure of the shape, “None of these?” sends it to Recover, which allows for mistakes.") },

  { "recover", N_ ("Find a pattern that you forgot"),
    N_ ("Stop trying on the phone: many allow only 20 tries, and some erase themselves. If your fingerprint or face still works, use it now. Swipeways never talks to a phone. It tells you what is best to try next.") },
  { "recover", N_ ("1. Tell it about the phone"),
    N_ ("Say what its screen says, and how many wrong tries it has had, so that the count and the waits are right. Look at Other Ways In before you try again.") },
  { "recover", N_ ("2. Say what you remember"),
    N_ ("Draw the patterns that failed, an old one, or only a part. Choose letters that it looked like, or add a detail. “I’m Sure” rules patterns out; “I Think So” only makes them less likely.") },
  { "recover", N_ ("3. Try one pattern at a time"),
    N_ ("If you can see that it is wrong, choose Not This One, which uses no try. Otherwise draw it on the phone, starting at the ring, and choose It Worked or It Was Wrong. Its chance is an estimate.") },
  { "recover", N_ ("Waits can last days"),
    N_ ("After five wrong tries the phone makes you wait. If its screen differs from the countdown, press the line about the try and correct it. Save your search, and each try is kept from then on.") },

  { "rate", N_ ("Choose a safer pattern"),
    N_ ("Draw a pattern in one stroke. The verdict goes by how many tries a stranger would need, starting with the patterns that people choose most. A short or plain pattern is Fair at best.") },
  { "rate", N_ ("Keep it unseen"),
    N_ ("Someone who sees the shape, even as a smudge on the screen, needs only a few tries. A better pattern is little help against that.") },
  { "rate", N_ ("Get a suggestion"),
    N_ ("Suggest a Pattern offers three that are hard to guess, chosen at random. The arrow beside that button sets how many dots and which moves they may have.") },
  { "rate", N_ ("Learn it by heart"), N_ ("Practise has you draw it with less help each time, until you get it right three times in a row with none. Nothing is stored, so test yourself again before you set it on your phone.") },

  { "count", N_ ("See how many patterns there are"),
    N_ ("A pattern joins four or more different dots, and cannot skip over an unused one. On 3×3 that leaves 389,112. Count works this out for each length, on the grid chosen at the top of the window.") },
  { "count", N_ ("See what people choose"),
    N_ ("People favour a few first dots, lengths and shapes, so their patterns are far easier to guess than random ones. The charts show which, from published studies.") },
  { "count", N_ ("Study your own data"),
    N_ ("Choose Open a Data Set, or drop a file on the window, to see the same charts for a table of patterns, such as a CSV file. Choose a column to compare its groups. Export, in the main menu, saves the charts, or each row with its measures.") },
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
