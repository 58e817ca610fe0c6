#include "phrases/phone-advice.h"

#include <glib/gi18n.h>

typedef struct {
  /* The one kind that it is for, or SW_PHONE_NOT_SAID if it is for all. */
  SwPhoneKind kind;
  const char *title;
  const char *text;
} Row;

static const Row other_ways[] = {
  { SW_PHONE_NOT_SAID, N_ ("Your fingerprint or face may still work"),
    N_ ("If so, unlock the phone now and back it up. They stop working after five wrong tries, after a restart, and after 72 hours without the pattern.") },
  { SW_PHONE_SAMSUNG, N_ ("A Samsung phone may take your previous pattern"),
    N_ ("From One UI 6.1, it accepts the previous pattern for 72 hours after a change. It offers this after five wrong tries, and allows three attempts. The 72 hours can run out while you are guessing, so if you changed the pattern lately, do this first.") },
  { SW_PHONE_MANAGED, N_ ("Your work or school may be able to unlock it"),
    N_ ("If the phone came from them, ask its administrator before you try again. They may be able to reset the lock.") },
  { SW_PHONE_NOT_SAID, N_ ("Someone else may know it"),
    N_ ("Ask anyone who has used the phone. Think too of the pattern on a tablet, or on your last phone.") },
  { SW_PHONE_NOT_SAID, N_ ("Your data may be somewhere else"),
    N_ ("Photos, contacts and messages may be backed up to your account. Look from another device to see what you would lose.") },
  { SW_PHONE_NOT_SAID, N_ ("A factory reset is the last resort"),
    N_ ("It removes the pattern, and erases everything on the phone for good. Afterwards the phone asks for its owner’s account, so make sure first that you can sign in to that.") },
};

static const Row cautions[] = {
  { SW_PHONE_NOT_SAID, N_ ("Many phones allow only 20 tries"),
    N_ ("That limit came with Android 16 QPR2, and a maker can leave it off. An older phone has no limit, but its waits reach hours, and then a day. The same wrong pattern usually counts again.") },
  { SW_PHONE_NOT_SAID, N_ ("Don’t restart the phone"),
    N_ ("That gives no tries back, and starts the current wait again.") },
};

static const char *const erase_warnings[] = {
  [SW_PHONE_NOT_SAID] = N_ (
      "A Samsung can reportedly be set to do so at 10, 15 or 20 wrong tries, and a phone from work or school at any count. Stop if the screen counts down the attempts left."),
  [SW_PHONE_SAMSUNG] = N_ (
      "A Samsung can reportedly be set to do so at 10, 15 or 20 wrong tries, most often 15, and you can’t check while it is locked. Stop if the screen counts down the attempts left."),
  [SW_PHONE_MANAGED] = N_ (
      "A phone from work or school can do so at any count, so ask its administrator first. Stop if the screen counts down the attempts left."),
  [SW_PHONE_OTHER] = N_ ("Stop if the screen counts down the attempts left."),
};

SwAdvice
sw_advise_stopping (void)
{
  return (SwAdvice){
    _ ("Stop trying on the phone"),
    _ ("If your fingerprint or face still works, unlock it now and back it up. Five wrong tries, or a restart, turn those off."),
  };
}

SwAdvice
sw_warn_of_erasing (SwPhoneKind kind)
{
  g_return_val_if_fail (kind < G_N_ELEMENTS (erase_warnings), (SwAdvice){ 0 });

  return (SwAdvice){ _ ("Some phones erase themselves"), _ (erase_warnings[kind]) };
}

static GArray *
list_for_kind (SwPhoneKind kind, const Row *rows, gsize n_rows)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (SwAdvice));

  for (gsize i = 0; i < n_rows; i++) {
    const SwAdvice advice = { _ (rows[i].title), _ (rows[i].text) };

    if (kind == SW_PHONE_NOT_SAID || rows[i].kind == SW_PHONE_NOT_SAID || rows[i].kind == kind)
      g_array_append_val (list, advice);
  }
  return list;
}

GArray *
sw_list_other_ways_in (SwPhoneKind kind)
{
  return list_for_kind (kind, other_ways, G_N_ELEMENTS (other_ways));
}

GArray *
sw_list_cautions (SwPhoneKind kind)
{
  const SwAdvice warning = sw_warn_of_erasing (kind);

  return g_array_prepend_val (list_for_kind (kind, cautions, G_N_ELEMENTS (cautions)), warning);
}

char *
sw_advice_to_paragraph (SwAdvice advice)
{
  /* Translators: a title, which gains a full stop, and the sentences under it. */
  return g_strdup_printf (C_ ("title and text", "%s. %s"), advice.title, advice.text);
}
