/* What a reader is told about its text. */
#pragma once

#include "core/monitor.h"
#include "core/naming.h"
#include "core/rules.h"

/* How many of the records seen so far fit each naming. */
typedef struct {
  guint n_records[SW_NAMING_LETTERS + 1];
} SwNamingEvidence;

typedef enum {
  SW_RECORD_SHAPE,
  SW_RECORD_PATTERN,
} SwRecordKind;

/* What a pair of numbers such as (0,1) is. */
typedef enum {
  /* A line, unless it is joined to another pair: then a dot's row and column. */
  SW_COORDINATES_IF_JOINED,
  SW_COORDINATES_ROW_COLUMN,
  SW_COORDINATES_X_Y,
} SwCoordinates;

/* The columns of a table that the user chose. Each is a heading, a number from 1, or NULL. */
typedef struct {
  /* The column of patterns or shapes, or "FIRST..LAST" for a dot in each of those columns. */
  const char *records;
  /* How many people chose each pattern, or "none". */
  const char *count;
  /* The text that puts each row in a group. */
  const char *group;
  /* Neighbouring rows with the same text here make one record. With "none", all the rows do. */
  const char *per;
  /* Any number of further columns of patterns, parted by commas. */
  const char *attempts;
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
  /* A table's first row is a header, whatever it holds. */
  gboolean has_header;
  SwCoordinates coordinates;
  /* (nullable): stops the making of a reader, which may go through the whole text once. */
  const SwMonitor *monitor;
} SwReaderSettings;
