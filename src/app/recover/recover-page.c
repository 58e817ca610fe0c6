#include "app/recover/recover-page.h"

#include "app/compat.h"
#include "app/model/signals.h"
#include "app/notice-area.h"
#include "app/recover/columns.h"
#include "app/recover/letter-picker.h"
#include "app/recover/memory-rows.h"
#include "app/recover/memory-step.h"
#include "app/recover/phone-rows.h"
#include "app/recover/phone-step.h"
#include "app/recover/press-guard.h"
#include "app/recover/question-card.h"
#include "app/recover/recover-commands.h"
#include "app/recover/replay-button.h"
#include "app/recover/sent-shape.h"
#include "app/recover/try-step.h"
#include "app/widgets/continue-offer.h"
#include "app/widgets/widget-utils.h"
#include "phrases/recall-phrases.h"

#include <glib/gi18n.h>

static const char NOTIFICATION_ID[] = "wait-over";

struct _SwRecoverPage {
  SwRecoverView parent_instance;

  /* "steps", "found", and those that Back leaves. */
  GtkStack *views;
  GtkStack *steps;
  SwMemoryStep *memory_step;
  SwQuestionCard *chosen_question;
  SwReplayButton *found;
  AdwActionRow *file;

  SwRunner *shape_runner;
  gboolean has_notified;
};

static void sw_recover_page_interface_init (SwPageInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SwRecoverPage, sw_recover_page, SW_TYPE_RECOVER_VIEW,
                               G_IMPLEMENT_INTERFACE (SW_TYPE_PAGE, sw_recover_page_interface_init))

static guint pattern_found_signal;

static gboolean
is_showing (GtkStack *stack, const char *name)
{
  return g_str_equal (gtk_stack_get_visible_child_name (stack), name);
}

static gboolean
sw_recover_page_grab_focus (GtkWidget *widget)
{
  SwRecoverPage *self = SW_RECOVER_PAGE (widget);
  GtkWidget *view =
      gtk_stack_get_visible_child (is_showing (self->views, "steps") ? self->steps : self->views);

  sw_widget_release_focus (widget);
  return gtk_widget_grab_focus (view) || gtk_widget_child_focus (view, GTK_DIR_TAB_FORWARD);
}

/* `name` is a view's or a step's. */
static void
show (SwRecoverPage *self, const char *name)
{
  const gboolean is_step = gtk_stack_get_child_by_name (self->steps, name) != NULL;

  sw_widget_release_focus (GTK_WIDGET (self));
  if (is_step)
    gtk_stack_set_visible_child_name (self->steps, name);
  gtk_stack_set_visible_child_name (self->views, is_step ? "steps" : name);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  sw_page_commands_changed (SW_PAGE (self));
}

static void
show_steps (SwRecoverPage *self)
{
  show (self, "steps");
}

static void
show_found (SwRecoverPage *self, const SwPattern *found)
{
  GFile *file = sw_document_get_file (sw_recover_view_get_document (self));
  g_autofree char *name = file != NULL ? sw_file_get_display_name (file) : g_strdup ("");
  /* Translators: %s is a file's name. */
  g_autofree char *warning =
      g_strdup_printf (_ ("Anyone who opens %s could work out your pattern"), name);

  sw_replay_button_show (self->found, sw_recover_view_get_query (self)->grid, found,
                         _ ("You’re back in"));
  g_object_set (self->file, "subtitle", warning, "visible", file != NULL, NULL);
}

static void
sw_recover_page_refresh (SwRecoverView *view)
{
  SwRecoverPage *self = SW_RECOVER_PAGE (view);
  const SwPattern *found = sw_recovery_get_found (sw_recover_view_get_recovery (self));

  if (found != NULL)
    show_found (self, found);
  if ((found != NULL) != is_showing (self->views, "found"))
    show (self, found != NULL ? "found" : "steps");
  sw_page_commands_changed (SW_PAGE (self));
}

static void
follow_replacement (SwRecoverPage *self)
{
  SwDocument *search = sw_recover_view_get_document (self);

  sw_runner_cancel (self->shape_runner);
  sw_memory_step_discard (self->memory_step);
  /* What is neither saved nor blank is a new grid, which keeps the log and nothing else. */
  show (self, sw_document_get_file (search) != NULL ? "try"
              : sw_document_is_blank (search)       ? "phone"
                                                    : "memory");
}

