#include "app/rate/report.h"

#include "app/compat.h"
#include "app/model/signals.h"
#include "app/widgets/dot-labels.h"
#include "app/widgets/picture.h"
#include "app/widgets/widget-utils.h"
#include "phrases/numbers.h"
#include "phrases/rating-phrases.h"

#include <glib/gi18n.h>

enum {
  PICTURE_BASE_SIZE = 84,
  PICTURE_SIZE_PER_COLUMN = 14,
};

struct _SwReport {
  AdwBin parent_instance;

  GtkImage *icon;
  GtkLabel *verdict;
  GtkLabel *reason;
  GtkListBox *guessers;
  GtkLabel *caveat;
  GtkWidget *habits_heading;
  GtkListBox *habits;
  GtkWidget *improvements_heading;
  GtkListBox *improvements;
  AdwExpanderRow *meters;

  AdwActionRow *meter_rows[SW_N_METERS];
  GArray *offered;
};

G_DEFINE_FINAL_TYPE (SwReport, sw_report, ADW_TYPE_BIN)

enum {
  SIGNAL_SHAPE_ACTIVATED,
  SIGNAL_PATTERN_ACTIVATED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
show_verdict (SwReport *self, const SwRating *rating)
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
  const gboolean is_exact = rating->guesses[SW_GUESSER_BLIND].number.kind == SW_COUNT_EXACT;
  g_autofree char *reason = sw_explain_verdict (rating);
  g_autofree char *verdict =
      is_exact ? g_strdup (sw_describe_verdict (rating->verdict))
               : g_strdup_printf (_ ("%s (estimate)"), sw_describe_verdict (rating->verdict));

  gtk_image_set_from_icon_name (self->icon, looks[rating->verdict].icon_name);
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon),
                              (const char *[]){ looks[rating->verdict].css_class, NULL });
  gtk_label_set_label (self->verdict, verdict);
  gtk_label_set_label (self->reason, reason);
  sw_compat_announce (GTK_WIDGET (self), verdict);
}

static GtkWidget *
make_guesser_row (SwGuesser guesser, const SwGuess *guess)
{
  g_autofree char *place = sw_describe_guess (guess);
  g_autoptr (GString) lines = g_string_new (place);

  for (SwSchedule schedule = SW_SCHEDULE_CURRENT; schedule <= SW_SCHEDULE_OLDER; schedule++) {
    g_autofree char *time = sw_describe_time_to_guess (schedule, &guess->number);

    g_string_append_printf (lines, "\n%s: %s", sw_describe_schedule (schedule), time);
  }

  AdwActionRow *row = sw_row_new (sw_describe_guesser (guesser), lines->str);
  if (guesser == SW_GUESSER_SAW_SHAPE) {
    sw_row_add_arrow (row);
    gtk_widget_set_tooltip_text (GTK_WIDGET (row), _ ("Show Every Way to Draw This Shape"));
  }
  return GTK_WIDGET (row);
}

static void
show_habits (SwReport *self, SwHabits habits)
{
  sw_list_box_clear (self->habits);
  for (SwHabits habit = SW_HABIT_COMMON; habit <= SW_HABIT_SHORT; habit <<= 1)
    if ((habits & habit) != 0)
      gtk_list_box_append (self->habits, GTK_WIDGET (sw_row_new (sw_describe_habit (habit),
                                                                 sw_explain_habit (habit))));
  gtk_widget_set_visible (self->habits_heading, habits != 0);
}

static void
on_guesser_activated (SwReport *self)
{
  g_signal_emit (self, signals[SIGNAL_SHAPE_ACTIVATED], 0);
}

static void
on_improvement_activated (SwReport *self, GtkListBoxRow *row)
{
  const SwPattern pattern =
      g_array_index (self->offered, SwImprovement, gtk_list_box_row_get_index (row)).pattern;

  g_signal_emit (self, signals[SIGNAL_PATTERN_ACTIVATED], 0, &pattern);
}

static void
sw_report_finalize (GObject *object)
{
  g_clear_pointer (&SW_REPORT (object)->offered, g_array_unref);

  G_OBJECT_CLASS (sw_report_parent_class)->finalize (object);
}

