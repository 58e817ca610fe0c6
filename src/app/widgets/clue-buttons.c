#include "app/widgets/clue-buttons.h"

#include "app/widgets/widget-utils.h"

#include <glib/gi18n.h>

enum {
  ICON_SIZE = 24,
  MIN_TITLE_CHARACTERS = 12,
};

/* A clue's kind of value decides what its button does. Its picture is named after its option, as in
 * resources/icons/clue-start-symbolic.svg. */
static const struct {
  const char *title;
  const char *hint;
  gboolean is_rare;
} buttons[SW_N_CLUES] = {
  /* Translators: the first dot of a pattern. */
  [SW_CLUE_START] = { NC_ ("clue", "First"), N_ ("Press each dot it might start on."), FALSE },
  /* Translators: the last dot of a pattern. */
  [SW_CLUE_END] = { NC_ ("clue", "Last"), N_ ("Press each dot it might end on."), FALSE },
  /* Translators: dots that a pattern uses. */
  [SW_CLUE_USES] = { NC_ ("clue", "Used"), N_ ("Press the dots it surely uses."), FALSE },
  /* Translators: dots that a pattern leaves out. */
  [SW_CLUE_AVOIDS] = { NC_ ("clue", "Unused"), N_ ("Press the dots it surely leaves out."), FALSE },
  [SW_CLUE_PREFIX] = { NC_ ("clue", "Opening Dots"),
                       N_ ("Press the dots it begins with, in order."), TRUE },
  [SW_CLUE_ONLY] = { NC_ ("clue", "Only These Dots"),
                     N_ ("Press its dots. It uses all of them, and no other."), TRUE },
  [SW_CLUE_WITHIN] = { NC_ ("clue", "Within These Dots"),
                       N_ ("Press the dots it might use. It uses some of them, and no other."),
                       TRUE },
  [SW_CLUE_HEADING] = { NC_ ("clue", "First Move"), N_ ("Press each way it might go first."),
                        TRUE },
  [SW_CLUE_MOVES] = { NC_ ("clue", "Known Move"),
                      N_ ("Press a dot, then the one that comes next. Press the pair again to remove it."),
                      TRUE },
  [SW_CLUE_JOINS] = { NC_ ("clue", "Joined Pair"),
                      N_ ("Press two dots that follow each other, in either order. Press the pair again to remove it."),
                      TRUE },
  [SW_CLUE_NO_KNIGHT_MOVES] = { NC_ ("clue", "No knight moves"),
                                N_ ("Only rows, columns and diagonals"), FALSE },
  [SW_CLUE_NO_JUMPS] = { NC_ ("clue", "No jumps"), N_ ("Never back over a used dot"), FALSE },
  [SW_CLUE_NO_DIAGONALS] = { NC_ ("clue", "No diagonals"), N_ ("Only rows and columns"), FALSE },
};

const char *
sw_clue_get_title (SwClue clue)
{
  return buttons[clue].title != NULL ? g_dpgettext2 (NULL, "clue", buttons[clue].title) : NULL;
}

const char *
sw_clue_get_hint (SwClue clue)
{
  return buttons[clue].hint != NULL ? _ (buttons[clue].hint) : NULL;
}

gboolean
sw_clue_is_rare (SwClue clue)
{
  return buttons[clue].is_rare;
}

static GtkWidget *
make_title (const char *title, gboolean is_under_icon)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "label", title, "hexpand", TRUE, "wrap", TRUE,
                                  "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  if (is_under_icon) {
    gtk_label_set_justify (label, GTK_JUSTIFY_CENTER);
  } else {
    gtk_label_set_xalign (label, 0);
    /* A popover takes its height from the least width, which would be one letter to a line. */
    gtk_label_set_width_chars (label, MIN_TITLE_CHARACTERS);
  }
  return GTK_WIDGET (label);
}

GtkToggleButton *
sw_clue_button_new_full (const char *icon_name, const char *title, GtkOrientation orientation)
{
  const gboolean is_tall = orientation == GTK_ORIENTATION_VERTICAL;
  GtkBox *content = GTK_BOX (gtk_box_new (orientation, is_tall ? 0 : 6));
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, "hexpand", FALSE, NULL);

  gtk_box_append (content,
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", icon_name, "pixel-size", ICON_SIZE,
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (content, make_title (title, is_tall));
  gtk_widget_add_css_class (button, "clue-button");
  sw_widget_set_label (button, title);
  return GTK_TOGGLE_BUTTON (button);
}

GtkToggleButton *
sw_clue_button_new (SwClue clue, GtkOrientation orientation)
{
  g_autofree char *icon_name =
      g_strdup_printf ("clue-%s-symbolic", sw_clue_get_info (clue)->option);
  GtkToggleButton *button =
      sw_clue_button_new_full (icon_name, sw_clue_get_title (clue), orientation);

  gtk_widget_set_tooltip_text (GTK_WIDGET (button), sw_clue_get_hint (clue));
  return button;
}