/* It may be read on a locked screen, so it names no pattern. */
static void
notify_of_wait (SwRecoverPage *self)
{
  g_autoptr (GNotification) notification = g_notification_new (_ ("The wait is over"));

  g_notification_set_body (notification, _ ("Check that the phone’s screen lets you try again."));
  g_application_send_notification (g_application_get_default (), NOTIFICATION_ID, notification);
  sw_compat_announce (GTK_WIDGET (self), _ ("The wait is over"));
  self->has_notified = TRUE;
}

/* Once the search has moved on, it may no longer be true. */
static void
withdraw_notification (SwRecoverPage *self)
{
  if (self->has_notified)
    g_application_withdraw_notification (g_application_get_default (), NOTIFICATION_ID);
  self->has_notified = FALSE;
}

static SwPageCommands
get_commands (SwPage *page)
{
  SwRecoverPage *self = SW_RECOVER_PAGE (page);

  return sw_recover_get_commands (page) | (is_showing (self->views, "steps") ? 0 : SW_PAGE_BACK);
}

static void
go_back (SwPage *page)
{
  SwRecoverPage *self = SW_RECOVER_PAGE (page);

  if (is_showing (self->views, "found"))
    sw_recovery_undo (sw_recover_view_get_recovery (self));
  else if (is_showing (self->views, "steps"))
    sw_memory_step_discard (self->memory_step);
  else
    show (self, is_showing (self->views, "question") ? "details" : "steps");
}

static void
on_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  go_back (SW_PAGE (widget));
}

static void
on_show (GtkWidget *widget, const char *action, GVariant *name)
{
  show (SW_RECOVER_PAGE (widget), g_variant_get_string (name, NULL));
}

static void
on_ask (GtkWidget *widget, const char *action, GVariant *topic)
{
  sw_question_card_choose (SW_RECOVER_PAGE (widget)->chosen_question, g_variant_get_uint32 (topic));
  show (SW_RECOVER_PAGE (widget), "question");
}

static void
on_skip (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *limit = sw_describe_drawing_limit (SW_DRAWING_SKIP);

  if (!sw_recovery_skip_next (sw_recover_view_get_recovery (widget)))
    sw_give_notice (widget, limit);
}

static void
count_wrong_try (GtkWidget *page)
{
  if (!sw_recovery_fail_next (sw_recover_view_get_recovery (page)))
    sw_give_notice (page, _ ("The list of tries is full"));
}

/* Its key works wherever the focus is, but only on a pattern that is on show. */
static void
on_wrong (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SwRecoverPage *self = SW_RECOVER_PAGE (widget);

  if (gtk_widget_get_mapped (gtk_stack_get_child_by_name (self->steps, "try")))
    count_wrong_try (widget);
}

static void
on_worked (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sw_withdraw_notice (widget);
  sw_recovery_accept_next (sw_recover_view_get_recovery (widget));
}

static void
on_wrong_after_all (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SwRecovery *recovery = sw_recover_view_get_recovery (widget);

  if (sw_recovery_get_found (recovery) == NULL)
    return;

  sw_recovery_undo (recovery);
  count_wrong_try (widget);
}

static void
on_rate (GtkWidget *widget, const char *action, GVariant *practise)
{
  const SwPattern *found = sw_recovery_get_found (sw_recover_view_get_recovery (widget));

  if (found != NULL)
    g_signal_emit (widget, pattern_found_signal, 0, found, g_variant_get_boolean (practise));
}

static void
sw_recover_page_dispose (GObject *object)
{
  g_clear_object (&SW_RECOVER_PAGE (object)->shape_runner);

  G_OBJECT_CLASS (sw_recover_page_parent_class)->dispose (object);
}

