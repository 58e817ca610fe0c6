#include "app/rate/suggestion-strip.h"

#include "app/widgets/dot-labels.h"
#include "app/widgets/picture.h"
#include "app/widgets/widget-utils.h"
#include "phrases/rating-phrases.h"

#include <glib/gi18n.h>

/* One place in the strip. Places are reused, so that the focus stays where it is. */
typedef struct {
  GtkWidget *button;
  SwPicture *picture;
  GtkLabel *effort;
} Card;

struct _SwSuggestionStrip {
  AdwBin parent_instance;

  GtkBox *row;
  GtkLabel *origin;
  Card cards[SW_MAX_SUGGESTIONS];

  SwSuggestions shown;
};

G_DEFINE_FINAL_TYPE (SwSuggestionStrip, sw_suggestion_strip, ADW_TYPE_BIN)

static guint pattern_activated_signal;

static void
fill_card (SwSuggestionStrip *self, const SwGrid *grid, guint place, gboolean is_on_board)
{
  const Card *card = &self->cards[place];
  const SwPattern *pattern = &self->shown.patterns[place];
  g_autofree char *effort = sw_describe_effort (grid, pattern);
  g_autofree char *dots = sw_label_pattern (grid, pattern);
  /* Translators: spoken, as in “Suggestion 2. 7 dots, 4 turns”. */
  g_autofree char *label = g_strdup_printf (_ ("Suggestion %u. %s"), place + 1, effort);

  sw_picture_set_scene (card->picture, grid, &(SwScene){ .pattern = *pattern });
  gtk_label_set_label (card->effort, effort);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (card->button), is_on_board);
  gtk_accessible_update_property (GTK_ACCESSIBLE (card->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, dots, -1);
}

static void
on_card_clicked (SwSuggestionStrip *self, GtkWidget *button)
{
  for (guint place = 0; place < SW_MAX_SUGGESTIONS; place++)
    if (self->cards[place].button == button)
      g_signal_emit (self, pattern_activated_signal, 0, &self->shown.patterns[place]);
}

static void
sw_suggestion_strip_class_init (SwSuggestionStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  pattern_activated_signal =
      g_signal_new ("pattern-activated", SW_TYPE_SUGGESTION_STRIP, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  sw_template_set (widget_class, "suggestion-strip");
  gtk_widget_class_bind_template_child (widget_class, SwSuggestionStrip, row);
  gtk_widget_class_bind_template_child (widget_class, SwSuggestionStrip, origin);
}

static void
sw_suggestion_strip_init (SwSuggestionStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint place = 0; place < SW_MAX_SUGGESTIONS; place++) {
    GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
    Card *card = &self->cards[place];

    card->picture = g_object_new (SW_TYPE_PICTURE, NULL);
    gtk_box_append (GTK_BOX (box), GTK_WIDGET (card->picture));
    card->effort = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                 "justify", GTK_JUSTIFY_CENTER, NULL);
    gtk_widget_add_css_class (GTK_WIDGET (card->effort), "caption");
    gtk_box_append (GTK_BOX (box), GTK_WIDGET (card->effort));
    card->button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, NULL);
    gtk_widget_add_css_class (card->button, "card");
    g_signal_connect_swapped (card->button, "clicked", G_CALLBACK (on_card_clicked), self);
    gtk_box_append (self->row, card->button);
  }
}

/* Returns: (nullable): the latest set that has the pattern. */
static const SwSuggestions *
find_set (const GArray *sets, const SwPattern *pattern)
{
  for (guint i = sets->len; i-- > 0;) {
    const SwSuggestions *set = &g_array_index (sets, SwSuggestions, i);

    for (guint place = 0; place < set->n_patterns; place++)
      if (sw_pattern_equal (&set->patterns[place], pattern))
        return set;
  }
  return NULL;
}

void
sw_suggestion_strip_show (SwSuggestionStrip *self, const SwGrid *grid, const GArray *sets,
                          const SwPattern *on_board)
{
  g_return_if_fail (SW_IS_SUGGESTION_STRIP (self));

  const SwSuggestions *set = find_set (sets, on_board);

  gtk_widget_set_visible (GTK_WIDGET (self), set != NULL);
  if (set == NULL)
    return;

  g_autofree char *origin = sw_describe_suggestions (set);

  self->shown = *set;
  gtk_label_set_label (self->origin, origin);
  for (guint place = 0; place < SW_MAX_SUGGESTIONS; place++) {
    gtk_widget_set_visible (self->cards[place].button, place < set->n_patterns);
    if (place < set->n_patterns)
      fill_card (self, grid, place, sw_pattern_equal (&set->patterns[place], on_board));
  }
}
