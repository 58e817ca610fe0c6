#include "cli/options.h"

#include "cli/console.h"
#include "reading/values.h"

#include <glib/gi18n.h>

typedef struct {
  /* 0 for every command. */
  SwOptionSet flag;
  GOptionEntry entry;
} Option;

typedef struct {
  SwOptions *options;
  GOptionGroup *group;
  /* (element-type GOptionEntry): those that take one value, and have not been given yet. */
  GArray *unused;
} Parsing;

gboolean
sw_usage_fail (GError **error, const char *message)
{
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, message);
  return FALSE;
}

gboolean
sw_usage_blame_option (const char *name, GError **error)
{
  g_autoptr (GError) cause = g_steal_pointer (error);

  /* A limit is not wrong usage, wherever it is met. */
  if (g_error_matches (cause, SW_TEXT_ERROR, SW_TEXT_ERROR_LIMIT))
    return sw_text_fail (error, SW_TEXT_ERROR_LIMIT, SW_NOWHERE, "%s: %s", name, cause->message);

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "%s: %s", name, cause->message);
  return FALSE;
}

gboolean
sw_usage_refuse_repeat (const char *name, GError **error)
{
  /* Translators: %s is an option, such as --grid. */
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("%s takes one value, and is given twice"), name);
  return FALSE;
}

static gboolean
take_grid (const char *name, const char *value, SwOptions *options, GError **error)
{
  options->has_grid = TRUE;
  return sw_parse_grid (value, &options->grid, error) || sw_usage_blame_option (name, error);
}

static gboolean
take_rules (const char *name, const char *value, SwOptions *options, GError **error)
{
  options->has_rules = TRUE;
  return sw_parse_rules (value, &options->rules, error) || sw_usage_blame_option (name, error);
}

static gboolean
take_coordinates (const char *name, const char *value, SwOptions *options, GError **error)
{
  return sw_parse_coordinates (value, &options->coordinates, error) ||
         sw_usage_blame_option (name, error);
}

static gboolean
take_length (const char *name, const char *value, SwOptions *options, GError **error)
{
  return sw_parse_length_range (value, &options->clues, error) ||
         sw_usage_blame_option (name, error);
}

static gboolean
take_labels (const char *name, const char *value, SwOptions *options, GError **error)
{
  options->has_naming = TRUE;
  for (options->naming = SW_NAMING_FROM_0; options->naming <= SW_NAMING_LETTERS; options->naming++)
    if (g_ascii_strcasecmp (value, sw_naming_name_dot (options->naming, 0).text) == 0)
      return TRUE;
  return sw_usage_fail (error, _ ("--labels takes 0, 1 or a"));
}

static gboolean
take_order (const char *name, const char *value, SwOptions *options, GError **error)
{
  options->order = g_str_equal (value, "likely") ? SW_ORDER_LIKELY : SW_ORDER_DOTS;
  return options->order == SW_ORDER_LIKELY || g_str_equal (value, "dots") ||
         sw_usage_fail (error, _ ("--order takes “dots” or “likely”"));
}

static gboolean
take_limit (const char *name, const char *value, SwOptions *options, GError **error)
{
  return g_ascii_string_to_unsigned (value, 10, 1, G_MAXUINT64, &options->limit, NULL) ||
         sw_usage_fail (error, _ ("--limit takes a whole number, from 1"));
}

static GOptionEntry
switch_option (const char *name, gboolean *is_on, const char *help)
{
  return (GOptionEntry){ name, .arg = G_OPTION_ARG_NONE, .arg_data = is_on, .description = help };
}

typedef gboolean (*TakeFunc) (const char *name, const char *value, SwOptions *options,
                              GError **error);

static GOptionEntry
parsed_option (const char *name, const char *value, TakeFunc take, const char *help)
{
  return (
      GOptionEntry){ name, 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, take, help, value };
}

/* As a file name, so that the bytes reach the reader unconverted. */
static GOptionEntry
text_option (const char *name, char letter, const char *value, char **text, const char *help)
{
  return (GOptionEntry){ name, letter, 0, G_OPTION_ARG_FILENAME, text, help, value };
}

static GOptionEntry
repeatable_option (const char *name, const char *value, GStrv *texts, const char *help)
{
  return (GOptionEntry){ name, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, texts, help, value };
}

