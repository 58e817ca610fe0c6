/* From a query to a captioned picture, the same for both programs. It is made in memory, so that a
 * cancelled export writes nothing: sw_private_file_replace() then puts it in a file. */
#pragma once

#include "render/sheet.h"
#include "search/solve.h"

typedef enum {
  SW_SUBJECT_SHAPE,
  /* One pattern over the shape that it leaves. */
  SW_SUBJECT_PATTERN,
  /* A sheet of the solutions, with the shape at its head. */
  SW_SUBJECT_SOLUTIONS,
} SwSubject;

/* A plain value. */
typedef struct {
  SwSubject subject;
  SwPictureFormat format;
  gboolean show_names;
  SwNaming naming;
  /* For SW_SUBJECT_PATTERN. */
  SwPattern pattern;
  /* The most patterns on a sheet. For SW_SUBJECT_SOLUTIONS, 0 means all. */
  guint limit;
  /* The rest are for SW_SUBJECT_SOLUTIONS. */
  SwOrder order;
  /* Fill up to the limit with the solutions of similar shapes. */
  gboolean near;
} SwPictureRequest;

/* By the ending of a file name, in any case. Returns FALSE if it is none of the three. */
gboolean sw_picture_format_of_name (const char *name, SwPictureFormat *format);

/* Searches and draws, on any thread. Fails when cancelled, and with SW_TEXT_ERROR_LIMIT if that
 * would put more than SW_MAX_SHEET_CELLS patterns on a sheet.
 * Returns: (transfer full): the contents of the file. */
GBytes *sw_export_picture (const SwQuery *query, const SwPictureRequest *request,
                           const SwMonitor *monitor, GError **error);
