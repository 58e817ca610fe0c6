#include "cli/study-report.h"

#include "phrases/json.h"

#include <math.h>

enum {
  JSON_DECIMALS = 6,
};

/* A number as the key of a value. */
typedef struct {
  char text[16];
} Key;

static Key
to_key (guint number)
{
  Key key;

  g_snprintf (key.text, sizeof key.text, "%u", number);
  return key;
}

static void
write_decimal (GString *json, const char *key, double number)
{
  sw_json_decimal (json, key, number, JSON_DECIMALS);
}

static void
write_lengths (GString *json, const SwStudy *study)
{
  sw_json_begin_object (json, "lengths");
  for (guint length = 0; length <= study->grid->n_dots; length++)
    if (study->lengths[length] > 0)
      sw_json_integer (json, to_key (length).text, study->lengths[length]);
  sw_json_end_object (json);
}

static void
write_dots (GString *json, const char *key, const SwGrid *grid, const guint64 *counts)
{
  sw_json_begin_array (json, key);
  for (guint dot = 0; dot < grid->n_dots; dot++)
    sw_json_integer (json, NULL, counts[dot]);
  sw_json_end_array (json);
}

static void
write_commonest (GString *json, const SwStudy *study, SwNaming naming)
{
  sw_json_begin_array (json, "commonest");
  for (guint i = 0; i < study->n_commonest; i++) {
    sw_json_begin_object (json, NULL);
    sw_json_pattern (json, "pattern", &study->commonest[i].pattern, naming);
    sw_json_integer (json, "count", study->commonest[i].count);
    sw_json_end_object (json);
  }
  sw_json_end_array (json);
}

static void
write_features (GString *json, const SwStudy *study)
{
  static const char *const names[SW_N_FEATURES] = {
    [SW_FEATURE_DOTS] = "dots",           [SW_FEATURE_STROKE_LENGTH] = "stroke_length",
    [SW_FEATURE_CROSSINGS] = "crossings", [SW_FEATURE_KNIGHT_MOVES] = "knight_moves",
    [SW_FEATURE_JUMPS] = "jumps",
  };
  static const char *const keys[] = { "means", "deviations", "medians" };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++) {
    sw_json_begin_object (json, keys[i]);
    for (SwFeature feature = 0; feature < SW_N_FEATURES; feature++) {
      const SwSummary *summary = &study->features[feature];
      const double figures[] = { summary->mean, summary->deviation, summary->median };

      write_decimal (json, names[feature], figures[i]);
    }
    sw_json_end_object (json);
  }
}

static void
write_variety (GString *json, const SwVariety *variety)
{
  sw_json_begin_object (json, "success");
  for (guint i = 0; i < SW_N_REPORTED_TRIES; i++)
    write_decimal (json, to_key (sw_reported_tries[i]).text, variety->success[i]);
  sw_json_end_object (json);

  sw_json_begin_object (json, "entropy");
  for (guint i = 0; i < SW_N_ALPHAS; i++) {
    char key[G_ASCII_DTOSTR_BUF_SIZE];

    write_decimal (json, g_ascii_formatd (key, sizeof key, "%g", sw_alpha_percents[i] / 100.0),
                   variety->entropy[i]);
  }
  sw_json_end_object (json);
}

typedef void (*WriteCurveFunc) (GString *json, const char *key, const SwCurve *curve);

static void
write_reported_shares (GString *json, const char *key, const SwCurve *curve)
{
  sw_json_begin_object (json, key);
  for (guint i = 0; i < SW_N_REPORTED_TRIES; i++)
    write_decimal (json, to_key (sw_reported_tries[i]).text,
                   sw_curve_get_share (curve, sw_reported_tries[i]));
  sw_json_end_object (json);
}

static void
write_all_shares (GString *json, const char *key, const SwCurve *curve)
{
  sw_json_begin_array (json, key);
  for (guint point = 0; point < curve->n_points; point++)
    write_decimal (json, NULL, curve->shares[point]);
  sw_json_end_array (json);
}

