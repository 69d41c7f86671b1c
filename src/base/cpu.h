/* Chooses between the AVX2 and the portable kernels at run time. */
#pragma once

#include <glib.h>

#ifdef __x86_64__
#define RT_HAVE_AVX2 1
#define RT_TARGET_AVX2 __attribute__ ((target ("avx2,bmi,bmi2,popcnt")))
#endif

/* FALSE on any processor if RETRACE_PORTABLE is set, so that both paths can be tested on one. */
gboolean rt_cpu_has_avx2 (void);