/* GLib lets the last of a repeated option win, so each that takes one value comes through here. */
static gboolean
take_once (const char *name, const char *value, Parsing *parsing, GError **error)
{
  for (guint i = 0; i < parsing->unused->len; i++) {
    const GOptionEntry entry = g_array_index (parsing->unused, GOptionEntry, i);

    if (name[1] == '-' ? !g_str_equal (name + 2, entry.long_name) : name[1] != entry.short_name)
      continue;
    g_array_remove_index_fast (parsing->unused, i);
    if (entry.arg == G_OPTION_ARG_CALLBACK)
      return ((TakeFunc) entry.arg_data) (name, value, parsing->options, error);
    *(char **) entry.arg_data = g_strdup (value);
    return TRUE;
  }
  return sw_usage_refuse_repeat (name, error);
}

static void
add_accepted (Parsing *parsing, const Option *table, gsize n_options)
{
  for (gsize i = 0; i < n_options; i++) {
    GOptionEntry entry = table[i].entry;

    if ((table[i].flag & ~parsing->options->accepted) != 0)
      continue;
    if (entry.arg == G_OPTION_ARG_CALLBACK || entry.arg == G_OPTION_ARG_FILENAME) {
      g_array_append_val (parsing->unused, entry);
      entry.flags = G_OPTION_FLAG_FILENAME;
      entry.arg = G_OPTION_ARG_CALLBACK;
      entry.arg_data = take_once;
    }
    g_option_group_add_entries (parsing->group, (GOptionEntry[]){ entry, G_OPTION_ENTRY_NULL });
  }
}