static void
write_guessers (GString *json, const SwStudy *study, WriteCurveFunc write)
{
  static const char *const keys[][3] = { { "guessed", "guessed_low", "guessed_high" },
                                         { "trained", "trained_low", "trained_high" } };
  const SwCurve *curves[] = { &study->stranger, &study->trained };

  for (guint i = 0; i < (study->trained.n_points > 0 ? 2 : 1); i++) {
    SwCurve low = *curves[i];
    SwCurve high = low;

    for (guint point = 0; point < low.n_points; point++) {
      const SwInterval interval = sw_find_wilson_interval (low.shares[point], study->n_people);

      low.shares[point] = interval.low;
      high.shares[point] = interval.high;
    }
    write (json, keys[i][0], curves[i]);
    write (json, keys[i][1], &low);
    write (json, keys[i][2], &high);
  }
}

static void
write_curves (GString *json, const SwStudy *study)
{
  SwCurve informed = study->informed;

  informed.n_points = study->stranger.n_points;
  sw_json_begin_object (json, "curve");
  sw_json_begin_array (json, "tries");
  for (guint point = 0; point < informed.n_points; point++)
    sw_json_integer (json, NULL, sw_curve_get_tries (point));
  sw_json_end_array (json);
  write_all_shares (json, "success", &informed);
  write_guessers (json, study, write_all_shares);
  sw_json_end_object (json);
}

static void
write_p (GString *json, const char *key, SwTest test)
{
  if (isnan (test.p))
    sw_json_string (json, key, NULL);
  else
    sw_json_chance (json, key, test.p);
}

static void
write_comparisons (GString *json, const SwStudy *study)
{
  sw_json_begin_object (json, "equal_size");
  sw_json_integer (json, "patterns", study->equal_size);
  sw_json_integer (json, "samples", study->n_samples);
  write_variety (json, &study->equal_variety);
  sw_json_end_object (json);
  if (study->tested_against == NULL)
    return;

  sw_json_begin_object (json, "versus_first");
  write_p (json, "guessed", study->guessed_test);
  write_p (json, "dots", study->dots_test);
  sw_json_end_object (json);
}

static void
write_recall (GString *json, const SwRecollection *recall)
{
  sw_json_begin_object (json, "recall");
  sw_json_integer (json, "people", recall->n_people);
  write_decimal (json, "first", sw_divide (recall->n_right_at_first, recall->n_people));
  write_decimal (json, "any", sw_divide (recall->n_right_at_any, recall->n_people));
  sw_json_integer (json, "wrong", recall->n_with_wrong_attempt);

  sw_json_begin_object (json, "slips");
  for (SwDifference slip = 0; slip < SW_N_DIFFERENCES; slip++)
    if (recall->slips[slip] > 0)
      sw_json_integer (json, sw_difference_get_id (slip), recall->slips[slip]);
  sw_json_end_object (json);

  sw_json_begin_object (json, "recovered");
  for (guint i = 0; i < SW_N_RECOVERY_LIMITS; i++)
    write_decimal (json, to_key (sw_recovery_limits[i]).text,
                   sw_divide (recall->n_recovered[i], recall->n_with_wrong_attempt));
  sw_json_end_object (json);
  sw_json_end_object (json);
}

void
sw_print_study_json (const SwTask *task, const SwStudy *study)
{
  GString *json = task->line;

  sw_json_begin_object (json, NULL);
  if (study->group_name != NULL)
    sw_json_string (json, "group", study->group_name);
  sw_json_integer (json, "patterns", study->n_people);
  sw_json_integer (json, "distinct", study->n_distinct);
  sw_json_integer (json, "skipped", study->n_skipped);
  write_lengths (json, study);
  write_dots (json, "starts", study->grid, study->starts);
  write_dots (json, "ends", study->grid, study->ends);
  write_commonest (json, study, task->naming);
  write_features (json, study);
  write_variety (json, &study->variety);
  write_guessers (json, study, write_reported_shares);
  write_curves (json, study);
  if (study->group_name != NULL)
    write_comparisons (json, study);
  if (study->recollection != NULL)
    write_recall (json, study->recollection);
  if (study->stranger_is_approximate)
    sw_json_string (json, "order", "approximate");
  sw_json_end_object (json);
  sw_console_print_line (json);
}
