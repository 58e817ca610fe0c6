#include "app/files/export-job.h"

#include "app/model/preferences.h"
#include "export/list.h"

typedef struct {
  SwExportJob parent;
  SwQuery query;
  SwPictureRequest request;
} QueryJob;

void
sw_export_offer_add (SwExportOffer *offer, const SwExportSubject *subject)
{
  g_return_if_fail (offer->n_subjects < SW_MAX_EXPORT_SUBJECTS);

  offer->subjects[offer->n_subjects++] = subject;
}

gboolean
sw_export_offer_find (const SwExportOffer *offer, const SwExportSubject *subject, guint *index)
{
  for (guint i = 0; i < offer->n_subjects; i++) {
    if (offer->subjects[i] != subject)
      continue;

    if (index != NULL)
      *index = i;
    return TRUE;
  }
  return FALSE;
}

static GBytes *
make_picture (const SwExportJob *job, const SwMonitor *monitor, GError **error)
{
  const QueryJob *work = (const QueryJob *) job;

  return sw_export_picture (&work->query, &work->request, monitor, error);
}

static GBytes *
make_list (const SwExportJob *job, const SwMonitor *monitor, GError **error)
{
  const QueryJob *work = (const QueryJob *) job;

  return sw_export_list (&work->query, work->request.order, work->request.naming, monitor, error);
}

static void
clear_query_job (SwExportJob *job)
{
  sw_query_clear (&((QueryJob *) job)->query);
}

SwExportJob *
sw_export_job_new_picture (const SwQuery *query, const SwPictureRequest *request)
{
  QueryJob *job = g_new0 (QueryJob, 1);

  job->parent = (SwExportJob){ make_picture, clear_query_job };
  sw_query_assign (&job->query, query);
  job->request = *request;
  job->request.show_names = sw_preferences_get_naming (query->grid, &job->request.naming);
  return &job->parent;
}

SwExportJob *
sw_export_job_new_list (const SwQuery *query, const SwPictureRequest *request)
{
  SwExportJob *job = sw_export_job_new_picture (query, request);

  job->make = make_list;
  return job;
}

void
sw_export_job_free (SwExportJob *job)
{
  if (job->clear != NULL)
    job->clear (job);
  g_free (job);
}
