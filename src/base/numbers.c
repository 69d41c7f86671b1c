#include "base/numbers.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <math.h>

static char *
format_with_separator (RtCount number, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (int place = 0; number > 0 || place == 0; place++, number /= 10) {
    if (place > 0 && place % 3 == 0)
      g_string_prepend (text, separator);
    g_string_prepend_c (text, (char) ('0' + number % 10));
  }
  return g_string_free (text, FALSE);
}

char *
rt_format_plain (RtCount number)
{
  return format_with_separator (number, "");
}

static const char *
get_separator (void)
{
  const char *separator = nl_langinfo (THOUSEP);

  return *separator != '\0' ? separator : ",";
}

char *
rt_format_count (RtCount number)
{
  return format_with_separator (number, get_separator ());
}

char *
rt_ungroup_digits (const char *text)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  g_autoptr (GString) digits = g_string_new (trimmed);

  g_string_replace (digits, get_separator (), "", 0);

  g_autofree char *grouped = rt_format_count (g_ascii_strtoull (digits->str, NULL, 10));

  return g_strdup (g_str_equal (grouped, trimmed) ? digits->str : trimmed);
}

static char *
format_two_figures (double number)
{
  return g_strdup_printf ("%.*f", number < 9.95 && fabs (number - round (number)) >= 0.05, number);
}

char *
rt_format_short (guint64 number)
{
  double scaled = (double) number;
  int thousands = 0;

  if (number < 1000)
    return rt_format_plain (number);
  for (; scaled >= 999.5; thousands++)
    scaled /= 1000;

  g_autofree char *figures = format_two_figures (scaled);

  return g_strdup_printf ("%s%c", figures, " kMBTPE"[thousands]);
}

static char *
format_power_of_ten (double number)
{
  static const char *const superscripts[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  g_autofree char *exponent = g_strdup_printf ("%.0f", round (log10 (fmin (number, G_MAXDOUBLE))));
  GString *text = g_string_new ("10");

  for (const char *digit = exponent; *digit != '\0'; digit++)
    g_string_append (text, superscripts[*digit - '0']);
  return g_string_free (text, FALSE);
}

char *
rt_format_roughly (double number)
{
  static const char *const names[] = { N_ ("%s million"), N_ ("%s billion"), N_ ("%s trillion") };

  if (number >= 1e15)
    return format_power_of_ten (number);

  double unit = number < 100 ? 1 : pow (10, floor (log10 (number)) - 1);
  double rounded = round (number / unit) * unit;

  /* Translators: the powers of ten that your words for "million", "billion" and "trillion" stand
   * for. */
  g_auto (GStrv) powers = g_strsplit (_ ("6 9 12"), " ", G_N_ELEMENTS (names));

  for (int i = (int) g_strv_length (powers) - 1; i >= 0 && rounded < 1e15; i--) {
    double scaled = rounded / pow (10, g_ascii_strtod (powers[i], NULL));
    g_autofree char *figures = format_two_figures (scaled);

    if (scaled >= 1)
      return g_strdup_printf (_ (names[i]), figures);
  }
  return rounded < 1e15 ? rt_format_count ((guint64) rounded) : format_power_of_ten (rounded);
}

char *
rt_format_duration (double seconds)
{
  double minutes = seconds / 60;
  double hours = minutes / 60;
  double days = hours / 24;
  double years = days / 365.25;

  if (seconds < 90)
    return g_strdup_printf (ngettext ("%.0f second", "%.0f seconds", (gulong) ceil (seconds)),
                            ceil (seconds));
  if (minutes < 90)
    return g_strdup_printf (ngettext ("%.0f minute", "%.0f minutes", lround (minutes)),
                            round (minutes));
  if (hours < 48)
    return g_strdup_printf (ngettext ("%.0f hour", "%.0f hours", lround (hours)), round (hours));
  if (years < 2)
    return g_strdup_printf (ngettext ("%.0f day", "%.0f days", lround (days)), round (days));

  g_autofree char *rough = rt_format_roughly (years);

  return g_strdup_printf (ngettext ("%s year", "%s years", lround (fmin (years, 1e6))), rough);
}

char *
rt_format_step (guint64 step, guint64 last)
{
  g_autofree char *step_text = rt_format_count (step);
  g_autofree char *last_text = rt_format_count (last);

  return last > 0 ? g_strdup_printf (_ ("Step %s of %s"), step_text, last_text)
                  : g_strdup_printf (_ ("Step %s"), step_text);
}

char *
rt_format_time_left (double fraction, double seconds)
{
  if (fraction <= 0)
    return g_strdup (_ ("Working…"));

  g_autofree char *duration = rt_format_duration (seconds * (1 - fraction) / fraction);

  return g_strdup_printf (_ ("%s left"), duration);
}

char *
rt_format_clock (guint seconds)
{
  if (seconds < 3600)
    return g_strdup_printf ("%u:%02u", seconds / 60, seconds % 60);
  return g_strdup_printf ("%u:%02u:%02u", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

char *
rt_format_share (guint64 part, double whole)
{
  double percent = 100 * (double) part / fmax (whole, 1);

  if (percent < 0.0001)
    return g_strdup ("< 0.0001%");
  return g_strdup_printf ("%.*f%%", percent >= 10 ? 0 : 1 - (int) floor (log10 (percent)), percent);
}
