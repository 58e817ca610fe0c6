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

  GtkLabel *position;
  GtkWidget *earlier;
  GtkWidget *later;
  GtkBox *row;
  GtkLabel *origin;
  Card cards[SW_MAX_SUGGESTIONS];

  const SwGrid *grid;
  /* (element-type SwSuggestions): oldest first. */
  GArray *sets;
  guint shown;
  SwPattern on_board;
};

G_DEFINE_FINAL_TYPE (SwSuggestionStrip, sw_suggestion_strip, ADW_TYPE_BIN)

static guint pattern_activated_signal;

/* Returns: (nullable) */
static const SwPattern *
get_suggestion (SwSuggestionStrip *self, guint set_index, guint place)
{
  const SwSuggestions *set = &g_array_index (self->sets, SwSuggestions, set_index);

  return place < set->n_patterns ? &set->patterns[place] : NULL;
}

static void
fill_card (SwSuggestionStrip *self, guint place, const SwPattern *pattern)
{
  const Card *card = &self->cards[place];
  const gboolean is_on_board = sw_pattern_equal (pattern, &self->on_board);
  g_autofree char *effort = sw_describe_effort (self->grid, pattern);
  g_autofree char *dots = sw_label_pattern (self->grid, pattern);
  /* Translators: spoken, as in “Suggestion 2. 7 dots, 4 turns”. */
  g_autofree char *label = g_strdup_printf (_ ("Suggestion %u. %s"), place + 1, effort);

  sw_picture_set_scene (card->picture, self->grid, &(SwScene){ .pattern = *pattern });
  gtk_label_set_label (card->effort, effort);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (card->button), is_on_board);
  gtk_accessible_update_property (GTK_ACCESSIBLE (card->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, dots, -1);
}

static void
turn_to (SwSuggestionStrip *self, guint set_index)
{
  const gboolean arrow_had_focus =
      gtk_widget_is_focus (self->earlier) || gtk_widget_is_focus (self->later);
  g_autofree char *position =
      /* Translators: which set of suggestions is on show. */
      g_strdup_printf (C_ ("set", "%u of %u"), set_index + 1, self->sets->len);
  g_autofree char *origin =
      sw_describe_suggestions (&g_array_index (self->sets, SwSuggestions, set_index));

  self->shown = set_index;
  for (guint place = 0; place < SW_MAX_SUGGESTIONS; place++) {
    const SwPattern *suggestion = get_suggestion (self, set_index, place);

    gtk_widget_set_visible (self->cards[place].button, suggestion != NULL);
    if (suggestion != NULL)
      fill_card (self, place, suggestion);
  }

  gtk_label_set_label (self->origin, origin);
  gtk_label_set_label (self->position, position);
  gtk_widget_set_visible (GTK_WIDGET (self->position), self->sets->len > 1);
  /* An arrow that is about to be disabled must not take the focus with it. */
  if (arrow_had_focus && (set_index == 0 || set_index + 1 == self->sets->len))
    gtk_widget_grab_focus (self->cards[0].button);
  gtk_widget_set_sensitive (self->earlier, set_index > 0);
  gtk_widget_set_sensitive (self->later, set_index + 1 < self->sets->len);
}

static void
on_earlier (SwSuggestionStrip *self)
{
  turn_to (self, self->shown - 1);
}

static void
on_later (SwSuggestionStrip *self)
{
  turn_to (self, self->shown + 1);
}

static void
on_card_clicked (SwSuggestionStrip *self, GtkWidget *button)
{
  for (guint place = 0; place < SW_MAX_SUGGESTIONS; place++)
    if (self->cards[place].button == button)
      g_signal_emit (self, pattern_activated_signal, 0,
                     get_suggestion (self, self->shown, place));
}

static void
sw_suggestion_strip_class_init (SwSuggestionStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  pattern_activated_signal =
      g_signal_new ("pattern-activated", SW_TYPE_SUGGESTION_STRIP, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  sw_template_set (widget_class, "suggestion-strip");
  gtk_widget_class_bind_template_child (widget_class, SwSuggestionStrip, position);
  gtk_widget_class_bind_template_child (widget_class, SwSuggestionStrip, earlier);
  gtk_widget_class_bind_template_child (widget_class, SwSuggestionStrip, later);
  gtk_widget_class_bind_template_child (widget_class, SwSuggestionStrip, row);
  gtk_widget_class_bind_template_child (widget_class, SwSuggestionStrip, origin);
  gtk_widget_class_bind_template_callback (widget_class, on_earlier);
  gtk_widget_class_bind_template_callback (widget_class, on_later);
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

void
sw_suggestion_strip_use (SwSuggestionStrip *self, const SwGrid *grid, GArray *sets)
{
  self->grid = grid;
  self->sets = sets;
  self->shown = 0;
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

void
sw_suggestion_strip_add (SwSuggestionStrip *self, const SwSuggestions *set)
{
  g_array_append_vals (self->sets, set, 1);
  turn_to (self, self->sets->len - 1);
}

void
sw_suggestion_strip_follow (SwSuggestionStrip *self, const SwPattern *pattern)
{
  self->on_board = *pattern;
  /* From the set on show, in case the pattern was suggested twice. */
  for (guint i = 0; i < self->sets->len * SW_MAX_SUGGESTIONS; i++) {
    const guint set_index = (self->shown + i / SW_MAX_SUGGESTIONS) % self->sets->len;
    const SwPattern *suggestion = get_suggestion (self, set_index, i % SW_MAX_SUGGESTIONS);

    if (suggestion != NULL && sw_pattern_equal (suggestion, pattern)) {
      turn_to (self, set_index);
      gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
      return;
    }
  }
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
