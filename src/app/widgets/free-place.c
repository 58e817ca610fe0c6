/* Each control and label on show is an obstacle. A place costs, for each obstacle, the share of it
 * that would be hidden times its weight. Places on a coarse lattice are tried from the top down,
 * and the first of the cheapest wins. So a notice lies in an empty margin if there is one, and
 * otherwise over the edge of something large, never over a small button. */
#include "app/widgets/free-place.h"

enum {
  /* Where people aim: all of a button, and a square this size in the middle of other controls. */
  TARGET_SIZE = 24,
  TARGET_WEIGHT = 100,
  CONTROL_WEIGHT = 1,
  TEXT_WEIGHT = 4,
  ROW_STEP = 6,
  N_COLUMNS = 9,
};

/* Touching an obstacle at all counts as hiding this much of it. */
static const double least_share = 0.05;
/* A gain smaller than this is not worth making the box jump. */
static const double clear_gain = 0.5;

typedef struct {
  graphene_rect_t bounds;
  double weight;
} Obstacle;

static void
add_obstacle (GArray *obstacles, const graphene_rect_t *bounds, const graphene_rect_t *clip,
              double weight)
{
  Obstacle obstacle = { .weight = weight };

  if (graphene_rect_intersection (bounds, clip, &obstacle.bounds))
    g_array_append_val (obstacles, obstacle);
}

/* A label is often given more width than its text fills. */
static graphene_rect_t
get_text_bounds (GtkLabel *label, graphene_rect_t bounds)
{
  PangoRectangle text;
  int x;

  gtk_label_get_layout_offsets (label, &x, NULL);
  pango_layout_get_pixel_extents (gtk_label_get_layout (label), NULL, &text);
  bounds.origin.x += (float) (x + text.x);
  bounds.size.width = (float) text.width;
  return bounds;
}

/* Returns whether `widget` is a control or holds one. Only the innermost controls count. */
static gboolean
collect_obstacles (GtkWidget *widget, GtkWidget *page, graphene_rect_t clip, GArray *obstacles)
{
  gboolean holds_control = FALSE;
  graphene_rect_t bounds;

  if (!gtk_widget_get_mapped (widget) || GTK_IS_NATIVE (widget) ||
      !gtk_widget_is_sensitive (widget) || !gtk_widget_compute_bounds (widget, page, &bounds))
    return FALSE;
  if (gtk_widget_get_overflow (widget) == GTK_OVERFLOW_HIDDEN &&
      !graphene_rect_intersection (&bounds, &clip, &clip))
    return FALSE;
  if (GTK_IS_LABEL (widget)) {
    bounds = get_text_bounds (GTK_LABEL (widget), bounds);
    add_obstacle (obstacles, &bounds, &clip, TEXT_WEIGHT);
    return FALSE;
  }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    holds_control |= collect_obstacles (child, page, clip, obstacles);
  if (holds_control || !gtk_widget_get_focusable (widget) || GTK_IS_SCROLLED_WINDOW (widget))
    return holds_control;

  add_obstacle (obstacles, &bounds, &clip, CONTROL_WEIGHT);
  if (!GTK_IS_BUTTON (widget))
    graphene_rect_inset (&bounds, MAX (bounds.size.width - TARGET_SIZE, 0) / 2,
                         MAX (bounds.size.height - TARGET_SIZE, 0) / 2);
  add_obstacle (obstacles, &bounds, &clip, TARGET_WEIGHT);
  return TRUE;
}

static double
get_cost (const GArray *obstacles, const GdkRectangle *box)
{
  const graphene_rect_t cover = GRAPHENE_RECT_INIT (box->x, box->y, box->width, box->height);
  double cost = 0;

  for (guint i = 0; i < obstacles->len; i++) {
    const Obstacle *obstacle = &g_array_index (obstacles, Obstacle, i);
    graphene_rect_t hidden;

    if (graphene_rect_intersection (&obstacle->bounds, &cover, &hidden))
      cost += obstacle->weight *
              MAX (graphene_rect_get_area (&hidden) / graphene_rect_get_area (&obstacle->bounds),
                   least_share);
  }
  return cost;
}

void
sw_find_free_place (GtkWidget *page, int margin, const GdkRectangle *last, GdkRectangle *box)
{
  const int width = gtk_widget_get_width (page);
  const int height = gtk_widget_get_height (page);
  const int last_x = MAX (width - margin - box->width, margin);
  const int last_y = MAX (height - margin - box->height, margin);
  g_autoptr (GArray) obstacles = g_array_new (FALSE, FALSE, sizeof (Obstacle));
  GdkRectangle candidate = *box;
  double least_cost = G_MAXDOUBLE;

  collect_obstacles (page, page, GRAPHENE_RECT_INIT (0, 0, width, height), obstacles);
  for (candidate.y = margin; candidate.y <= last_y && least_cost > 0; candidate.y += ROW_STEP) {
    /* From the middle outwards. */
    for (int i = 0; i < N_COLUMNS; i++) {
      const int column = N_COLUMNS / 2 + (i % 2 == 0 ? i / 2 : -(i + 1) / 2);

      candidate.x = margin + (last_x - margin) * column / (N_COLUMNS - 1);
      const double cost = get_cost (obstacles, &candidate);
      if (cost < least_cost) {
        least_cost = cost;
        *box = candidate;
      }
    }
  }

  if (last != NULL && last->x <= last_x && last->y <= last_y &&
      get_cost (obstacles, last) < least_cost + clear_gain)
    *box = *last;
}
