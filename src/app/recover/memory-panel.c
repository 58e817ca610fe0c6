#include "app/recover/memory-panel.h"

#include "app/model/memory-edits.h"
#include "app/recover/tile.h"
#include "app/widgets/chip.h"
#include "app/widgets/scroll-bin.h"
#include "app/widgets/widget-utils.h"
#include "app/widgets/wrap-layout.h"
#include "phrases/clue-phrases.h"
#include "phrases/question-phrases.h"

#include <glib/gi18n.h>

enum {
  /* Under the board: a row of guesses and two of chips. More than that scrolls. */
  FIXED_HEIGHT = 150,
};

struct _SwMemoryPanel {
  SwPane parent_instance;

  GtkWidget *letters;
  SwScrollBin *scroller;
  GtkWidget *placeholder;
  GtkBox *tiles;
  GtkBox *chips;
};

G_DEFINE_FINAL_TYPE (SwMemoryPanel, sw_memory_panel, SW_TYPE_PANE)

static void
add_guess (SwMemoryPanel *self, const SwQuery *query, guint index)
{
  const SwPattern *guess = &query->memory.guesses[index];
  g_autofree char *caption =
      sw_query_was_tried (query, guess)
          /* Translators: under a small picture of a guess, with its number. Keep it short. */
          ? g_strdup_printf (_ ("%u. Failed"), index + 1)
          /* Translators: under a small picture of a guess, with its number. Keep it short. */
          : g_strdup_printf (_ ("%u. Not tried"), index + 1);
  g_autofree char *removal = g_strdup_printf (_ ("Remove Guess %u"), index + 1);
  g_autofree char *action = g_strdup_printf ("memory.remove-guess(uint32 %u)", index);

  gtk_box_append (self->tiles, sw_tile_new (&(SwTile){
                                   query->grid, { .pattern = *guess }, caption, removal, action }));
}

static void
add_answer (SwMemoryPanel *self, const SwQuery *query, SwQuestion question)
{
  const SwResponse answer = sw_memory_get_answer (&query->memory, question);
  g_autofree char *words = sw_describe_answer (query->grid, question, &answer);
  g_autofree char *action = g_strdup_printf ("memory.remove-answer((uint32 %u, uint32 %u))",
                                             question.topic, question.subject);
  GtkWidget *chip = sw_chip_new (words, "window-close-symbolic", _ ("Remove This Answer"), action);

  sw_widget_set_css_class (chip, "unsure", answer.reply == SW_REPLY_UNKNOWN);
  gtk_box_append (self->chips, chip);
}

/* Adds either the answers that say "don't know", or the others. */
static void
add_answers (SwMemoryPanel *self, const SwQuery *query, gboolean unsure)
{
  g_autoptr (GArray) answered = sw_memory_list_answered (&query->memory);

  for (guint i = 0; i < answered->len; i++) {
    const SwQuestion question = g_array_index (answered, SwQuestion, i);

    if ((sw_memory_get_answer (&query->memory, question).reply == SW_REPLY_UNKNOWN) == unsure)
      add_answer (self, query, question);
  }
}

static void
add_clue (SwMemoryPanel *self, const SwQuery *query, SwClue clue)
{
  g_autofree char *words = sw_describe_clue (&query->clues, clue);
  g_autofree char *action = g_strdup_printf ("memory.remove-clue(uint32 %u)", clue);

  if (words != NULL)
    gtk_box_append (self->chips,
                    sw_chip_new (words, "window-close-symbolic", _ ("Remove This Clue"), action));
}

static void
refresh (SwMemoryPanel *self)
{
  const SwQuery *query = sw_pane_get_query (self);
  const gboolean is_in_column = sw_pane_is_tight (self);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (gtk_widget_get_focus_child (GTK_WIDGET (self->scroller)) != NULL)
    gtk_widget_grab_focus (self->letters);
  sw_widget_remove_children (GTK_WIDGET (self->tiles));
  sw_widget_remove_children (GTK_WIDGET (self->chips));

  if (!sw_marks_is_empty (&query->marks))
    gtk_box_append (self->tiles, sw_tile_new (&(SwTile){ query->grid,
                                                         { .marks = query->marks },
                                                         _ ("Your shape"),
                                                         _ ("Remove the Shape"),
                                                         "memory.remove-shape" }));
  for (guint i = 0; i < query->memory.n_guesses; i++)
    add_guess (self, query, i);
  add_answers (self, query, FALSE);
  for (SwClue clue = 0; clue < SW_N_CLUES; clue++)
    add_clue (self, query, clue);
  /* Last, so that what scrolls out of sight is what says least. */
  add_answers (self, query, TRUE);

  gtk_widget_set_visible (self->placeholder,
                          gtk_widget_get_first_child (GTK_WIDGET (self->tiles)) == NULL &&
                              gtk_widget_get_first_child (GTK_WIDGET (self->chips)) == NULL);
  gtk_widget_set_size_request (GTK_WIDGET (self->scroller), -1, is_in_column ? -1 : FIXED_HEIGHT);
}

static void
remove_guess (GtkWidget *widget, const char *action, GVariant *index)
{
  sw_workspace_remove_guess (sw_pane_get_workspace (widget), g_variant_get_uint32 (index));
}

static void
remove_shape (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sw_workspace_remove_shape (sw_pane_get_workspace (widget));
}

static void
remove_answer (GtkWidget *widget, const char *action, GVariant *target)
{
  guint topic;
  guint subject;

  g_variant_get (target, "(uu)", &topic, &subject);
  sw_workspace_remove_answer (sw_pane_get_workspace (widget), (SwQuestion){ topic, subject });
}

static void
remove_clue (GtkWidget *widget, const char *action, GVariant *clue)
{
  sw_workspace_remove_clue (sw_pane_get_workspace (widget), g_variant_get_uint32 (clue));
}

static void
sw_memory_panel_class_init (SwMemoryPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "memory.remove-guess", "u", remove_guess);
  gtk_widget_class_install_action (widget_class, "memory.remove-shape", NULL, remove_shape);
  gtk_widget_class_install_action (widget_class, "memory.remove-answer", "(uu)", remove_answer);
  gtk_widget_class_install_action (widget_class, "memory.remove-clue", "u", remove_clue);

  g_type_ensure (SW_TYPE_SCROLL_BIN);
  sw_template_set (widget_class, "memory-panel");
  gtk_widget_class_bind_template_child (widget_class, SwMemoryPanel, letters);
  gtk_widget_class_bind_template_child (widget_class, SwMemoryPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, SwMemoryPanel, placeholder);
  gtk_widget_class_bind_template_child (widget_class, SwMemoryPanel, tiles);
  gtk_widget_class_bind_template_child (widget_class, SwMemoryPanel, chips);
}

static void
sw_memory_panel_init (SwMemoryPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self->tiles), sw_wrap_layout_new ());
  gtk_widget_set_layout_manager (GTK_WIDGET (self->chips), sw_wrap_layout_new ());
  sw_pane_watch (self, refresh, "tight", "workspace.query");
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
}
