#include "app/rate/rate-page.h"

#include "app/model/preferences.h"
#include "app/model/signals.h"
#include "app/page.h"
#include "app/rate/grid-state.h"
#include "app/rate/practice-view.h"
#include "app/rate/report.h"
#include "app/rate/suggestion-strip.h"
#include "app/widgets/board.h"
#include "app/widgets/move-limits.h"
#include "app/widgets/progress-row.h"
#include "app/widgets/split.h"
#include "app/widgets/widget-utils.h"
#include "phrases/rating-phrases.h"
#include "phrases/writer.h"

#include <glib/gi18n.h>

struct _SwRatePage {
  AdwBin parent_instance;

  SwPracticeView *practice;
  SwBoard *board;
  GtkWidget *practise_button;
  SwMoveLimits *limits;
  SwProgressRow *progress;
  AdwStatusPage *prompt;
  GtkScrolledWindow *scroller;
  SwSuggestionStrip *suggestions;
  SwReport *report;

  SwWorkspace *workspace;
  SwRunner *runner;
  /* (element-type SwGridState) */
  GPtrArray *states;
  /* The one for the workspace's grid and rules, as they were when the pattern was drawn. */
  SwGridState *state;
  SwPattern pattern;
  /* Whether the pattern was made by pressing its dots one by one. */
  gboolean is_pressed_out;
};

static void sw_rate_page_init_page (SwPageInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SwRatePage, sw_rate_page, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (SW_TYPE_PAGE, sw_rate_page_init_page))

typedef struct {
  SwJob parent;
  SwQuery query;
  SwPattern pattern;

  SwRating rating;
  SwSuggestions suggestions;
} RateJob;

static gboolean
is_practising (SwRatePage *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->practice));
}

/* For the shape that the pattern leaves. It needs no clearing. */
static SwQuery
ask_for_shape (SwRatePage *self)
{
  const SwShape shape = sw_pattern_get_shape (&self->pattern, self->state->grid);

  return sw_query_for_shape (self->state->grid, self->state->rules, &shape);
}

static void
start_job (SwRatePage *self, const SwJobType *type)
{
  RateJob *job = (RateJob *) sw_job_new (type);

  job->query = sw_query_on_grid (self->state->grid, self->state->rules);
  job->query.partial = TRUE;
  sw_move_limits_read (self->limits, &job->query.clues);
  job->pattern = self->pattern;
  sw_runner_start (self->runner, &job->parent);
}

/* Hides the report. With no `prompt`, its place stays empty while a job runs. */
static void
show_prompt (SwRatePage *self, const char *prompt, const char *advice)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->report)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
  if (prompt != NULL) {
    g_autofree char *markup = g_markup_escape_text (advice, -1);

    adw_status_page_set_title (self->prompt, prompt);
    adw_status_page_set_description (self->prompt, markup);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->prompt), prompt != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->report), FALSE);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static gboolean
run_rating (SwJob *job, const SwMonitor *monitor, GError **error)
{
  RateJob *work = (RateJob *) job;

  return sw_rate (work->query.grid, work->query.rules, &work->pattern, monitor, &work->rating,
                  error);
}

static void
finish_rating (SwJob *job, GObject *owner, const GError *error)
{
  SwRatePage *self = SW_RATE_PAGE (owner);

  gtk_widget_set_visible (GTK_WIDGET (self->report), TRUE);
  sw_report_show_rating (self->report, self->state->grid, &((RateJob *) job)->rating);
}

static void
rate (SwRatePage *self, const SwPattern *pattern)
{
  static const SwJobType rating_job = { sizeof (RateJob), run_rating, finish_rating, NULL };

  self->pattern = *pattern;
  sw_pattern_history_push (&self->state->history, &self->pattern);
  sw_page_commands_changed (SW_PAGE (self));
  sw_board_show (self->board, self->state->grid, self->state->rules,
                 &(SwScene){ .pattern = self->pattern });
  sw_runner_cancel (self->runner);
  sw_suggestion_strip_show (self->suggestions, self->state->grid, self->state->suggestions,
                            &self->pattern);
  gtk_widget_set_sensitive (self->practise_button, self->pattern.length >= SW_MIN_PATTERN_LENGTH);
  if (sw_widget_focus_is_lost (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self->board));

  if (self->pattern.length == 0) {
    show_prompt (
        self, _ ("Draw a pattern"),
        _ ("Draw it in one stroke, as on a phone, to see how soon others would guess it."));
  } else if (self->pattern.length < SW_MIN_PATTERN_LENGTH) {
    show_prompt (self, _ ("Too short so far"), _ ("A pattern has at least four dots."));
  } else {
    show_prompt (self, NULL, NULL);
    start_job (self, &rating_job);
  }
}

