#include "app/rate/suggestion-strip.h"

#include "app/widgets/dot-labels.h"
#include "app/widgets/picture.h"
#include "app/widgets/widget-utils.h"
#include "phrases/numbers.h"
#include "phrases/rating-phrases.h"

#include <glib/gi18n.h>

/* One place in the strip. Places are reused, so that the focus stays where it is. */
typedef struct {
  GtkWidget *button;
  SwPicture *picture;
  GtkLabel *strength;
  GtkLabel *effort;
} Card;

struct _SwSuggestionStrip {
  AdwBin parent_instance;

  GtkLabel *position;
  GtkWidget *earlier;
  GtkWidget *later;
  GtkBox *row;
  Card cards[SW_SUGGESTIONS_IN_A_SET];

  const SwGrid *grid;
  /* (element-type GArray): oldest first. */
  GPtrArray *sets;
  guint shown;
  SwPattern on_board;
};

G_DEFINE_FINAL_TYPE (SwSuggestionStrip, sw_suggestion_strip, ADW_TYPE_BIN)

static guint pattern_activated_signal;

/* Returns: (nullable) */
static const SwSuggestion *
get_suggestion (SwSuggestionStrip *self, guint set_index, guint place)
{
  const GArray *set = g_ptr_array_index (self->sets, set_index);

  return place < set->len ? &g_array_index (set, SwSuggestion, place) : NULL;
}

static void
fill_card (SwSuggestionStrip *self, guint place, const SwSuggestion *suggestion)
{
  const Card *card = &self->cards[place];
  const gboolean is_on_board = sw_pattern_equal (&suggestion->pattern, &self->on_board);
  g_autofree char *number = sw_format_count (&suggestion->guess_number);
  g_autofree char *strength =
      /* Translators: under a suggested pattern; the tries that a stranger would need. */
      g_strdup_printf (ngettext ("%s try to guess", "%s tries to guess",
                                 sw_count_get_plural_number (&suggestion->guess_number)),
                       number);
  g_autofree char *effort = sw_describe_effort (self->grid, &suggestion->pattern);
  g_autofree char *dots = sw_label_pattern (self->grid, &suggestion->pattern);
  g_autofree char *label =
      /* Translators: spoken, as in “Suggestion 2. 900 tries to guess. 7 dots, 4 turns”. */
      g_strdup_printf (_ ("Suggestion %u. %s. %s"), place + 1, strength, effort);

  sw_picture_set_scene (card->picture, self->grid, &(SwScene){ .pattern = suggestion->pattern });
  gtk_label_set_label (card->strength, strength);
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

  self->shown = set_index;
  for (guint place = 0; place < SW_SUGGESTIONS_IN_A_SET; place++) {
    const SwSuggestion *suggestion = get_suggestion (self, set_index, place);

    gtk_widget_set_visible (self->cards[place].button, suggestion != NULL);
    if (suggestion != NULL)
      fill_card (self, place, suggestion);
  }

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
  for (guint place = 0; place < SW_SUGGESTIONS_IN_A_SET; place++)
    if (self->cards[place].button == button)
      g_signal_emit (self, pattern_activated_signal, 0,
                     &get_suggestion (self, self->shown, place)->pattern);
}

static void
sw_suggestion_strip_finalize (GObject *object)
{
  g_ptr_array_unref (SW_SUGGESTION_STRIP (object)->sets);

  G_OBJECT_CLASS (sw_suggestion_strip_parent_class)->finalize (object);
}

static void
sw_suggestion_strip_class_init (SwSuggestionStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_suggestion_strip_finalize;
  pattern_activated_signal =
      g_signal_new ("pattern-activated", SW_TYPE_SUGGESTION_STRIP, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  sw_template_set (widget_class, "suggestion-strip");
  gtk_widget_class_bind_template_child (widget_class, SwSuggestionStrip, position);
  gtk_widget_class_bind_template_child (widget_class, SwSuggestionStrip, earlier);
  gtk_widget_class_bind_template_child (widget_class, SwSuggestionStrip, later);
  gtk_widget_class_bind_template_child (widget_class, SwSuggestionStrip, row);
  gtk_widget_class_bind_template_callback (widget_class, on_earlier);
  gtk_widget_class_bind_template_callback (widget_class, on_later);
}

static GtkLabel *
add_caption (GtkWidget *box, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                   "justify", GTK_JUSTIFY_CENTER, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

static void
sw_suggestion_strip_init (SwSuggestionStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->sets = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (guint place = 0; place < SW_SUGGESTIONS_IN_A_SET; place++) {
    GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
    Card *card = &self->cards[place];

    card->picture = g_object_new (SW_TYPE_PICTURE, NULL);
    gtk_box_append (GTK_BOX (box), GTK_WIDGET (card->picture));
    card->strength = add_caption (box, "caption-heading");
    card->effort = add_caption (box, "caption");
    card->button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, NULL);
    gtk_widget_add_css_class (card->button, "card");
    g_signal_connect_swapped (card->button, "clicked", G_CALLBACK (on_card_clicked), self);
    gtk_box_append (self->row, card->button);
  }
}

void
sw_suggestion_strip_use (SwSuggestionStrip *self, const SwGrid *grid, GPtrArray *sets)
{
  self->grid = grid;
  g_ptr_array_ref (sets);
  g_ptr_array_unref (self->sets);
  self->sets = sets;
  self->shown = 0;
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

void
sw_suggestion_strip_add (SwSuggestionStrip *self, GArray *set)
{
  g_ptr_array_add (self->sets, g_array_ref (set));
  turn_to (self, self->sets->len - 1);
}

void
sw_suggestion_strip_follow (SwSuggestionStrip *self, const SwPattern *pattern)
{
  self->on_board = *pattern;
  /* From the set on show, in case the pattern was suggested twice. */
  for (guint i = 0; i < self->sets->len * SW_SUGGESTIONS_IN_A_SET; i++) {
    const guint set_index = (self->shown + i / SW_SUGGESTIONS_IN_A_SET) % self->sets->len;
    const SwSuggestion *suggestion = get_suggestion (self, set_index, i % SW_SUGGESTIONS_IN_A_SET);

    if (suggestion != NULL && sw_pattern_equal (&suggestion->pattern, pattern)) {
      turn_to (self, set_index);
      gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
      return;
    }
  }
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
