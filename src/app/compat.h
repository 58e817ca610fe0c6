/* Everything that is done differently on old and new GTK and libadwaita. */
#pragma once

#include <adwaita.h>

/* Has a screen reader say this, if `widget` is on show. */
void sw_compat_announce (GtkWidget *widget, const char *message);
/* GTK 4.8 never frees a popover that is open when its window goes. */
void sw_compat_close_popover (GtkRoot *root);
/* Names the cell itself, where GTK can; before that, only its child has a name. */
void sw_compat_label_list_item (GtkListItem *item, const char *label);

/* Either type emits "response" with the id of one, and frees itself once closed. */
#if ADW_CHECK_VERSION(1, 5, 0)
typedef AdwAlertDialog SwAlert;
#else
typedef AdwMessageDialog SwAlert;
#endif

/* Its texts are plain, not markup. It starts with one response, "close", for Escape too.
 * `content` (nullable) (transfer floating). Returns: (transfer none) */
SwAlert *sw_compat_alert_new (const char *heading, const char *body, GtkWidget *content,
                              const char *close_label);
/* A suggested response is also the default. */
void sw_compat_alert_add_response (SwAlert *alert, const char *id, const char *label,
                                   AdwResponseAppearance appearance);
void sw_compat_alert_present (SwAlert *alert, GtkWidget *parent);
void sw_compat_alert_close (SwAlert *alert);

/* Takes the same properties as AdwAboutDialog. */
G_GNUC_NULL_TERMINATED void sw_compat_show_about (GtkWindow *parent, const char *first_property,
                                                  ...);

typedef struct {
  const char *title;
  /* NULL to open a file. Choosers remember names, so it must not hold a pattern. */
  const char *name_to_save;
  /* (nullable) (element-type GtkFileFilter) */
  GListModel *filters;
} SwFileRequest;

/* `file` is NULL if the user gave up, or if the chooser failed, which they have then been told. */
typedef void (*SwFileChosenFunc) (GObject *owner, GFile *file);

/* Calls `chosen` later, unless `owner` has gone by then. */
void sw_compat_choose_file (GtkWindow *parent, const SwFileRequest *request,
                            SwFileChosenFunc chosen, GObject *owner);
