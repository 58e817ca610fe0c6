/* Fits the weights of the 3×3 model, and prints them as data/weights.inc. */
#include "fitting/fit.h"

#include <stdio.h>
#include <stdlib.h>

/* One line of the file: the weights whose indexes differ only in the last place. */
static void
print_row (const char *indexes, const double *weights, guint n_weights)
{
  printf ("%s = {", indexes);
  for (guint i = 0; i < n_weights; i++)
    if (weights[i] == 0)
      printf (" 0,");
    else
      printf (" %.4f,", weights[i]);
  printf (" },\n");
}

static void
print_weights (const SwFeatures *weights)
{
  char indexes[32];

  printf (
      "/* The weights of the 3×3 model: an initialiser for the SwFeatures of src/core.\n"
      " * src/fitting made this file from habits.inc; docs/likelihood.md has the command. */\n\n");
  print_row (".first_dot", weights->first_dot, SW_COUNTED_DOTS);
  print_row (".last_dot", weights->last_dot, SW_COUNTED_DOTS);
  print_row (".length", weights->length, SW_COUNTED_DOTS + 1);
  print_row (".turns", weights->turns, SW_N_TURNS);
  for (guint down = 0; down < SW_COUNTED_MOVE_SIZES; down++) {
    g_snprintf (indexes, sizeof indexes, ".moves[%u]", down);
    print_row (indexes, weights->moves[down], SW_COUNTED_MOVE_SIZES);
  }
  for (guint first = 0; first < SW_COUNTED_DOTS; first++) {
    g_snprintf (indexes, sizeof indexes, ".first_move[%u]", first);
    print_row (indexes, weights->first_move[first], SW_COUNTED_DOTS);
  }
  for (guint first = 0; first < SW_COUNTED_DOTS; first++)
    SW_FOR_EACH_DOT (second, sw_grid_all_dots (sw_grid_get_default ()) & ~sw_dot_set_of (first)) {
      g_snprintf (indexes, sizeof indexes, ".triples[%u][%u]", first, (guint) second);
      print_row (indexes, weights->triples[first][second], SW_COUNTED_DOTS);
    }
}

int
main (void)
{
  SwFeatures weights;

  if (!sw_fit_weights (&weights)) {
    g_printerr ("The fit did not converge.\n");
    return EXIT_FAILURE;
  }

  print_weights (&weights);
  return fflush (stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
