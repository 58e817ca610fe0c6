#include "app/recover/phone-step.h"

#include "app/recover/phone-rows.h"
#include "app/widgets/dot-labels.h"
#include "app/widgets/widget-utils.h"
#include "phrases/phone-advice.h"
#include "phrases/phone-phrases.h"

struct _SwPhoneStep {
  SwRecoverView parent_instance;

  AdwStatusPage *status;
  GtkStringList *kinds;
  AdwComboRow *kind;
  AdwActionRow *other_ways;
};

G_DEFINE_FINAL_TYPE (SwPhoneStep, sw_phone_step, SW_TYPE_RECOVER_VIEW)

static void
sw_phone_step_refresh (SwRecoverView *view)
{
  SwPhoneStep *self = SW_PHONE_STEP (view);
  const SwPhoneKind kind = sw_recover_view_get_work (self)->log.kind;
  g_autoptr (GArray) ways = sw_list_other_ways_in (kind);

  adw_combo_row_set_selected (self->kind, kind);
  adw_status_page_set_icon_name (
      self->status, sw_recover_view_get_form (self) < SW_FORM_SHORT ? "phone-symbolic" : NULL);
  /* The first is the fingerprint, which the heading has given. */
  adw_action_row_set_subtitle (self->other_ways, g_array_index (ways, SwAdvice, 1).title);
}

static void
on_kind_chosen (SwPhoneStep *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_auto (SwWork) work = sw_recover_view_copy_work (self);
  work.log.kind = adw_combo_row_get_selected (self->kind);
  sw_document_edit (sw_recover_view_get_document (self), &work);
}

static void
sw_phone_step_class_init (SwPhoneStepClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SW_RECOVER_VIEW_CLASS (klass)->refresh = sw_phone_step_refresh;
  sw_template_set (widget_class, "phone-step");
  gtk_widget_class_bind_template_child (widget_class, SwPhoneStep, status);
  gtk_widget_class_bind_template_child (widget_class, SwPhoneStep, kinds);
  gtk_widget_class_bind_template_child (widget_class, SwPhoneStep, kind);
  gtk_widget_class_bind_template_child (widget_class, SwPhoneStep, other_ways);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_chosen);
  gtk_widget_class_bind_template_callback (widget_class, sw_fill_phone_questions);
}

static void
sw_phone_step_init (SwPhoneStep *self)
{
  const SwAdvice advice = sw_advise_stopping ();
  g_autofree char *name = g_strjoin (sw_label_get_separator (), advice.title, advice.text, NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  adw_status_page_set_title (self->status, advice.title);
  adw_status_page_set_description (self->status, advice.text);
  /* A screen reader says a panel's name on the way in, but not the text in it. */
  sw_widget_set_label (GTK_WIDGET (self->status), name);
  for (SwPhoneKind kind = 0; kind <= SW_PHONE_OTHER; kind++)
    gtk_string_list_append (self->kinds, sw_describe_phone_kind (kind));
}
