/* Linked into the soak's copy of Retrace. On SIGUSR1 it logs the bytes that are allocated, which
 * the size of the process would blur with what the allocator keeps for later. On SIGUSR2 it
 * discards the drafts, which are kept on purpose and without a limit. */
#include "app/window-private.h"

#include <glib-unix.h>
#include <malloc.h>

#ifdef __SANITIZE_ADDRESS__
size_t __sanitizer_get_current_allocated_bytes (void);
#endif

static gboolean
weigh (gpointer unused)
{
#ifdef __SANITIZE_ADDRESS__
  size_t n_bytes = __sanitizer_get_current_allocated_bytes ();
#else
  size_t n_bytes = mallinfo2 ().uordblks + mallinfo2 ().hblkhd;
#endif

  g_printerr ("allocated: %zu\n", n_bytes);
  return G_SOURCE_CONTINUE;
}

static gboolean
discard_drafts (gpointer unused)
{
  RtWindow *window =
      gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ()))->data;

  for (RtDocument *draft;
       (draft = g_list_model_get_item (rt_session_get_drafts (window->session), 0)) != NULL;
       g_object_unref (draft))
    rt_session_discard (window->session, draft);
  return G_SOURCE_CONTINUE;
}

__attribute__ ((constructor)) static void
set_up_scales (void)
{
  g_unix_signal_add (SIGUSR1, weigh, NULL);
  g_unix_signal_add (SIGUSR2, discard_drafts, NULL);
}
