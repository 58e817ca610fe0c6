/* The options of all the commands. Each command says which of them it takes. */
#pragma once

#include "core/naming.h"
#include "reading/reader-settings.h"
#include "search/solve.h"

enum {
  /* How many patterns --near gives in all, without --limit. */
  SW_DEFAULT_NEAR_LIMIT = 20,
};

/* --grid and --rules need no flag. */
typedef enum {
  /* And those that say how to read: --column, --per, --count-column, --header and --coordinates. */
  SW_OPTION_FILE = 1 << 0,
  SW_OPTION_LABELS = 1 << 1,
  SW_OPTION_ORDER = 1 << 2,
  SW_OPTION_NEAR = 1 << 3,
  SW_OPTION_LIMIT = 1 << 4,
  SW_OPTION_LINES = 1 << 5,
  SW_OPTION_JSON = 1 << 6,
  SW_OPTION_EXACT = 1 << 7,
  /* --output, --pattern, --shape-only and --names. */
  SW_OPTION_PICTURE = 1 << 8,
  SW_OPTION_WAYS = 1 << 9,
  SW_OPTION_LENGTH = 1 << 10,
  /* All of them but --length. */
  SW_OPTION_CLUES = 1 << 11,
  /* What an owner remembers, and --wrong-tries. */
  SW_OPTION_MEMORY = 1 << 12,
  /* --by, --train, --attempts, --csv, and those for figures. */
  SW_OPTION_STUDY = 1 << 13,
} SwOptionSet;

typedef struct {
  /* Those that the command takes. */
  SwOptionSet accepted;

  const SwGrid *grid;
  SwRules rules;
  SwNaming naming;
  /* Whether those three were given, or are the defaults. */
  gboolean has_grid;
  gboolean has_rules;
  gboolean has_naming;

  /* (nullable) */
  GStrv inputs;
  /* (nullable): "-" is standard input. */
  GStrv files;
  /* (nullable): each a heading, or a number from 1. */
  char *column;
  char *count_column;
  char *group_column;
  char *per_column;
  gboolean has_header;
  SwCoordinates coordinates;

  SwOrder order;
  /* 0 if not given. */
  guint64 limit;
  gboolean near;
  gboolean lines;
  gboolean json;
  gboolean exact;
  gboolean ways;

  /* (nullable) */
  char *output;
  gboolean pattern;
  gboolean shape_only;
  gboolean names;

  gboolean partial;
  /* Only the lengths and the switches. */
  SwClues clues;
  /* (nullable): the other clues stay text until the input has settled how dots are named. */
  GStrv clue_texts[SW_N_CLUES];
  GStrv tried;

  /* (nullable): these stay text too. */
  GStrv guesses;
  char *shape;
  GStrv answers;
  GStrv skips;
  GStrv old_patterns;
  GStrv letters;
  char *wrong_tries;

  /* (nullable) */
  char *train_file;
  char *attempt_columns;
  char *title;
  char *chart;
  gboolean csv;
} SwOptions;

/* Adds the `accepted` options to `context` and parses `argv`. It prints --help or --version and
 * exits if asked to. `options` needs clearing even after a failure. */
gboolean sw_options_parse (SwOptions *options, GOptionContext *context, SwOptionSet accepted,
                           GStrv *argv, GError **error);
void sw_options_clear (SwOptions *options);

/* Sets a G_OPTION_ERROR, which ends the program with status 2, and returns FALSE. */
gboolean sw_usage_fail (GError **error, const char *message);

/* The same, for an option that takes one value and was repeated. */
gboolean sw_usage_refuse_repeat (const char *name, GError **error);
/* Makes the error that is already set into one about this option, and returns FALSE. */
gboolean sw_usage_blame_option (const char *name, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwOptions, sw_options_clear)