static gboolean
run_suggestion (SwJob *job, const SwMonitor *monitor, GError **error)
{
  RateJob *work = (RateJob *) job;

  return sw_suggest_patterns (&work->query, monitor, &work->suggestions, error);
}

static void
finish_suggestion (SwJob *job, GObject *owner, const GError *error)
{
  const SwSuggestions *set = &((RateJob *) job)->suggestions;
  SwRatePage *self = SW_RATE_PAGE (owner);

  if (error == NULL && set->n_patterns > 0) {
    g_array_append_vals (self->state->suggestions, set, 1);
    sw_rate_page_set_pattern (self, &set->patterns[0]);
    return;
  }

  g_autofree char *advice =
      error != NULL ? g_strdup (error->message) : sw_describe_suggestions (set);

  sw_rate_page_set_pattern (self, &(SwPattern){ 0 });
  show_prompt (self, _ ("Nothing to suggest"), advice);
}

static void
clear (SwRatePage *self)
{
  sw_rate_page_set_pattern (self, &(SwPattern){ 0 });
}

static void
suggest (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  static const SwJobType suggestion_job = { sizeof (RateJob), run_suggestion, finish_suggestion,
                                            NULL };
  SwRatePage *self = SW_RATE_PAGE (widget);

  gtk_widget_set_sensitive (self->practise_button, FALSE);
  show_prompt (self, NULL, NULL);
  start_job (self, &suggestion_job);
}

static char *
label_suggest_button (SwRatePage *self, SwForm form)
{
  /* Translators: a button; short for “Suggest a Pattern”. */
  /* Translators: “Suggest” is the same button in a narrow window. Keep it short. */
  return g_strdup (form == SW_FORM_WIDE ? _ ("Suggest a Pattern") : _ ("Suggest"));
}

static void
on_stop (SwRatePage *self)
{
  sw_runner_cancel (self->runner);
  if (!gtk_widget_get_visible (GTK_WIDGET (self->report)))
    clear (self);
}

static void
on_edited (SwRatePage *self, const SwEdit *edit)
{
  /* Undo takes back a whole pattern, however many presses made it. */
  if (self->is_pressed_out && !edit->lifted &&
      (edit->pattern.length > 1 || self->pattern.length <= 2))
    sw_pattern_history_amend (&self->state->history, &edit->pattern);
  self->is_pressed_out = !edit->lifted && edit->pattern.length > 0;
  rate (self, &edit->pattern);
}

static void
on_practise (SwRatePage *self)
{
  sw_board_cancel (self->board);
  gtk_widget_set_visible (GTK_WIDGET (self->practice), TRUE);
  sw_practice_view_begin (self->practice, self->state->grid, self->state->rules, &self->pattern);
  sw_page_commands_changed (SW_PAGE (self));
}

static void
leave_practice (SwPage *page)
{
  SwRatePage *self = SW_RATE_PAGE (page);

  gtk_widget_set_visible (GTK_WIDGET (self->practice), FALSE);
  gtk_widget_grab_focus (self->practise_button);
  sw_page_commands_changed (SW_PAGE (self));
}

static void
show_ways (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  SwRatePage *self = SW_RATE_PAGE (widget);
  const SwShape shape = sw_pattern_get_shape (&self->pattern, self->state->grid);

  sw_workspace_ask_instead (self->workspace, &shape, &(SwClues){ 0 });
  gtk_widget_activate_action (GTK_WIDGET (self), "win.page", "s", "solve");
}

