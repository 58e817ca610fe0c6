/* Mends faults of GTK 4.8 in widgets that are not ours, in every window. */
#pragma once

/* Call it once, after GTK has started. It does nothing on a GTK that needs no mending. */
void sw_install_workarounds (void);