static void
add_general (Parsing *parsing)
{
  SwOptions *options = parsing->options;
  const Option table[] = {
    { 0, parsed_option ("grid", "N|RxC", take_grid, _ ("The grid, rows first (3 unless given)")) },
    { 0, parsed_option ("rules", "strict|lineage", take_rules,
                        _ ("Android’s rules, or LineageOS’s")) },
    { SW_OPTION_LABELS,
      parsed_option ("labels", "0|1|a", take_labels, _ ("The name of the first dot")) },
    { SW_OPTION_FILE,
      repeatable_option ("file", _ ("FILE"), &options->files,
                         _ ("Read a .swipeways file, or text files (repeatable)")) },
    { SW_OPTION_FILE,
      text_option ("column", 0, C_ ("a column’s heading or number", "NAME|N"), &options->column,
                   _ ("The column of patterns, or FIRST..LAST of dots")) },
    { SW_OPTION_FILE,
      text_option ("per", 0, C_ ("a column’s heading or number", "NAME|N"), &options->per_column,
                   _ ("Rows that agree here are the dots of one pattern")) },
    { SW_OPTION_FILE, text_option ("count-column", 0, C_ ("a column’s heading or number", "NAME|N"),
                                   &options->count_column,
                                   _ ("The column that says how many chose each, or “none”")) },
    { SW_OPTION_FILE,
      switch_option ("header", &options->has_header, _ ("The table’s first row is a header")) },
    { SW_OPTION_FILE, parsed_option ("coordinates", "row,column|x,y", take_coordinates,
                                     _ ("Read a pair such as (0,1) as a dot")) },
    { SW_OPTION_FILE, repeatable_option (G_OPTION_REMAINING, NULL, &options->inputs, NULL) },
    { SW_OPTION_PICTURE, text_option ("output", 'o', _ ("FILE"), &options->output,
                                      _ ("Write this .svg, .png or .pdf file")) },
    { SW_OPTION_PICTURE,
      switch_option ("pattern", &options->pattern, _ ("The input is one pattern, not a shape")) },
    { SW_OPTION_PICTURE,
      switch_option ("shape-only", &options->shape_only, _ ("Leave the solutions out")) },
    { SW_OPTION_PICTURE, switch_option ("names", &options->names, _ ("Label the dots")) },
    { SW_OPTION_STUDY,
      text_option ("by", 0, C_ ("a column’s heading or number", "NAME|N"), &options->group_column,
                   _ ("Describe each group in this column apart")) },
    { SW_OPTION_STUDY, text_option ("output", 'o', _ ("FILE"), &options->output,
                                    _ ("Draw the figures in this .svg, .png or .pdf file")) },
    { SW_OPTION_STUDY, text_option ("train", 0, _ ("FILE"), &options->train_file,
                                    _ ("Guess them with this file’s patterns first")) },
    { SW_OPTION_STUDY,
      text_option ("attempts", 0, C_ ("a column’s heading or number", "NAME|N,…"),
                   &options->attempt_columns, _ ("The columns of each person’s later attempts")) },
    { SW_OPTION_STUDY,
      switch_option ("csv", &options->csv, _ ("Print each row with its measures, as CSV")) },
    { SW_OPTION_STUDY, text_option ("title", 0, _ ("TEXT"), &options->title,
                                    _ ("A title, in place of the file’s name")) },
    { SW_OPTION_STUDY,
      text_option ("chart", 0, _ ("NAME"), &options->chart, _ ("Draw this one chart alone")) },
    { SW_OPTION_MEMORY, repeatable_option ("guess", _ ("PATTERN"), &options->guesses,
                                           _ ("A guess that has not been tried (repeatable)")) },
    { SW_OPTION_MEMORY,
      text_option ("shape", 0, _ ("SHAPE"), &options->shape, _ ("The lines that you remember")) },
    /* Translators: stands for the value of an option in --help. */
    { SW_OPTION_MEMORY, repeatable_option ("answer", _ ("ID=ANSWER"), &options->answers,
                                           _ ("Answer a question, as in start=0,2 (repeatable)")) },
    { SW_OPTION_MEMORY, repeatable_option ("skip", _ ("PATTERN"), &options->skips,
                                           _ ("Not this one, by its look (repeatable)")) },
    { SW_OPTION_MEMORY, repeatable_option ("old", _ ("PATTERN"), &options->old_patterns,
                                           _ ("An earlier pattern of yours (repeatable)")) },
    { SW_OPTION_MEMORY, repeatable_option ("letter", "M,W", &options->letters,
                                           _ ("It was like one of these letters or digits")) },
    { SW_OPTION_MEMORY, text_option ("wrong-tries", 0, "N", &options->wrong_tries,
                                     _ ("All the wrong tries that the phone has had")) },
    { SW_OPTION_ORDER, parsed_option ("order", "dots|likely", take_order,
                                      _ ("By dot numbers, or likeliest first")) },
    { SW_OPTION_NEAR,
      switch_option ("near", &options->near, _ ("Similar shapes too, likeliest first")) },
    { SW_OPTION_LIMIT, parsed_option ("limit", "N", take_limit, _ ("How many patterns to give")) },
    { SW_OPTION_WAYS,
      switch_option ("ways", &options->ways, _ ("Count shapes by their number of ways")) },
    { SW_OPTION_EXACT,
      switch_option ("exact", &options->exact, _ ("Count exactly, however long it takes")) },
    { SW_OPTION_LINES, switch_option ("lines", &options->lines, _ ("Print one pattern a line")) },
    { SW_OPTION_JSON, switch_option ("json", &options->json, _ ("Print one JSON object a line")) },
  };

  add_accepted (parsing, table, G_N_ELEMENTS (table));
}

static Option
clue_option (SwOptions *options, SwClue clue)
{
  const SwClueInfo *info = sw_clue_get_info (clue);
  const char *value = NULL;

  switch (info->kind) {
  case SW_VALUE_LENGTHS:
    return (Option){ SW_OPTION_LENGTH,
                     parsed_option (info->option, "N|N-M|N-|-M", take_length, _ (info->help)) };
  case SW_VALUE_SWITCH:
    return (Option){ SW_OPTION_CLUES,
                     switch_option (info->option, G_STRUCT_MEMBER_P (&options->clues, info->offset),
                                    _ (info->help)) };
  case SW_VALUE_DIRECTIONS:
    /* Translators: stands for the value of an option in --help. */
    value = _ ("DIRECTIONS");
    break;
  case SW_VALUE_MOVES:
    value = "A-B";
    break;
  case SW_VALUE_DOTS:
  case SW_VALUE_OPENING:
    value = _ ("DOTS");
    break;
  }
  return (Option){ SW_OPTION_CLUES,
                   repeatable_option (info->option, value, &options->clue_texts[clue],
                                      _ (info->help)) };
}

