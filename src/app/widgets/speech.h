/* Mends what GTK 4.8 tells a screen reader of its own widgets, in every window. */
#pragma once

/* Call it once, after GTK has started. It does nothing on a GTK that needs no mending. */
void sw_mend_speech (void);
