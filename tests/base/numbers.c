#include "base/numbers.h"

#include "support.h"

static void
assert_text (char *actual, const char *expected)
{
  g_assert_cmpstr (actual, ==, expected);
  g_free (actual);
}

static void
test_counts (void)
{
  assert_text (rt_format_plain (0), "0");
  assert_text (rt_format_plain ((RtCount) 1 << 100), "1267650600228229401496703205376");
  assert_text (rt_format_count (999), "999");
  assert_text (rt_format_count (1141190303), "1,141,190,303");
  assert_text (rt_ungroup_digits (" 1,141,190,303 "), "1141190303");
  assert_text (rt_ungroup_digits ("1,5"), "1,5");
  assert_text (rt_ungroup_digits (""), "");
  assert_text (rt_format_short (1234567), "1.2M");
  assert_text (rt_format_roughly (1234567), "1.2 million");
}

static void
test_times (void)
{
  assert_text (rt_format_duration (3 * 3600.0), "3 hours");
  assert_text (rt_format_time_left (0.25, 100), "5 minutes left");
}

TEST_MAIN ({ "/numbers/counts", test_counts }, { "/numbers/times", test_times })
