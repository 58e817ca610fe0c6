#include "app/recover/memory-step.h"

#include "app/compat.h"
#include "app/model/memory-edits.h"
#include "app/notice-area.h"
#include "app/recover/memory-rows.h"
#include "app/widgets/board.h"
#include "app/widgets/widget-utils.h"

#include <glib/gi18n.h>

enum {
  MIN_PART_LENGTH = 2,
};

struct _SwMemoryStep {
  SwRecoverView parent_instance;

  SwBoard *board;
  GtkWidget *discard;
  GtkLabel *question;
  /* Its pages are the prompts: each has a question for its title, and holds the replies. */
  GtkStack *replies;
  GtkLabel *heading;
  GtkWidget *nothing_yet;
  GtkWidget *find;

  SwPattern drawing;
  SwRules rules;
  gboolean is_opening;
  /* The search's revision that the words over the board are true of, or 0 if they are a prompt. */
  guint remarked_revision;
};

G_DEFINE_FINAL_TYPE (SwMemoryStep, sw_memory_step, SW_TYPE_RECOVER_VIEW)

static void ask (SwMemoryStep *self, const char *prompt, const char *words);

static guint
get_revision (SwMemoryStep *self)
{
  return sw_recovery_get_revision (sw_recover_view_get_recovery (self));
}

static void
sw_memory_step_refresh (SwRecoverView *view)
{
  SwMemoryStep *self = SW_MEMORY_STEP (view);
  const SwQuery *query = sw_recover_view_get_query (self);

  /* Under other rules the same stroke may be another pattern. */
  if (query->rules != self->rules) {
    self->rules = query->rules;
    sw_memory_step_discard (self);
  }
  if (self->remarked_revision != 0 && self->remarked_revision != get_revision (self))
    ask (self, "draw", NULL);
  sw_board_show (self->board, query->grid, query->rules, &(SwScene){ .pattern = self->drawing });
  gtk_widget_set_visible (self->discard, self->drawing.length > 0);
}

/* On a phone most of the list is out of view, so its heading shows that it has grown. */
static void
fill_list (SwRowList *list)
{
  SwMemoryStep *self =
      SW_MEMORY_STEP (gtk_widget_get_ancestor (GTK_WIDGET (list), SW_TYPE_MEMORY_STEP));

  sw_fill_remembered (list);

  const guint n_items = sw_row_list_count (list);
  /* Translators: %u is the number of things in the list. */
  g_autofree char *counted = g_strdup_printf (_ ("What you remember (%u)"), n_items);
  gtk_label_set_label (self->heading, n_items > 0 ? counted : _ ("What you remember"));
  gtk_widget_set_visible (self->nothing_yet, n_items == 0);
}

/* `words` (nullable) replace the prompt's own. */
static void
ask (SwMemoryStep *self, const char *prompt, const char *words)
{
  const gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->replies)) != NULL;
  GtkWidget *replies = gtk_stack_get_child_by_name (self->replies, prompt);
  const char *question = gtk_stack_page_get_title (gtk_stack_get_page (self->replies, replies));
  const gboolean is_news = replies != gtk_stack_get_visible_child (self->replies);
  const gboolean is_drawn = self->drawing.length >= MIN_PART_LENGTH;

  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
  gtk_label_set_label (self->question, words != NULL ? words : question);
  self->remarked_revision = words != NULL ? get_revision (self) : 0;
  gtk_stack_set_visible_child (self->replies, replies);
  /* A drawing counts only once the owner has said what it is. */
  gtk_widget_set_sensitive (self->find, !is_drawn);
  if (had_focus && is_drawn)
    gtk_widget_child_focus (replies, GTK_DIR_TAB_FORWARD);
  else if (is_news)
    sw_compat_announce (GTK_WIDGET (self), gtk_label_get_label (self->question));
  sw_memory_step_refresh (SW_RECOVER_VIEW (self));
}

static void
clear_board (SwMemoryStep *self, const char *words)
{
  self->drawing = (SwPattern){ 0 };
  /* Or the next press would go on from the last dot. */
  sw_board_cancel (self->board);
  ask (self, "draw", words);
}

static void
keep (SwMemoryStep *self, const SwWork *work)
{
  clear_board (self, sw_document_edit (sw_recover_view_get_document (self), work)
                         ? _ ("Added. Draw another, or go on")
                         : _ ("That is in the list already"));
}

static void
on_edited (SwMemoryStep *self, const SwEdit *edit)
{
  self->drawing = edit->pattern;
  ask (self,
       self->drawing.length >= SW_MIN_PATTERN_LENGTH ? "verdict"
       : self->drawing.length >= MIN_PART_LENGTH     ? "place"
                                                     : "draw",
       NULL);
}

