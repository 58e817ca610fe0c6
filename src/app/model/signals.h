/* The forms that most signals and properties in the app take. */
#pragma once

#include <glib-object.h>

/* For properties whose setters notify, and only when the value changes. */
#define SW_PARAM_READABLE (G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)
#define SW_PARAM_READWRITE (SW_PARAM_READABLE | G_PARAM_WRITABLE)

/* Declares a signal with no arguments and no result. */
#define sw_signal_new(klass, name)                                                                 \
  g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,           \
                G_TYPE_NONE, 0)

/* Likewise, with one argument of that type. */
#define sw_signal_new_with(klass, name, type)                                                      \
  g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,           \
                G_TYPE_NONE, 1, type)

/* Calls `method (self, …)` on each emission, for as long as `self` lives. */
#define sw_signal_follow(source, name, method, self)                                               \
  g_signal_connect_object (source, name, G_CALLBACK (method), self, G_CONNECT_SWAPPED)

/* For g_signal_connect_data(), when the data is one block from g_malloc(). */
static inline void
sw_closure_free_data (gpointer data, GClosure *closure)
{
  g_free (data);
}
