/* A WebM video, through GStreamer's launcher, so that Retrace runs where GStreamer is missing. */
#include "export/writers.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <sys/socket.h>
#include <unistd.h>

#define LAUNCHER "gst-launch-1.0"
#define VIDEO_FD 3

gboolean
rt_can_write_webm (void)
{
  g_autofree char *path = g_find_program_in_path (LAUNCHER);

  return path != NULL;
}

/* Takes `frames_fd`. The command holds only our own words and numbers. */
static GSubprocess *
launch (int frames_fd, int video_fd, int width, int height, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autofree char *command = g_strdup_printf (
      LAUNCHER
      " -q fdsrc blocksize=1048576 ! rawvideoparse format=%s width=%d height=%d framerate=%d/1 "
      "! videoconvert ! vp8enc deadline=1 cpu-used=4 end-usage=cq cq-level=6 "
      "target-bitrate=8000000 ! webmmux ! fdsink fd=%d",
      G_BYTE_ORDER == G_LITTLE_ENDIAN ? "bgrx" : "xrgb", width, height, RT_FRAMES_PER_SECOND,
      VIDEO_FD);
  g_auto (GStrv) words = g_strsplit (command, " ", -1);

  g_subprocess_launcher_take_stdin_fd (launcher, frames_fd);
  g_subprocess_launcher_take_fd (launcher, dup (video_fd), VIDEO_FD);
  return g_subprocess_launcher_spawnv (launcher, (const char *const *) words, error);
}

/* Through a socket, because writing to a pipe whose reader has died would kill this process. */
static gboolean
send_all (int fd, const guint8 *bytes, gsize length)
{
  for (gsize done = 0; done < length;) {
    gssize n_sent = send (fd, bytes + done, length - done, MSG_NOSIGNAL);

    if (n_sent < 0 && errno != EINTR)
      return FALSE;
    done += MAX (0, n_sent);
  }
  return TRUE;
}

static void
send_frames (int fd, RtPages *pages, int width, int height, const RtWork *work)
{
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (RtCanvas) canvas = rt_canvas_new ();
  int n_frames = pages->n_pages + RT_HOLD_SECONDS * RT_FRAMES_PER_SECOND;

  for (int frame = 0; frame < n_frames && !rt_work_is_cancelled (work); frame++) {
    if (frame < pages->n_pages)
      rt_pages_paint (pages, canvas, cr, frame, width, work);
    cairo_surface_flush (image);
    if (!send_all (fd, cairo_image_surface_get_data (image),
                   (gsize) cairo_image_surface_get_stride (image) * height))
      return;
    rt_work_report (work, (frame + 1.0) / n_frames);
  }
}

/* The encoder would stall once the pipe is full, so all of it is read as it comes. Returns the
 * first line that reports an error, or else the first of all. */
static gpointer
read_complaint (gpointer pipe)
{
  g_autoptr (GDataInputStream) lines = g_data_input_stream_new (pipe);
  char *complaint = g_strdup ("");

  for (char *line; (line = g_data_input_stream_read_line (lines, NULL, NULL, NULL)) != NULL;
       g_free (line)) {
    if (*complaint == '\0' ||
        (g_str_has_prefix (line, "ERROR") && !g_str_has_prefix (complaint, "ERROR"))) {
      g_free (complaint);
      complaint = g_utf8_make_valid (line, -1);
    }
  }
  return complaint;
}

static gboolean
encode (GSubprocess *encoder, int frames_fd, RtPages *pages, int width, int height,
        const RtWork *work, GError **error)
{
  GThread *reader =
      g_thread_new ("encoder", read_complaint, g_subprocess_get_stderr_pipe (encoder));

  send_frames (frames_fd, pages, width, height, work);
  close (frames_fd);

  gboolean has_ended = g_subprocess_wait (encoder, work != NULL ? work->cancellable : NULL, error);

  if (!has_ended)
    g_subprocess_force_exit (encoder);

  g_autofree char *complaint = g_thread_join (reader);

  return has_ended && (g_subprocess_get_successful (encoder) ||
                       rt_fail (error, RT_ERROR_INVALID, _ ("GStreamer failed: %s"), complaint));
}

gboolean
rt_write_webm (RtPages *pages, RtOutput *output, const RtWork *work, GError **error)
{
  int width = rt_pages_get_pixel_width (pages);
  int height = (rt_pages_get_height_for (pages, width) + 1) / 2 * 2;
  int ends[2];

  if (!rt_can_write_webm ())
    return rt_fail (
        error, RT_ERROR_INVALID,
        _ ("WebM needs GStreamer’s tools with its base and good plug-ins. A GIF does not"));
  if (socketpair (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
    return rt_fail (error, RT_ERROR_INVALID, _ ("GStreamer failed: %s"), g_strerror (errno));

  g_autoptr (GSubprocess) encoder =
      launch (ends[1], rt_output_get_fd (output), width, height, error);

  if (encoder != NULL)
    return encode (encoder, ends[0], pages, width, height, work, error);
  close (ends[0]);
  return FALSE;
}
