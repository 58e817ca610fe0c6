/* Reducing the many ways to write a record to one alphabet, with a byte for each character. */
#pragma once

#include "reading/characters.h"
#include "reading/reader-settings.h"

/* The alphabet is printable ASCII, with one kind of bracket and of quote, and these. */
enum {
  SW_BYTE_IGNORED = 1,
  /* A letter beyond ASCII, and any other character that has no place in it. */
  SW_BYTE_FOREIGN,
  SW_BYTE_STRAY,
  /* With a dot added, that dot's coordinates. */
  SW_BYTE_DOT = 0x80,
};

/* Replaces `plain` with `text` in that alphabet, less a pasted answer. */
void sw_notation_fold (GString *plain, SwCharacters text, gboolean has_comments);
/* Drops the quotes round single dots, and makes coordinates into dots. Returns:
 * (nullable): why it cannot, with the place in `offset`. */
const char *sw_notation_reduce (GString *plain, const SwGrid *grid, SwCoordinates coordinates,
                                guint *offset);

/* Whether the # just before `text` begins a comment, and not an error such as #N/A or #REF!. */
gboolean sw_is_comment (SwCharacters text);
/* Fails if `text` has NaN, n/a, #N/A, 1.2E+08 or the like, and no other word. */
gboolean sw_check_nothing_is_missing (SwCharacters text, GError **error);
