#include "cli/command.h"
#include "export/picture.h"
#include "saved/private-file.h"

#include <glib/gi18n.h>

static gboolean
check (const SwOptions *options, GError **error)
{
  SwPictureFormat format;

  if (options->output == NULL || !sw_picture_format_of_name (options->output, &format))
    return sw_usage_fail (error, _ ("Give -o and a file name that ends in .svg, .png or .pdf"));
  if (options->inputs != NULL && g_strv_length (options->inputs) > 1)
    return sw_usage_fail (
        error, _ ("A picture is of one shape or pattern. Put quotes round one that has spaces"));
  if (options->near && (options->pattern || options->shape_only))
    return sw_usage_fail (
        error, _ ("--near needs a sheet of solutions, so not --pattern or --shape-only"));
  return TRUE;
}

static gboolean
answer (const SwTask *task, GError **error)
{
  const SwOptions *options = task->options;
  SwQuery query = *task->query;
  SwPictureRequest request = {
    .subject = SW_SUBJECT_SOLUTIONS,
    .show_names = options->names,
    .naming = task->naming,
    .pattern = task->pattern,
    .order = options->order,
    .limit = options->limit == 0 && options->near ? SW_DEFAULT_NEAR_LIMIT
                                                  : MIN (options->limit, G_MAXUINT),
    .near = options->near,
  };

  if (options->pattern) {
    request.subject = SW_SUBJECT_PATTERN;
    query.marks.sure = sw_pattern_get_shape (&task->pattern, query.grid);
  }
  if (options->shape_only)
    request.subject = SW_SUBJECT_SHAPE;
  sw_picture_format_of_name (options->output, &request.format);

  g_autoptr (GError) failure = NULL;
  g_autoptr (GBytes) picture = sw_export_picture (&query, &request, task->monitor, &failure);
  g_autoptr (GFile) file = g_file_new_for_path (options->output);

  if (picture != NULL)
    return sw_private_file_replace (file, picture, NULL, error);
  if (g_error_matches (failure, SW_TEXT_ERROR, SW_TEXT_ERROR_LIMIT))
    return sw_text_fail (error, SW_TEXT_ERROR_LIMIT, SW_NOWHERE, _ ("%s. Add clues, or --limit %d"),
                         failure->message, SW_MAX_SHEET_CELLS);
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

const SwCommand sw_render_command = {
  .name = "render",
  .summary = N_ ("Draw a shape and its solutions, as SVG, PNG or PDF"),
  .examples = "swipeways-cli render -o ways.pdf --near 0-2-4-7\n"
              "swipeways-cli render -o pattern.svg --pattern --names 1,0,2,4,7\n"
              "swipeways-cli render -o shape.png --shape-only --file mine.swipeways\n",
  .takes = SW_TAKES_ONE_PICTURE,
  .options = SW_OPTION_LABELS | SW_OPTION_PICTURE | SW_OPTION_ORDER | SW_OPTION_NEAR |
             SW_OPTION_LIMIT | SW_OPTION_LENGTH | SW_OPTION_CLUES,
  .check = check,
  .answer = answer,
};
