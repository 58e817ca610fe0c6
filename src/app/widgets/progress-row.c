#include "app/widgets/progress-row.h"

#include "app/model/signals.h"
#include "app/widgets/widget-utils.h"

struct _SwProgressRow {
  AdwBin parent_instance;
  GtkLabel *label;
  GtkProgressBar *bar;
};

G_DEFINE_FINAL_TYPE (SwProgressRow, sw_progress_row, ADW_TYPE_BIN)

static guint stop_signal;

static void
on_stop_clicked (SwProgressRow *self)
{
  g_signal_emit (self, stop_signal, 0);
}

static void
sw_progress_row_class_init (SwProgressRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  stop_signal = sw_signal_new (klass, "stop");

  sw_template_set (widget_class, "progress-row");
  gtk_widget_class_bind_template_child (widget_class, SwProgressRow, label);
  gtk_widget_class_bind_template_child (widget_class, SwProgressRow, bar);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_clicked);
}

static void
sw_progress_row_init (SwProgressRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sw_progress_row_set_text (SwProgressRow *self, const char *text)
{
  g_return_if_fail (SW_IS_PROGRESS_ROW (self));

  sw_label_show_text (self->label, text);
  sw_widget_set_label (GTK_WIDGET (self->bar), text);
}

void
sw_progress_row_update (SwProgressRow *self, SwRunner *runner)
{
  g_return_if_fail (SW_IS_PROGRESS_ROW (self));

  const gboolean slow = runner != NULL && sw_runner_is_slow (runner);

  gtk_widget_set_visible (GTK_WIDGET (self), slow);
  if (slow && sw_runner_get_progress (runner) == 0)
    gtk_progress_bar_pulse (self->bar);
  else
    gtk_progress_bar_set_fraction (self->bar, slow ? sw_runner_get_progress (runner) : 0);
}

void
sw_progress_row_follow (SwProgressRow *self, SwRunner *runner)
{
  g_return_if_fail (SW_IS_PROGRESS_ROW (self));

  sw_signal_follow (runner, "progressed", sw_progress_row_update, self);
}