/* The try is a fact, and counts even if there is no room for the guess. */
static void
on_failed (SwMemoryStep *self)
{
  g_auto (SwWork) work = sw_recover_view_copy_work (self);
  const SwPattern guess = self->drawing;
  const gboolean is_new_try = sw_log_has_begun (&work.log);

  if (!sw_log_add_failed_guess (&work.log, &guess, sw_now ())) {
    sw_give_notice (GTK_WIDGET (self), _ ("The list of tries is full"));
    return;
  }

  sw_memory_add (&work.query.memory, SW_DRAWING_GUESS, &guess);
  keep (self, &work);
  if (sw_recover_view_add_drawing (self, &work.query.memory, SW_DRAWING_GUESS, &guess) &&
      is_new_try)
    sw_give_notice_with_button (GTK_WIDGET (self), _ ("Counted as a wrong try made just now"),
                                _ ("It Was _Earlier"), "memory.earlier");
}

/* Its notice goes with the next change, so the try is still the last entry. */
static void
make_earlier (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_auto (SwWork) work = sw_recover_view_copy_work (widget);

  sw_log_make_earlier (&work.log, sw_log_get_n_entries (&work.log) - 1);
  sw_document_edit (sw_recover_view_get_document (widget), &work);
}

/* Returns whether there was room for it. */
static gboolean
keep_drawing (SwMemoryStep *self, SwDrawingKind kind)
{
  SwWork work = *sw_recover_view_get_work (self);

  /* The later word stands. */
  sw_memory_remove (&work.query.memory, SW_DRAWING_SKIP, &self->drawing);
  sw_memory_remove (&work.query.memory, kind == SW_DRAWING_OLD ? SW_DRAWING_GUESS : SW_DRAWING_OLD,
                    &self->drawing);
  if (!sw_recover_view_add_drawing (self, &work.query.memory, kind, &self->drawing))
    return FALSE;

  keep (self, &work);
  return TRUE;
}

static void
on_not_tried (SwMemoryStep *self)
{
  keep_drawing (self, SW_DRAWING_GUESS);
}

static void
on_old (SwMemoryStep *self)
{
  const SwPhoneKind kind = sw_recover_view_get_work (self)->log.kind;

  if (keep_drawing (self, SW_DRAWING_OLD) &&
      (kind == SW_PHONE_SAMSUNG || kind == SW_PHONE_NOT_SAID))
    sw_give_notice_with_button (GTK_WIDGET (self),
                                _ ("A Samsung phone may take your previous pattern"),
                                _ ("Other Ways In"), "recover.show::other-ways");
}

static void
on_part (SwMemoryStep *self)
{
  ask (self, "place", NULL);
}

static void
place_part (GtkWidget *widget, const char *action, GVariant *is_opening)
{
  SW_MEMORY_STEP (widget)->is_opening = g_variant_get_boolean (is_opening);
  ask (SW_MEMORY_STEP (widget), "certainty", NULL);
}

static void
keep_part (GtkWidget *widget, const char *action, GVariant *is_sure)
{
  SwMemoryStep *self = SW_MEMORY_STEP (widget);
  SwWork work = *sw_recover_view_get_work (self);

  sw_query_add_part (&work.query, &self->drawing, self->is_opening,
                     g_variant_get_boolean (is_sure));
  keep (self, &work);
}

static gboolean
sw_memory_step_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SW_MEMORY_STEP (widget)->board));
}

static void
sw_memory_step_class_init (SwMemoryStepClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SW_RECOVER_VIEW_CLASS (klass)->refresh = sw_memory_step_refresh;
  widget_class->grab_focus = sw_memory_step_grab_focus;
  gtk_widget_class_install_action (widget_class, "memory.earlier", NULL, make_earlier);
  gtk_widget_class_install_action (widget_class, "memory.place-part", "b", place_part);
  gtk_widget_class_install_action (widget_class, "memory.keep-part", "b", keep_part);

  g_type_ensure (SW_TYPE_BOARD);
  sw_template_set (widget_class, "memory-step");
  gtk_widget_class_bind_template_child (widget_class, SwMemoryStep, board);
  gtk_widget_class_bind_template_child (widget_class, SwMemoryStep, discard);
  gtk_widget_class_bind_template_child (widget_class, SwMemoryStep, question);
  gtk_widget_class_bind_template_child (widget_class, SwMemoryStep, replies);
  gtk_widget_class_bind_template_child (widget_class, SwMemoryStep, nothing_yet);
  gtk_widget_class_bind_template_child (widget_class, SwMemoryStep, heading);
  gtk_widget_class_bind_template_child (widget_class, SwMemoryStep, find);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_failed);
  gtk_widget_class_bind_template_callback (widget_class, on_not_tried);
  gtk_widget_class_bind_template_callback (widget_class, on_old);
  gtk_widget_class_bind_template_callback (widget_class, on_part);
  gtk_widget_class_bind_template_callback (widget_class, fill_list);
  gtk_widget_class_bind_template_callback (widget_class, sw_memory_step_discard);
}

static void
sw_memory_step_init (SwMemoryStep *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_board_set_tool (self->board, SW_TOOL_PATTERN);
}

void
sw_memory_step_discard (SwMemoryStep *self)
{
  clear_board (self, NULL);
}