static void
enter_grid (SwRatePage *self, SwGridState *state)
{
  self->state = state;
  sw_move_limits_show (self->limits, state->grid, &state->limits);
  sw_rate_page_set_pattern (self, sw_pattern_history_get (&state->history));
  if (state->is_practising) {
    gtk_widget_set_visible (GTK_WIDGET (self->practice), TRUE);
    sw_practice_view_resume (self->practice, state->rules, &state->practice);
    sw_page_commands_changed (SW_PAGE (self));
  }
}

static void
follow_document (SwRatePage *self)
{
  const SwQuery *query = sw_workspace_get_query (self->workspace);
  SwGridState *left = self->state;
  SwGridState *entered = sw_grid_states_get (self->states, query->grid, query->rules);

  if (entered == left)
    return;

  if (left != NULL) {
    sw_move_limits_read (self->limits, &left->limits);
    left->is_practising = is_practising (self);
    left->practice = *sw_practice_view_get_practice (self->practice);
    /* A change of rules alone leaves on the board a pattern that they allow. */
    if (left->grid == entered->grid && !entered->is_practising &&
        sw_pattern_is_legal (&self->pattern, entered->grid, entered->rules))
      sw_pattern_history_push (&entered->history, &self->pattern);
  }
  enter_grid (self, entered);
}

/* GTK 4.8 gives up a popover's grab, and the reference that goes with it, only when the popover is
 * closed. One that went with its window would never be freed. */
static void
sw_rate_page_unmap (GtkWidget *widget)
{
  GtkWidget *limits = GTK_WIDGET (SW_RATE_PAGE (widget)->limits);

  /* Hiding a second widget round the focus would leak the first: see focus-keeper.c. */
  sw_widget_release_focus (widget);
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (limits, GTK_TYPE_POPOVER)));

  GTK_WIDGET_CLASS (sw_rate_page_parent_class)->unmap (widget);
}

static void
sw_rate_page_dispose (GObject *object)
{
  g_clear_object (&SW_RATE_PAGE (object)->runner);

  G_OBJECT_CLASS (sw_rate_page_parent_class)->dispose (object);
}

static void
sw_rate_page_finalize (GObject *object)
{
  g_ptr_array_unref (SW_RATE_PAGE (object)->states);

  G_OBJECT_CLASS (sw_rate_page_parent_class)->finalize (object);
}

static void
sw_rate_page_class_init (SwRatePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_rate_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = sw_rate_page_finalize;
  widget_class->unmap = sw_rate_page_unmap;
  gtk_widget_class_install_action (widget_class, "rate.suggest", NULL, suggest);
  gtk_widget_class_install_action (widget_class, "rate.show-ways", NULL, show_ways);

  g_type_ensure (SW_TYPE_BOARD);
  g_type_ensure (SW_TYPE_MOVE_LIMITS);
  g_type_ensure (SW_TYPE_PRACTICE_VIEW);
  g_type_ensure (SW_TYPE_PROGRESS_ROW);
  g_type_ensure (SW_TYPE_REPORT);
  g_type_ensure (SW_TYPE_SPLIT);
  g_type_ensure (SW_TYPE_SUGGESTION_STRIP);
  sw_template_set (widget_class, "rate-page");
  gtk_widget_class_bind_template_child (widget_class, SwRatePage, practice);
  gtk_widget_class_bind_template_child (widget_class, SwRatePage, board);
  gtk_widget_class_bind_template_child (widget_class, SwRatePage, practise_button);
  gtk_widget_class_bind_template_child (widget_class, SwRatePage, suggestions);
  gtk_widget_class_bind_template_child (widget_class, SwRatePage, limits);
  gtk_widget_class_bind_template_child (widget_class, SwRatePage, progress);
  gtk_widget_class_bind_template_child (widget_class, SwRatePage, prompt);
  gtk_widget_class_bind_template_child (widget_class, SwRatePage, scroller);
  gtk_widget_class_bind_template_child (widget_class, SwRatePage, report);
  gtk_widget_class_bind_template_callback (widget_class, clear);
  gtk_widget_class_bind_template_callback (widget_class, label_suggest_button);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, leave_practice);
  gtk_widget_class_bind_template_callback (widget_class, on_practise);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
  gtk_widget_class_bind_template_callback (widget_class, sw_rate_page_set_pattern);
}

