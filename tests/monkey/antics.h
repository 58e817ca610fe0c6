/* What the monkey does: quick and careless input, chosen at random from what is on the screen. */
#pragma once

#include <glib.h>

/* Whether the window is open, with nothing over it that leads out of the app: a file chooser could
 * write anywhere, and About has links. Antics are for such times alone. */
gboolean sw_monkey_is_at_home (void);
/* Sends one burst of real input to the top window, without waiting for all of it to be handled.
 * It is logged as a test message. */
void sw_antic_perform (GRand *rand);
