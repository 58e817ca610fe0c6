#include "cli/memory.h"

#include "cli/console.h"
#include "cli/notes.h"
#include "reading/values.h"
#include "saved/memory-text.h"

typedef struct {
  const char *name;
  /* (nullable) */
  GStrv values;
} DrawingOption;

static DrawingOption
get_drawing_option (const SwOptions *options, SwDrawingKind kind)
{
  const DrawingOption all[SW_N_DRAWING_KINDS] = {
    [SW_DRAWING_GUESS] = { "--guess", options->guesses },
    [SW_DRAWING_OLD] = { "--old", options->old_patterns },
    [SW_DRAWING_SKIP] = { "--skip", options->skips },
  };

  return all[kind];
}

gboolean
sw_memory_options_are_given (const SwOptions *options)
{
  return options->guesses != NULL || options->old_patterns != NULL || options->skips != NULL ||
         options->letters != NULL || options->shape != NULL || options->answers != NULL;
}

void
sw_memory_options_add_naming_evidence (const SwOptions *options, const SwGrid *grid,
                                       SwNamingEvidence *evidence)
{
  for (SwDrawingKind kind = 0; kind < SW_N_DRAWING_KINDS; kind++)
    for (GStrv text = get_drawing_option (options, kind).values; text != NULL && *text != NULL;
         text++)
      sw_naming_evidence_add_text (evidence, *text, grid);
  if (options->shape != NULL)
    sw_naming_evidence_add_text (evidence, options->shape, grid);
  for (GStrv text = options->answers; text != NULL && *text != NULL; text++)
    sw_naming_evidence_add_answer (evidence, *text, grid);
}

/* The option may be repeated, so the message quotes the value that is wrong. */
static gboolean
blame_value (const char *option, const char *value, GError **error)
{
  g_autofree char *printable = g_strescape (value, NULL);
  g_autofree char *name = g_strdup_printf ("%s %.60s", option, printable);

  return sw_usage_blame_option (name, error);
}

static gboolean
apply_drawing (const char *text, const SwDialect *dialect, SwDrawingKind kind, SwMemory *memory,
               GError **error)
{
  SwTypedPattern typed = { 0 };

  if (!sw_parse_pattern (text, dialect, SW_MIN_PATTERN_LENGTH, &typed, error))
    return FALSE;
  if (typed.was_filled)
    sw_note_filled_gaps (SW_NOWHERE, &typed.pattern, dialect->naming);
  return sw_take_drawing (memory, kind, &typed.pattern, error);
}

gboolean
sw_memory_options_apply (const SwOptions *options, SwNaming naming, SwQuery *query, GError **error)
{
  const SwDialect dialect = { query->grid, query->rules, naming };

  for (SwDrawingKind kind = 0; kind < SW_N_DRAWING_KINDS; kind++) {
    const DrawingOption option = get_drawing_option (options, kind);

    for (GStrv text = option.values; text != NULL && *text != NULL; text++)
      if (!apply_drawing (*text, &dialect, kind, &query->memory, error))
        return blame_value (option.name, *text, error);
  }
  for (GStrv text = options->letters; text != NULL && *text != NULL; text++)
    if (!sw_parse_letters (*text, query->grid, &query->memory, error))
      return blame_value ("--letter", *text, error);
  for (GStrv text = options->answers; text != NULL && *text != NULL; text++)
    if (!sw_parse_answer (*text, &dialect, &query->memory, error))
      return blame_value ("--answer", *text, error);
  return options->shape == NULL ||
         sw_parse_marks (options->shape, &dialect, &query->marks, error) ||
         sw_usage_blame_option ("--shape", error);
}
