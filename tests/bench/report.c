#include "report.h"

double
now_ms (void)
{
  return (double) g_get_monotonic_time () / 1000;
}

static int
compare (gconstpointer first, gconstpointer second)
{
  return (*(const double *) first > *(const double *) second) -
         (*(const double *) first < *(const double *) second);
}

double
percentile (GArray *samples, double share)
{
  g_array_sort (samples, compare);
  return g_array_index (samples, double, (guint) (share * (samples->len - 1)));
}

void
report (const char *measure, double value, const char *unit)
{
  g_print ("%-68s %10.2f %s\n", measure, value, unit);
}
