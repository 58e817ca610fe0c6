/* What a reader is told about its text. */
#pragma once

#include "core/monitor.h"
#include "core/rules.h"
#include "reading/names.h"

typedef enum {
  SW_RECORD_SHAPE,
  SW_RECORD_PATTERN,
} SwRecordKind;

/* The columns of a table that the user chose. Each is a heading, a number from 1, or NULL. */
typedef struct {
  /* The column of patterns or shapes, or the first of several columns of one dot each. */
  const char *records;
  /* How many people chose each pattern. */
  const char *count;
  /* The text that puts each row in a group. */
  const char *group;
} SwColumnChoice;

/* It owns nothing. All but `grid` may be left zero. */
typedef struct {
  SwRecordKind kind;
  const SwGrid *grid;
  SwRules rules;
  /* (nullable): the naming that the user asked for. Without one, the text and the clues settle it.
   */
  const SwNaming *naming;
  SwNamingEvidence clues;
  /* How many lines came before this text. */
  guint n_earlier_lines;
  SwColumnChoice columns;
  SwCoordinates coordinates;
  /* (nullable): stops the making of a reader, which may go through the whole text once. */
  const SwMonitor *monitor;
} SwReaderSettings;