static void
sw_recover_page_interface_init (SwPageInterface *interface)
{
  sw_recover_commands_init (interface);
  interface->get_commands = get_commands;
  interface->go_back = go_back;
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "recover.back", NULL, on_back);
  gtk_widget_class_install_action (widget_class, "recover.show", "s", on_show);
  gtk_widget_class_install_action (widget_class, "recover.ask", "u", on_ask);
  gtk_widget_class_install_action (widget_class, "recover.skip", NULL, on_skip);
  gtk_widget_class_install_action (widget_class, "recover.wrong", NULL, on_wrong);
  gtk_widget_class_install_action (widget_class, "recover.worked", NULL, on_worked);
  gtk_widget_class_install_action (widget_class, "recover.wrong-after-all", NULL,
                                   on_wrong_after_all);
  gtk_widget_class_install_action (widget_class, "recover.rate", "b", on_rate);
}

static void
sw_recover_page_class_init (SwRecoverPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GType parts[] = {
    SW_TYPE_COLUMNS,       SW_TYPE_CONTINUE_OFFER, SW_TYPE_LETTER_PICKER,
    SW_TYPE_MEMORY_STEP,   SW_TYPE_PHONE_STEP,     SW_TYPE_QUESTION_CARD,
    SW_TYPE_REPLAY_BUTTON, SW_TYPE_ROW_LIST,       SW_TYPE_TRY_STEP,
  };

  G_OBJECT_CLASS (klass)->dispose = sw_recover_page_dispose;
  SW_RECOVER_VIEW_CLASS (klass)->refresh = sw_recover_page_refresh;
  widget_class->grab_focus = sw_recover_page_grab_focus;
  pattern_found_signal =
      g_signal_new ("pattern-found", SW_TYPE_RECOVER_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
  install_actions (widget_class);

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    g_type_ensure (parts[i]);
  sw_template_set (widget_class, "recover-page");
  gtk_widget_class_bind_template_child (widget_class, SwRecoverPage, views);
  gtk_widget_class_bind_template_child (widget_class, SwRecoverPage, steps);
  gtk_widget_class_bind_template_child (widget_class, SwRecoverPage, memory_step);
  gtk_widget_class_bind_template_child (widget_class, SwRecoverPage, chosen_question);
  gtk_widget_class_bind_template_child (widget_class, SwRecoverPage, found);
  gtk_widget_class_bind_template_child (widget_class, SwRecoverPage, file);
  gtk_widget_class_bind_template_callback (widget_class, show_steps);
  gtk_widget_class_bind_template_callback (widget_class, sw_fill_cautions);
  gtk_widget_class_bind_template_callback (widget_class, sw_fill_details);
  gtk_widget_class_bind_template_callback (widget_class, sw_fill_log);
  gtk_widget_class_bind_template_callback (widget_class, sw_fill_other_ways);
  gtk_widget_class_bind_template_callback (widget_class, sw_fill_phone_questions);
  gtk_widget_class_bind_template_callback (widget_class, sw_fill_skipped);
}

static void
sw_recover_page_init (SwRecoverPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->shape_runner = sw_runner_new (G_OBJECT (self));
  sw_guard_presses (GTK_WIDGET (self));
  sw_signal_follow (self->steps, "notify::visible-child", sw_withdraw_notice, self);
}

GtkWidget *
sw_recover_page_new (SwDocument *search)
{
  g_return_val_if_fail (SW_IS_DOCUMENT (search), NULL);

  SwRecoverPage *self = g_object_new (SW_TYPE_RECOVER_PAGE, NULL);

  sw_recover_view_follow (self, search);
  sw_signal_follow (search, "changed", withdraw_notification, self);
  sw_signal_follow (search, "replaced", follow_replacement, self);
  sw_signal_follow (sw_recover_view_get_recovery (self), "wait-ended", notify_of_wait, self);
  follow_replacement (self);
  return GTK_WIDGET (self);
}

void
sw_recover_page_take_shape (SwRecoverPage *self, const SwQuery *puzzle)
{
  g_return_if_fail (SW_IS_RECOVER_PAGE (self) && puzzle != NULL);

  /* Nobody should be led to try before they have read the first step. */
  show (self, sw_log_is_empty (&sw_recover_view_get_work (self)->log) ? "phone" : "memory");
  sw_receive_shape (self->shape_runner, puzzle, sw_recover_view_get_query (self)->rules);
}
