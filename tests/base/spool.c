#include "base/spool.h"

#include "support.h"

#include <errno.h>

#define MB ((gsize) 1 << 20)

static void
test_refusal (void)
{
  g_autofree char *folder = scratch_path ("later");
  g_autoptr (GError) error = NULL;
  RtSpool spool = { 0 };

  g_setenv ("TMPDIR", folder, TRUE);
  memcpy (rt_spool_extend (&spool, MB, 100 * MB, NULL), "kept", sizeof "kept");
  g_assert_null (rt_spool_extend (&spool, 10 * MB, 100 * MB, &error));
  assert_contains (error->message, folder);
  assert_contains (error->message, g_strerror (ENOENT));

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (rt_spool_extend (&spool, 10 * MB, 100 * MB, NULL) == spool.data + MB);
  g_assert_cmpstr ((char *) spool.data, ==, "kept");
  g_assert_null (rt_spool_extend (&spool, 90 * MB, 100 * MB, NULL));
  rt_spool_clear (&spool);
}

TEST_MAIN ({ "/spool/a-refusal-names-the-folder-and-the-cause", test_refusal })
