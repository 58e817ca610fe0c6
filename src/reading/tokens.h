/* One record as tokens. */
#pragma once

#include "reading/characters.h"

typedef enum {
  /* A character that has no meaning. */
  SW_TOKEN_STRAY,
  /* A row and column that the grid does not have. */
  SW_TOKEN_OFF_GRID,
  /* A number alone, where each dot is a pair of them. */
  SW_TOKEN_UNPAIRED,
  SW_TOKEN_NUMBER,
  /* Of any script, though only a to z can name a dot. */
  SW_TOKEN_LETTER,
  SW_TOKEN_OPEN,
  SW_TOKEN_CLOSE,
  /* -, > and the like, which may have spaces round them. */
  SW_TOKEN_DASH,
  SW_TOKEN_ARROW,
  SW_TOKEN_FULL_STOP,
  SW_TOKEN_MARK,
  /* A line of nothing but these is empty. */
  SW_TOKEN_QUOTE,
  SW_TOKEN_COMMA,
  SW_TOKEN_SEMICOLON,
  SW_TOKEN_SPACE,
  SW_TOKEN_IGNORED,
} SwTokenKind;

/* What a pair of numbers such as (0,1) is. */
typedef enum {
  /* A line, unless it is joined to another pair: then a dot's row and column. */
  SW_COORDINATES_IF_JOINED,
  SW_COORDINATES_ROW_COLUMN,
  SW_COORDINATES_X_Y,
} SwCoordinates;

enum {
  /* Stands for every number from here on. */
  SW_HUGE_NUMBER = 100000000,
};

typedef struct {
  SwTokenKind kind;
  /* A number's value, or else the character. */
  guint32 value;
  guint has_leading_zero : 1;
  /* It was a row and a column, so `value` is a dot, whatever the naming. */
  guint is_coordinate : 1;
  SwTextPosition position;
} SwToken;

typedef struct {
  /* (element-type SwToken) */
  GArray *tokens;
  SwCharacters text;
  /* Of the first token that is not blank. */
  SwTextPosition position;
  /* It has only its first tokens. */
  gboolean is_too_long;
  gboolean leaves_bracket_open;
} SwRecord;

static inline SwToken *
sw_record_get_token (const SwRecord *record, guint index)
{
  return &g_array_index (record->tokens, SwToken, index);
}

static inline gboolean
sw_token_is_name (const SwToken *token)
{
  return token->kind == SW_TOKEN_NUMBER || token->kind == SW_TOKEN_LETTER;
}

/* A number as it was written, and not a dot's coordinates. */
static inline gboolean
sw_token_is_digits (const SwToken *token)
{
  return token->kind == SW_TOKEN_NUMBER && !token->is_coordinate;
}
