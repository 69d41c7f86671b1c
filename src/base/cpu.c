#include "base/cpu.h"

gboolean
rt_cpu_has_avx2 (void)
{
#ifdef RT_HAVE_AVX2
  static gsize answer; /* 1 for no, 2 for yes */

  if (g_once_init_enter (&answer)) {
    gboolean usable = __builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi2") &&
                      g_getenv ("RETRACE_PORTABLE") == NULL;

    g_once_init_leave (&answer, usable ? 2 : 1);
  }
  return answer == 2;
#else
  return FALSE;
#endif
}
