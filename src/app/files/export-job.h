/* What a page offers to export, what the user chooses of it, and the job that makes the file. */
#pragma once

#include "export/picture.h"

enum {
  SW_MAX_EXPORT_SUBJECTS = 8,
};

/* One thing that can be exported. A page keeps these in static storage, and tells them apart by
 * address. Its two texts are marked with N_(), and translated when shown. */
typedef struct {
  /* In the dialog, such as "The shape alone". */
  const char *title;
  /* The suggested file name, without an ending. Choosers remember it, so it holds no pattern. */
  const char *file_name;
  /* Such as ".txt". NULL for a picture, whose format the user chooses. */
  const char *text_ending;
  /* Whether it is a sheet of patterns, and so has a length to choose. */
  gboolean is_sheet;
} SwExportSubject;

typedef struct {
  const SwExportSubject *subjects[SW_MAX_EXPORT_SUBJECTS];
  guint n_subjects;
  /* (nullable): the one to start on, in place of the user's last choice. */
  const SwExportSubject *preferred;
  /* Whether the file gives no pattern away, so that the dialog need not say that it does. */
  gboolean is_public;
} SwExportOffer;

typedef struct {
  const SwExportSubject *subject;
  /* For a picture. */
  SwPictureFormat format;
  /* For a sheet: the most patterns to show. */
  guint limit;
} SwExportChoice;

/* The first member of a page's own struct, which comes from g_new0() and holds copies of all that
 * make() needs, and no widget. */
typedef struct SwExportJob SwExportJob;
struct SwExportJob {
  /* On a worker thread. Returns: (transfer full): the contents of the file, or NULL on failure. */
  GBytes *(*make) (const SwExportJob *job, const SwMonitor *monitor, GError **error);
  /* On the main thread. Frees what the job's own fields hold; may be NULL. */
  void (*clear) (SwExportJob *job);
};

void sw_export_offer_add (SwExportOffer *offer, const SwExportSubject *subject);
/* Whether `subject` is on offer. If so, `index` (out) (optional) is its place. */
gboolean sw_export_offer_find (const SwExportOffer *offer, const SwExportSubject *subject,
                               guint *index);

/* Jobs for sw_export_picture() and sw_export_list(). They copy their arguments, and name dots as
 * the user prefers, whatever `request` says. Returns: (transfer full) */
SwExportJob *sw_export_job_new_picture (const SwQuery *query, const SwPictureRequest *request);
SwExportJob *sw_export_job_new_list (const SwQuery *query, const SwPictureRequest *request);
void sw_export_job_free (SwExportJob *job);
