#include "app/count/choice-list.h"

#include "app/model/signals.h"
#include "app/widgets/widget-utils.h"
#include "phrases/study-phrases.h"
#include "reading/survey.h"

#include <glib/gi18n.h>

/* The items of the row of counts that come before the columns. */
enum {
  AUTOMATIC_COUNTS,
  NO_COUNTS,
};

typedef struct {
  guint column;
  GtkWidget *row;
  GtkCheckButton *check;
} AttemptRow;

struct _SwChoiceList {
  AdwBin parent_instance;

  AdwComboRow *patterns;
  AdwComboRow *last_dot;
  AdwComboRow *per;
  AdwExpanderRow *attempts;
  AdwComboRow *group;
  AdwComboRow *count;
  AdwComboRow *first_row;
  AdwComboRow *coordinates;
  AdwComboRow *naming;

  guint n_attempt_rows;
  AttemptRow attempt_rows[SW_MAX_GUESSES];
  /* (nullable) (element-type SwColumn): NULL while the rows are being filled, too. */
  GArray *columns;
};

G_DEFINE_FINAL_TYPE (SwChoiceList, sw_choice_list, ADW_TYPE_BIN)

static guint changed_signal;

/* `number` counts from 1. */
static const SwColumn *
get_column (const GArray *columns, guint number)
{
  return &g_array_index (columns, SwColumn, number - 1);
}

static void
on_changed (SwChoiceList *self)
{
  if (self->columns != NULL)
    g_signal_emit (self, changed_signal, 0);
}

/* `second_item` may be NULL. If so, item N of the row is column N. */
static void
offer_columns (AdwComboRow *row, const char *first_item, const char *second_item,
               const GArray *columns, guint selected)
{
  g_autoptr (GtkStringList) names =
      gtk_string_list_new ((const char *[]){ first_item, second_item, NULL });

  for (guint number = 1; number <= columns->len; number++)
    gtk_string_list_take (names, sw_describe_group (get_column (columns, number)->name));
  adw_combo_row_set_model (row, G_LIST_MODEL (names));
  adw_combo_row_set_selected (row, selected);
}

static void
offer_attempts (SwChoiceList *self, const GArray *columns, const SwDataChoices *choices)
{
  while (self->n_attempt_rows > 0)
    adw_expander_row_remove (self->attempts, self->attempt_rows[--self->n_attempt_rows].row);

  for (guint number = 1; number <= columns->len && self->n_attempt_rows < SW_MAX_GUESSES;
       number++) {
    if (!get_column (columns, number)->holds_patterns)
      continue;

    g_autofree char *name = sw_describe_group (get_column (columns, number)->name);
    AdwActionRow *row = sw_row_new (name, NULL);
    GtkCheckButton *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);

    for (guint i = 0; i < choices->n_attempts; i++)
      if (choices->attempts[i] == number)
        gtk_check_button_set_active (check, TRUE);
    sw_signal_follow (check, "toggled", on_changed, self);
    adw_action_row_add_prefix (row, GTK_WIDGET (check));
    adw_action_row_set_activatable_widget (row, GTK_WIDGET (check));
    adw_expander_row_add_row (self->attempts, GTK_WIDGET (row));
    self->attempt_rows[self->n_attempt_rows++] = (AttemptRow){ number, GTK_WIDGET (row), check };
  }
}

/* Another grid, or a header, can change what the columns are. */
static gboolean
offers_these (SwChoiceList *self, const GArray *columns)
{
  gboolean are_same = self->columns != NULL && self->columns->len == columns->len;

  for (guint number = 1; are_same && number <= columns->len; number++) {
    const SwColumn *old = get_column (self->columns, number);
    const SwColumn *new = get_column (columns, number);

    are_same = g_str_equal (old->name, new->name) && old->holds_patterns == new->holds_patterns;
  }
  return are_same;
}

static void
fill_rows (SwChoiceList *self, const GArray *columns, const SwDataChoices *choices)
{
  const char *automatic = C_ ("column", "Automatic");
  const char *none = C_ ("column", "None");

  offer_columns (self->patterns, automatic, NULL, columns, choices->patterns);
  offer_columns (self->last_dot, none, NULL, columns, choices->last_dot);
  offer_columns (self->per, none, NULL, columns, choices->per);
  offer_columns (self->group, none, NULL, columns, choices->group);
  offer_columns (self->count, automatic, none, columns,
                 choices->count > 0 || choices->has_no_counts ? NO_COUNTS + choices->count
                                                              : AUTOMATIC_COUNTS);
  offer_attempts (self, columns, choices);
  adw_combo_row_set_selected (self->first_row, choices->has_header);
  adw_combo_row_set_selected (self->coordinates, choices->coordinates);
  adw_combo_row_set_selected (self->naming, choices->dots_are_from_1);
}

