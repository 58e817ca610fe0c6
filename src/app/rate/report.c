#include "app/rate/report.h"

#include "app/compat.h"
#include "app/model/signals.h"
#include "app/rate/scale-strip.h"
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
  GtkLabel *warning;
  GtkListBox *guessers;
  GtkBox *scale;
  AdwExpanderRow *waits;
  GtkLabel *onlookers;
  GtkLabel *caveat;
  GtkWidget *habits_heading;
  GtkListBox *habits;
  GtkWidget *improvements_heading;
  GtkListBox *improvements;
  AdwExpanderRow *meters;

  AdwActionRow *wait_rows[SW_SCHEDULE_OLDER + 1];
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
  g_autofree char *warning = sw_qualify_verdict (rating);
  /* On a small screen the heading may be all that is in view, so it must not mislead alone. */
  const char *heading = warning != NULL && rating->verdict == SW_VERDICT_HARD_TO_GUESS
                            ? _ ("Hard to guess, unless seen")
                            : sw_describe_verdict (rating->verdict);
  g_autofree char *verdict =
      is_exact ? g_strdup (heading) : g_strdup_printf (_ ("%s (estimate)"), heading);

  gtk_image_set_from_icon_name (self->icon, looks[rating->verdict].icon_name);
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon),
                              (const char *[]){ looks[rating->verdict].css_class, NULL });
  gtk_label_set_label (self->verdict, verdict);
  gtk_label_set_label (self->reason, reason);
  sw_label_show_text (self->warning, warning);

  g_autofree char *speech = g_strjoin ("\n", verdict, warning, NULL);

  sw_compat_announce (GTK_WIDGET (self), speech);
}

static GtkWidget *
make_label (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

/* The bar has the row's whole width, so that the three line up over the key. */
static GtkWidget *
make_guesser_row (SwGuesser guesser, const SwGuess *guess)
{
  const gboolean leads_to_solve = guesser == SW_GUESSER_SAW_SHAPE;
  g_autofree char *place = sw_describe_guess (guess);
  GtkWidget *texts = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *top = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", leads_to_solve, NULL);

  gtk_box_append (GTK_BOX (texts), make_label (sw_describe_guesser (guesser), "heading"));
  gtk_box_append (GTK_BOX (texts), make_label (place, "caption"));
  gtk_box_append (GTK_BOX (top), texts);
  gtk_box_append (GTK_BOX (box), top);
  gtk_box_append (GTK_BOX (box), sw_scale_strip_new_bar (&guess->number));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  sw_describe_guesser (guesser),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, place, -1);
  if (leads_to_solve) {
    gtk_box_append (GTK_BOX (top),
                    g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    gtk_widget_set_tooltip_text (row, _ ("Show Every Way to Draw This Shape"));
  }
  return row;
}

static const char *
describe_phones (SwSchedule schedule)
{
  return schedule == SW_SCHEDULE_CURRENT ? _ ("Phones updated since late 2025 (Android 16 QPR2)")
                                         : _ ("Older phones (Android 7 to 16)");
}

static void
show_waits (SwReport *self, const SwRating *rating)
{
  static const char *const names[SW_N_GUESSERS] = {
    [SW_GUESSER_BLIND] = NC_ ("guesser", "A stranger"),
    [SW_GUESSER_SAW_DOTS] = NC_ ("guesser", "Saw the dots"),
    [SW_GUESSER_SAW_SHAPE] = NC_ ("guesser", "Saw the shape"),
  };

  for (SwSchedule schedule = SW_SCHEDULE_CURRENT; schedule <= SW_SCHEDULE_OLDER; schedule++) {
    g_autoptr (GString) text = g_string_new (NULL);

    for (SwGuesser guesser = 0; guesser < SW_N_GUESSERS; guesser++) {
      g_autofree char *time =
          sw_describe_time_to_guess (schedule, &rating->guesses[guesser].number);

      if (guesser > 0)
        g_string_append_c (text, '\n');
      g_string_append_printf (text, _ ("%s: %s"), g_dpgettext2 (NULL, "guesser", names[guesser]),
                              time);
    }
    adw_action_row_set_subtitle (self->wait_rows[schedule], text->str);
  }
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
  gtk_widget_class_bind_template_child (widget_class, SwReport, warning);
  gtk_widget_class_bind_template_child (widget_class, SwReport, guessers);
  gtk_widget_class_bind_template_child (widget_class, SwReport, scale);
  gtk_widget_class_bind_template_child (widget_class, SwReport, waits);
  gtk_widget_class_bind_template_child (widget_class, SwReport, onlookers);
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
  gtk_box_append (self->scale, sw_scale_strip_new_key ());
  gtk_label_set_label (self->onlookers, sw_advise_against_onlookers ());
  for (SwSchedule schedule = SW_SCHEDULE_CURRENT; schedule <= SW_SCHEDULE_OLDER; schedule++) {
    self->wait_rows[schedule] = sw_row_new (describe_phones (schedule), NULL);
    adw_expander_row_add_row (self->waits, GTK_WIDGET (self->wait_rows[schedule]));
  }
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
  show_waits (self, rating);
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