static void
sw_rate_page_init (SwRatePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->states = sw_grid_states_new ();
  self->runner = sw_runner_new (G_OBJECT (self));
  sw_progress_row_set_text (self->progress, _ ("Working out how soon it would be guessed…"));
  sw_progress_row_follow (self->progress, self->runner);
  sw_board_set_tool (self->board, SW_TOOL_PATTERN);
}

GtkWidget *
sw_rate_page_new (SwWorkspace *workspace)
{
  SwRatePage *self = g_object_new (SW_TYPE_RATE_PAGE, NULL);

  self->workspace = workspace;
  sw_signal_follow (sw_workspace_get_document (workspace), "changed", follow_document, self);
  follow_document (self);

  return GTK_WIDGET (self);
}

void
sw_rate_page_set_pattern (SwRatePage *self, const SwPattern *pattern)
{
  gtk_widget_set_visible (GTK_WIDGET (self->practice), FALSE);
  sw_board_cancel (self->board);
  self->is_pressed_out = FALSE;
  rate (self, pattern);
}

void
sw_rate_page_practise (SwRatePage *self, const SwPattern *pattern)
{
  sw_rate_page_set_pattern (self, pattern);
  on_practise (self);
}

static SwPageCommands
get_commands (SwPage *page)
{
  SwRatePage *self = SW_RATE_PAGE (page);
  const SwPatternHistory *history = &self->state->history;
  const SwPageCommands outputs =
      SW_PAGE_COPY_TEXT | SW_PAGE_COPY_SHAPE | SW_PAGE_COPY_IMAGE | SW_PAGE_EXPORT;

  /* The others would change, or give away, a pattern that is out of sight. */
  if (is_practising (self))
    return SW_PAGE_BACK;

  return (sw_pattern_history_can_undo (history) ? SW_PAGE_UNDO : 0) |
         (sw_pattern_history_can_redo (history) ? SW_PAGE_REDO : 0) |
         (self->pattern.length >= SW_MIN_PATTERN_LENGTH ? outputs : 0);
}

static void
undo (SwPage *page)
{
  SwRatePage *self = SW_RATE_PAGE (page);

  sw_rate_page_set_pattern (self, sw_pattern_history_undo (&self->state->history));
}

static void
redo (SwPage *page)
{
  SwRatePage *self = SW_RATE_PAGE (page);

  sw_rate_page_set_pattern (self, sw_pattern_history_redo (&self->state->history));
}

static char *
copy_text (SwPage *page, const char **notice)
{
  SwRatePage *self = SW_RATE_PAGE (page);
  SwNaming naming;

  *notice = _ ("Pattern copied");
  sw_preferences_get_naming (self->state->grid, &naming);
  return sw_write_pattern (&self->pattern, naming);
}

static char *
copy_shape (SwPage *page)
{
  const SwQuery query = ask_for_shape (SW_RATE_PAGE (page));
  SwNaming naming;

  sw_preferences_get_naming (query.grid, &naming);
  return sw_write_marks (query.grid, &query.marks, naming);
}

static void
offer_exports (SwPage *page, SwExportOffer *offer)
{
  static const SwExportSubject subject = { .title = N_ ("The pattern"),
                                           .file_name = N_ ("Pattern") };

  sw_export_offer_add (offer, &subject);
}

static SwExportJob *
make_export (SwPage *page, const SwExportChoice *choice)
{
  const SwQuery query = ask_for_shape (SW_RATE_PAGE (page));
  const SwPictureRequest request = {
    .subject = SW_SUBJECT_PATTERN,
    .format = choice->format,
    .pattern = SW_RATE_PAGE (page)->pattern,
  };

  return sw_export_job_new_picture (&query, &request);
}

static SwExportJob *
copy_image (SwPage *page)
{
  return make_export (page, &(SwExportChoice){ .format = SW_PICTURE_PNG });
}

static void
sw_rate_page_init_page (SwPageInterface *interface)
{
  interface->get_commands = get_commands;
  interface->undo = undo;
  interface->redo = redo;
  interface->go_back = leave_practice;
  interface->copy_text = copy_text;
  interface->copy_shape = copy_shape;
  interface->copy_image = copy_image;
  interface->offer_exports = offer_exports;
  interface->make_export = make_export;
}