static void
sw_report_class_init (SwReportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_report_finalize;
  signals[SIGNAL_SHAPE_ACTIVATED] = sw_signal_new (klass, "shape-activated");
  signals[SIGNAL_PATTERN_ACTIVATED] =
      g_signal_new ("pattern-activated", SW_TYPE_REPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 1, G_TYPE_POINTER);

  sw_template_set (widget_class, "report");
  gtk_widget_class_bind_template_child (widget_class, SwReport, icon);
  gtk_widget_class_bind_template_child (widget_class, SwReport, verdict);
  gtk_widget_class_bind_template_child (widget_class, SwReport, reason);
  gtk_widget_class_bind_template_child (widget_class, SwReport, guessers);
  gtk_widget_class_bind_template_child (widget_class, SwReport, caveat);
  gtk_widget_class_bind_template_child (widget_class, SwReport, habits_heading);
  gtk_widget_class_bind_template_child (widget_class, SwReport, habits);
  gtk_widget_class_bind_template_child (widget_class, SwReport, improvements_heading);
  gtk_widget_class_bind_template_child (widget_class, SwReport, improvements);
  gtk_widget_class_bind_template_child (widget_class, SwReport, meters);
  gtk_widget_class_bind_template_callback (widget_class, on_guesser_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_improvement_activated);
}

static void
sw_report_init (SwReport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (SwMeter meter = 0; meter < SW_N_METERS; meter++) {
    self->meter_rows[meter] = sw_row_new (sw_describe_meter (meter), NULL);
    adw_expander_row_add_row (self->meters, GTK_WIDGET (self->meter_rows[meter]));
  }
}

void
sw_report_show_rating (SwReport *self, const SwGrid *grid, const SwRating *rating)
{
  show_verdict (self, rating);

  sw_list_box_clear (self->guessers);
  for (SwGuesser guesser = 0; guesser < SW_N_GUESSERS; guesser++)
    gtk_list_box_append (self->guessers, make_guesser_row (guesser, &rating->guesses[guesser]));
  gtk_label_set_label (
      self->caveat,
      grid == sw_grid_get_default ()
          ? _ ("On 3×3 no shape has more than four ways, so anyone who sees the shape gets in before the first wait, whatever the pattern.")
          : _ ("People’s habits were studied on 3×3. On this grid, the order of guesses is an extrapolation."));
  show_habits (self, rating->habits);

  gtk_widget_set_visible (self->improvements_heading, FALSE);
  for (SwMeter meter = 0; meter < SW_N_METERS; meter++)
    adw_action_row_set_subtitle (self->meter_rows[meter], "");
}

static GtkWidget *
make_improvement_row (const SwGrid *grid, const SwPattern *before, const SwImprovement *improvement)
{
  const SwShape old_shape = sw_pattern_get_shape (before, grid);
  const SwShape new_shape = sw_pattern_get_shape (&improvement->pattern, grid);
  const SwScene scene = {
    .pattern = improvement->pattern,
    .added = sw_shape_difference (&new_shape, &old_shape),
    .removed = sw_shape_difference (&old_shape, &new_shape),
  };
  g_autofree char *number = sw_format_count (&improvement->guess_number);
  g_autofree char *gain =
      g_strdup_printf (ngettext ("A stranger would need %s try", "A stranger would need %s tries",
                                 sw_count_get_plural_number (&improvement->guess_number)),
                       number);
  g_autofree char *dots = sw_label_pattern (grid, &improvement->pattern);
  AdwActionRow *row = sw_row_new (sw_describe_dot_change (improvement->change), gain);
  GtkWidget *picture =
      g_object_new (SW_TYPE_PICTURE, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  const int size = PICTURE_BASE_SIZE + PICTURE_SIZE_PER_COLUMN * (int) grid->columns;

  gtk_widget_set_size_request (picture, size, size);
  sw_picture_set_scene (SW_PICTURE (picture), grid, &scene);
  sw_widget_set_label (picture, dots);
  adw_action_row_add_prefix (row, picture);
  sw_row_add_arrow (row);
  return GTK_WIDGET (row);
}

void
sw_report_show_improvements (SwReport *self, const SwGrid *grid, const SwPattern *pattern,
                             GArray *improvements)
{
  g_clear_pointer (&self->offered, g_array_unref);
  self->offered = g_array_ref (improvements);

  sw_list_box_clear (self->improvements);
  for (guint i = 0; i < improvements->len; i++)
    gtk_list_box_append (
        self->improvements,
        make_improvement_row (grid, pattern, &g_array_index (improvements, SwImprovement, i)));
  gtk_widget_set_visible (self->improvements_heading, improvements->len > 0);
}

void
sw_report_show_meters (SwReport *self, const SwMeterValues *values,
                       const SwMeterValues *percentiles)
{
  for (SwMeter meter = 0; meter < SW_N_METERS; meter++) {
    g_autofree char *reading =
        sw_describe_meter_reading (meter, values->of[meter], percentiles->of[meter]);

    adw_action_row_set_subtitle (self->meter_rows[meter], reading);
  }
}