static gboolean
chosen_column_holds_dots (SwChoiceList *self)
{
  const guint number = adw_combo_row_get_selected (self->patterns);

  return number > 0 && get_column (self->columns, number)->holds_dots;
}

void
sw_choice_list_offer (SwChoiceList *self, const SwDataSetJob *work, gboolean needs_column)
{
  g_return_if_fail (SW_IS_CHOICE_LIST (self) && work->columns != NULL);

  const SwDataChoices *choices = &work->source.choices;
  const gboolean is_table = work->columns->len > 1;
  const gboolean asks_of_header = work->may_have_header || choices->has_header;
  const gboolean asks_of_pairs = work->may_have_coordinates || choices->coordinates != 0;
  const gboolean is_filled = offers_these (self, work->columns);

  g_clear_pointer (&self->columns, g_array_unref);
  if (!is_filled)
    fill_rows (self, work->columns, choices);
  self->columns = g_array_ref (work->columns);

  const gboolean has_dots = chosen_column_holds_dots (self);

  for (guint i = 0; i < self->n_attempt_rows; i++)
    gtk_widget_set_visible (self->attempt_rows[i].row,
                            self->attempt_rows[i].column != choices->patterns);
  gtk_widget_set_visible (GTK_WIDGET (self->patterns),
                          needs_column || choices->patterns != 0 || self->n_attempt_rows > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->last_dot), has_dots && choices->per == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->per), has_dots && choices->last_dot == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->attempts),
                          self->n_attempt_rows > 1 || choices->n_attempts > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->group), is_table);
  gtk_widget_set_visible (GTK_WIDGET (self->count), is_table);
  gtk_widget_set_visible (GTK_WIDGET (self->first_row), asks_of_header);
  gtk_widget_set_visible (GTK_WIDGET (self->coordinates), asks_of_pairs);
  gtk_widget_set_visible (GTK_WIDGET (self->naming), work->naming_is_ambiguous);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          is_table || asks_of_header || asks_of_pairs || work->naming_is_ambiguous);
}

void
sw_choice_list_forget (SwChoiceList *self)
{
  g_return_if_fail (SW_IS_CHOICE_LIST (self));

  g_clear_pointer (&self->columns, g_array_unref);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

gboolean
sw_choice_list_get_choices (SwChoiceList *self, SwDataChoices *choices)
{
  g_return_val_if_fail (SW_IS_CHOICE_LIST (self), FALSE);

  if (self->columns == NULL)
    return FALSE;

  const guint count = adw_combo_row_get_selected (self->count);
  const gboolean has_dots = chosen_column_holds_dots (self);

  *choices = (SwDataChoices){
    .patterns = adw_combo_row_get_selected (self->patterns),
    .last_dot = has_dots ? adw_combo_row_get_selected (self->last_dot) : 0,
    .per = has_dots ? adw_combo_row_get_selected (self->per) : 0,
    .count = count > NO_COUNTS ? count - NO_COUNTS : 0,
    .has_no_counts = count == NO_COUNTS,
    .group = adw_combo_row_get_selected (self->group),
    .has_header = adw_combo_row_get_selected (self->first_row) == 1,
    .coordinates = adw_combo_row_get_selected (self->coordinates),
    .dots_are_from_1 = adw_combo_row_get_selected (self->naming) == 1,
  };
  for (const AttemptRow *row = self->attempt_rows; row < self->attempt_rows + self->n_attempt_rows;
       row++)
    if (gtk_check_button_get_active (row->check) && row->column != choices->patterns)
      choices->attempts[choices->n_attempts++] = row->column;
  return TRUE;
}

static void
sw_choice_list_dispose (GObject *object)
{
  g_clear_pointer (&SW_CHOICE_LIST (object)->columns, g_array_unref);

  G_OBJECT_CLASS (sw_choice_list_parent_class)->dispose (object);
}

static void
sw_choice_list_class_init (SwChoiceListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_choice_list_dispose;
  changed_signal = sw_signal_new (klass, "changed");

  sw_template_set (widget_class, "choice-list");
  gtk_widget_class_bind_template_child (widget_class, SwChoiceList, patterns);
  gtk_widget_class_bind_template_child (widget_class, SwChoiceList, last_dot);
  gtk_widget_class_bind_template_child (widget_class, SwChoiceList, per);
  gtk_widget_class_bind_template_child (widget_class, SwChoiceList, attempts);
  gtk_widget_class_bind_template_child (widget_class, SwChoiceList, group);
  gtk_widget_class_bind_template_child (widget_class, SwChoiceList, count);
  gtk_widget_class_bind_template_child (widget_class, SwChoiceList, first_row);
  gtk_widget_class_bind_template_child (widget_class, SwChoiceList, coordinates);
  gtk_widget_class_bind_template_child (widget_class, SwChoiceList, naming);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
sw_choice_list_init (SwChoiceList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
