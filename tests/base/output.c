#include "base/output.h"

#include "support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define NOBODY 65534

static gboolean
write_text (const char *path, const char *text, GError **error)
{
  g_autoptr (RtOutput) output = rt_output_open (path, error);

  if (output != NULL)
    rt_output_write (output, text, strlen (text));
  return output != NULL && rt_output_commit (output, error);
}

static char *
new_old_file (void)
{
  char *path = scratch_path ("file");

  g_assert_true (g_file_set_contents (path, "old", -1, NULL));
  return path;
}

static void
assert_alone_with (const char *path, const char *expected)
{
  g_autofree char *text = read_file (path);
  g_autoptr (GDir) folder = g_dir_open (scratch_folder (), 0, NULL);

  g_assert_cmpstr (text, ==, expected);
  g_assert_cmpstr (g_dir_read_name (folder), ==, "file");
  g_assert_null (g_dir_read_name (folder));
}

/* Returns the wait status of a child that runs `func` in the test's folder. */
static int
run_in_child (gboolean (*func) (void))
{
  pid_t child = fork ();
  int status = 0;

  if (child == 0)
    _exit (chdir (scratch_folder ()) == 0 && func () ? 0 : 1);
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  return status;
}

static gboolean
fails_with (const char *cause)
{
  g_autoptr (GError) error = NULL;

  return !write_text ("file", "something new and long", &error) &&
         strstr (error->message, cause) != NULL;
}

static gboolean
write_past_the_room (void)
{
  return signal (SIGXFSZ, SIG_IGN) != SIG_ERR &&
         setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 8, 8 }) == 0 && fails_with ("too large");
}

static gboolean
write_without_rights (void)
{
  return (getuid () != 0 || setuid (NOBODY) == 0) && fails_with ("Permission denied");
}

static gboolean
die_in_mid_save (void)
{
  RtOutput *output = rt_output_open ("file", NULL);

  return rt_output_write (output, "half", 4) && raise (SIGKILL) == 0;
}

static void
test_full_disk (void)
{
  g_autofree char *path = new_old_file ();
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (run_in_child (write_past_the_room), ==, 0);
  assert_alone_with (path, "old");
  g_assert_false (write_text ("/dev/full", "text", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE);
}

static void
test_read_only (void)
{
  static const int modes[][2] = { { 0555, 0666 }, { 0777, 0444 } };
  g_autofree char *path = new_old_file ();

  for (guint i = 0; i < G_N_ELEMENTS (modes); i++) {
    g_assert_no_errno (g_chmod (scratch_folder (), modes[i][0]));
    g_assert_no_errno (g_chmod (path, modes[i][1]));
    g_assert_cmpint (run_in_child (write_without_rights), ==, 0);
    assert_alone_with (path, "old");
  }
}

static void
test_killed (void)
{
  g_autofree char *path = new_old_file ();

  g_assert_cmpint (WTERMSIG (run_in_child (die_in_mid_save)), ==, SIGKILL);
  assert_alone_with (path, "old");
}

static void
test_link_and_mode (void)
{
  g_autofree char *path = new_old_file ();
  g_autofree char *link = scratch_path ("link");
  GStatBuf status;

  g_assert_no_errno (g_chmod (path, 0640));
  g_assert_no_errno (symlink ("file", link));
  g_assert_true (write_text (link, "new", NULL));
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_unlink (link));
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0640);
  assert_alone_with (path, "new");
}

TEST_MAIN ({ "/output/a-full-disk-keeps-the-old-file", test_full_disk },
           { "/output/read-only-keeps-the-old-file", test_read_only },
           { "/output/a-kill-in-mid-save-keeps-the-old-file", test_killed },
           { "/output/keeps-links-and-modes", test_link_and_mode })