static void
add_clues (Parsing *parsing)
{
  SwOptions *options = parsing->options;
  Option table[SW_N_CLUES + 2] = {
    { SW_OPTION_CLUES,
      switch_option ("partial", &options->partial, _ ("There may be more lines")) },
    [SW_N_CLUES + 1] = { SW_OPTION_CLUES,
                         repeatable_option ("tried", _ ("PATTERN"), &options->tried,
                                            _ ("It is not this one (repeatable)")) },
  };

  for (SwClue clue = 0; clue < SW_N_CLUES; clue++)
    table[clue + 1] = clue_option (options, clue);
  add_accepted (parsing, table, G_N_ELEMENTS (table));
}

static gboolean
check_combination (SwOptions *options, GError **error)
{
  if (options->inputs != NULL && options->files != NULL)
    return sw_usage_fail (error, _ ("Give the input as arguments or with --file, not both"));
  if (options->lines && options->json)
    return sw_usage_fail (error, _ ("Choose one of --lines and --json"));
  if (!sw_naming_fits (options->naming, options->grid))
    return sw_usage_fail (error, _ ("This grid has too many dots for letters. Use numbers"));

  if (options->inputs != NULL &&
      g_strv_equal ((const char *const *) options->inputs, (const char *const[]){ "-", NULL }))
    options->files = g_steal_pointer (&options->inputs);
  if (options->inputs != NULL &&
      (options->column != NULL || options->count_column != NULL || options->group_column != NULL ||
       options->per_column != NULL || options->attempt_columns != NULL || options->has_header))
    return sw_usage_fail (
        error, _ ("Arguments have no columns. To read a table, put --file before its name"));
  if (options->near)
    options->order = SW_ORDER_LIKELY;
  return TRUE;
}

gboolean
sw_options_parse (SwOptions *options, GOptionContext *context, SwOptionSet accepted, GStrv *argv,
                  GError **error)
{
  g_autoptr (GArray) unused = g_array_new (FALSE, FALSE, sizeof (GOptionEntry));
  Parsing parsing = { options, g_option_group_new (NULL, NULL, NULL, &parsing, NULL), unused };
  gboolean wants_help = FALSE;
  gboolean wants_version = FALSE;
  const GOptionEntry about[] = {
    { "help", 'h', 0, G_OPTION_ARG_NONE, &wants_help, _ ("Show this help"), NULL },
    switch_option ("version", &wants_version, _ ("Show the version")),
    G_OPTION_ENTRY_NULL,
  };

  *options = (SwOptions){ .accepted = accepted, .grid = sw_grid_get_default () };
  add_general (&parsing);
  add_clues (&parsing);
  g_option_group_add_entries (parsing.group, about);
  g_option_context_set_main_group (context, parsing.group);
  /* GLib's own --help would not notice a failed write. */
  g_option_context_set_help_enabled (context, FALSE);

  if (!g_option_context_parse_strv (context, argv, error))
    return FALSE;
  if (wants_version)
    sw_console_exit_with_version ();
  if (wants_help) {
    g_autofree char *help = g_option_context_get_help (context, FALSE, NULL);

    sw_console_exit_with_text (help);
  }

  if (g_strv_length (*argv) > 1)
    return sw_usage_fail (error, _ ("This command takes no input"));
  return check_combination (options, error);
}

void
sw_options_clear (SwOptions *options)
{
  g_strfreev (options->inputs);
  g_strfreev (options->files);
  g_free (options->per_column);
  g_free (options->column);
  g_free (options->count_column);
  g_free (options->group_column);
  g_free (options->output);
  g_strfreev (options->tried);
  g_strfreev (options->guesses);
  g_free (options->shape);
  g_strfreev (options->answers);
  g_strfreev (options->skips);
  g_strfreev (options->old_patterns);
  g_strfreev (options->letters);
  g_free (options->wrong_tries);
  g_free (options->train_file);
  g_free (options->attempt_columns);
  g_free (options->title);
  g_free (options->chart);
  for (SwClue clue = 0; clue < SW_N_CLUES; clue++)
    g_strfreev (options->clue_texts[clue]);
}
