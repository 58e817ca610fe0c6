#include "app/rate/report.h"

#include "app/compat.h"
#include "app/widgets/widget-utils.h"
#include "phrases/rating-phrases.h"

#include <glib/gi18n.h>

struct _SwReport {
  AdwBin parent_instance;

  GtkImage *icon;
  GtkLabel *verdict;
  GtkLabel *reason;
  GtkLabel *caveat;
  GtkListBox *guessers;
  GtkWidget *suggest_row;
  AdwActionRow *trail_row;

  AdwActionRow *guesser_rows[SW_N_GUESSERS];
};

G_DEFINE_FINAL_TYPE (SwReport, sw_report, ADW_TYPE_BIN)

static void
show_verdict (SwReport *self, const SwGrid *grid, const SwRating *rating)
{
  static const struct {
    const char *icon_name;
    const char *css_class;
  } looks[] = {
    [SW_VERDICT_VERY_WEAK] = { "shield-low-symbolic", "error" },
    [SW_VERDICT_WEAK] = { "shield-low-symbolic", "error" },
    [SW_VERDICT_FAIR] = { "shield-half-symbolic", "warning" },
    [SW_VERDICT_HARD_TO_GUESS] = { "shield-full-symbolic", "success" },
  };
  const char *verdict = sw_describe_verdict (rating->verdict);
  const char *caveat = sw_qualify_verdict (grid);
  g_autofree char *reason = sw_explain_verdict (rating);
  g_autofree char *speech = g_strjoin ("\n", verdict, reason, caveat, NULL);

  gtk_image_set_from_icon_name (self->icon, looks[rating->verdict].icon_name);
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon),
                              (const char *[]){ looks[rating->verdict].css_class, NULL });
  gtk_label_set_label (self->verdict, verdict);
  gtk_label_set_label (self->reason, reason);
  sw_label_show_text (self->caveat, caveat);
  sw_compat_announce (GTK_WIDGET (self), speech);
}

/* A line for the guess number, and one for each kind of phone unless they agree. */
static void
show_guess (AdwActionRow *row, const SwGuess *guess)
{
  g_autofree char *place = sw_describe_guess (guess, SW_NUMBERS_ROUNDED);
  g_autofree char *current = sw_describe_time_to_guess (SW_SCHEDULE_CURRENT, &guess->number);
  g_autofree char *older = sw_describe_time_to_guess (SW_SCHEDULE_OLDER, &guess->number);
  g_autofree char *text =
      g_str_equal (current, older)
          ? g_strdup_printf (_ ("%s: %s"), place, current)
          /* Translators: “Guess 37 of 389,112”, and then two such as “runs out of tries”. */
          : g_strdup_printf (_ ("%s\nNewest phones: %s\nOlder phones: %s"), place, current, older);

  adw_action_row_set_subtitle (row, text);
}

static void
sw_report_class_init (SwReportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  sw_template_set (widget_class, "report");
  gtk_widget_class_bind_template_child (widget_class, SwReport, icon);
  gtk_widget_class_bind_template_child (widget_class, SwReport, verdict);
  gtk_widget_class_bind_template_child (widget_class, SwReport, reason);
  gtk_widget_class_bind_template_child (widget_class, SwReport, caveat);
  gtk_widget_class_bind_template_child (widget_class, SwReport, guessers);
  gtk_widget_class_bind_template_child (widget_class, SwReport, suggest_row);
  gtk_widget_class_bind_template_child (widget_class, SwReport, trail_row);
}

static void
sw_report_init (SwReport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_action_row_set_subtitle (self->trail_row, sw_advise_against_onlookers ());
  for (SwGuesser guesser = 0; guesser < SW_N_GUESSERS; guesser++) {
    self->guesser_rows[guesser] = sw_row_new (sw_describe_guesser (guesser), NULL);
    gtk_list_box_append (self->guessers, GTK_WIDGET (self->guesser_rows[guesser]));
  }
  sw_row_add_arrow (self->guesser_rows[SW_GUESSER_SAW_SHAPE]);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->guesser_rows[SW_GUESSER_SAW_SHAPE]),
                                  "rate.show-ways");
}

void
sw_report_show_rating (SwReport *self, const SwGrid *grid, const SwRating *rating)
{
  g_return_if_fail (SW_IS_REPORT (self));

  show_verdict (self, grid, rating);
  for (SwGuesser guesser = 0; guesser < SW_N_GUESSERS; guesser++)
    show_guess (self->guesser_rows[guesser], &rating->guesses[guesser]);
  gtk_widget_set_visible (self->suggest_row, rating->verdict != SW_VERDICT_HARD_TO_GUESS);
}
