/* What papers report about a set of patterns. docs/study.md defines each measure. */
#pragma once

#include "study/curve.h"
#include "study/guess-order.h"
#include "study/recollection.h"
#include "study/statistics.h"
#include "study/variety.h"

enum {
  SW_N_COMMONEST = 10,
  /* Groups are tested on the share that a stranger guesses within this many tries. */
  SW_TESTED_TRIES = 20,
};

/* What is measured in one pattern. */
typedef enum {
  SW_FEATURE_DOTS,
  SW_FEATURE_STROKE_LENGTH,
  SW_FEATURE_CROSSINGS,
  SW_FEATURE_KNIGHT_MOVES,
  SW_FEATURE_JUMPS,
  SW_N_FEATURES,
} SwFeature;

/* The measures of one group. A plain value, in which every share is NAN if there are no people. */
typedef struct {
  const SwGrid *grid;
  /* (nullable): borrowed from the data set. */
  const char *group_name;
  guint64 n_people;
  guint n_distinct;
  guint n_skipped;
  /* Numbers of people, by length and by dot. */
  guint64 lengths[SW_MAX_DOTS + 1];
  guint64 starts[SW_MAX_DOTS];
  guint64 ends[SW_MAX_DOTS];
  SwSummary features[SW_N_FEATURES];
  SwVariety variety;
  SwChoice commonest[SW_N_COMMONEST];
  guint n_commonest;

  /* Whether the search could not prove Swipeways' order. */
  gboolean stranger_is_approximate;
  /* For a guesser who knows this very data, and tries its commonest patterns first. */
  SwCurve informed;
  /* For one who follows Swipeways' order, and how many that finds within SW_TESTED_TRIES. */
  SwCurve stranger;
  guint64 n_guessed;
  /* For one who learnt from a training set. Without one, it has no points. */
  SwCurve trained;

  /* With groups: the size of the smallest that has any people, and the variety at that size. */
  guint64 equal_size;
  guint n_samples;
  SwVariety equal_variety;
  /* (nullable): the name of the first group with any people, if this one comes after it. */
  const char *tested_against;
  SwTest guessed_test;
  SwTest dots_test;

  /* (nullable): borrowed from the analysis, if the data set has attempts. */
  const SwRecollection *recollection;
} SwStudy;

/* A data set, with all that its groups are measured against. Immutable. */
typedef struct SwAnalysis SwAnalysis;

/* Borrows `set`. `training` (nullable) has one group, on the same grid. With attempts, this is
 * where the time goes. Returns: (transfer full): NULL when cancelled. */
SwAnalysis *sw_analysis_new (const SwDataSet *set, const SwDataSet *training,
                             const SwMonitor *monitor, GError **error);
void sw_analysis_free (SwAnalysis *analysis);

/* Returns: (transfer none) */
const SwDataSet *sw_analysis_get_data_set (const SwAnalysis *analysis);
/* Fails only when cancelled. */
gboolean sw_analysis_measure (const SwAnalysis *analysis, guint group, const SwMonitor *monitor,
                              SwStudy *study, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwAnalysis, sw_analysis_free)
