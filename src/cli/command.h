/* What a command is. Each has a file of its own, and a place in the table in main.c. */
#pragma once

#include "cli/console.h"
#include "cli/options.h"
#include "reading/reader.h"
#include "saved/work.h"

typedef enum {
  SW_TAKES_NOTHING,
  SW_TAKES_SHAPES,
  SW_TAKES_PATTERNS,
  /* One shape, or with --pattern one pattern. A bad one gets no line of output. */
  SW_TAKES_ONE_PICTURE,
  /* Patterns that get one answer together. The command reads them from its task's reader. */
  SW_TAKES_DATA_SET,
  /* Any number of patterns, which join the task's query as failed guesses; or a saved file. */
  SW_TAKES_GUESSES,
} SwTakes;

/* One record to answer, or the only task of a command that takes nothing. It owns nothing. */
typedef struct {
  const SwOptions *options;
  /* The grid, rules and clues, and a shape record's marks. */
  const SwQuery *query;
  /* (nullable): the saved file that the query came from. */
  const SwWork *saved;
  /* (nullable) (element-type SwPattern): for SW_TAKES_GUESSES, those read, with their repeats. */
  const GArray *failed_guesses;
  /* A pattern record, with its gaps filled. */
  SwPattern pattern;
  /* For SW_TAKES_DATA_SET: a reader that is before its first record, and what it was made with. */
  SwReader *reader;
  const SwReaderSettings *reader_settings;
  SwNaming naming;
  /* Of the record, for notes. */
  SwTextPosition position;
  /* Shows progress on a terminal. */
  const SwMonitor *monitor;
  /* An empty buffer to build output in, for sw_console_print_line(). */
  GString *line;
} SwTask;

typedef struct {
  const char *name;
  /* Untranslated, marked with N_(). */
  const char *summary;
  /* Whole lines, for --help. */
  const char *examples;
  SwTakes takes;
  /* Those beyond --grid and --rules. A command that takes records also has --file. */
  SwOptionSet options;
  /* (nullable): refuses, with sw_usage_fail(), options that do not go together. */
  gboolean (*check) (const SwOptions *options, GError **error);
  /* (nullable): prints a header or a separator before each record's output, even a bad one's.
   * `index` counts from 0. */
  void (*introduce) (const SwOptions *options, guint index);
  /* Prints the answer. If it fails instead, the cause is reported as for a bad record. */
  gboolean (*answer) (const SwTask *task, GError **error);
} SwCommand;

extern const SwCommand sw_solve_command;
extern const SwCommand sw_count_command;
extern const SwCommand sw_recover_command;
extern const SwCommand sw_rate_command;
extern const SwCommand sw_render_command;
extern const SwCommand sw_census_command;
extern const SwCommand sw_suggest_command;
extern const SwCommand sw_study_command;
