#include "desk.h"

#include <glib/gstdio.h>
#include <utime.h>

static void
on_message (Desk *self, const char *text)
{
  g_string_append_printf (self->told, "%s\n", text);
}

static void
on_failure (Desk *self, const char *heading, const char *body)
{
  g_string_append_printf (self->told, "%s: %s\n", heading, body);
}

static void
on_question (Desk *self, const char *heading, const char *body, const char *label, GClosure *accept)
{
  on_failure (self, heading, body);
  g_clear_pointer (&self->accept, g_closure_unref);
  self->accept = g_closure_ref (accept);
}

static void
on_conflict (Desk *self, RtDocument *document, const char *body)
{
  on_message (self, body);
}

void
desk_switch_to (Desk *self, RtWorkspace *workspace)
{
  RtFeedback *feedback = rt_workspace_get_feedback (workspace);

  self->workspace = workspace;
  g_signal_handlers_disconnect_by_data (feedback, self);
  g_signal_connect_swapped (feedback, "message", G_CALLBACK (on_message), self);
  g_signal_connect_swapped (feedback, "failure", G_CALLBACK (on_failure), self);
  g_signal_connect_swapped (feedback, "question", G_CALLBACK (on_question), self);
  g_signal_connect_swapped (feedback, "conflict", G_CALLBACK (on_conflict), self);
}

void
desk_open_window (Desk *self)
{
  desk_switch_to (self, rt_session_open_workspace (self->session));
}

static Desk *
new_desk (void)
{
  g_autofree char *folder = scratch_path ("retrace");
  Desk *self = g_new0 (Desk, 1);

  self->session = rt_session_new (folder);
  self->told = g_string_new (NULL);
  return self;
}

Desk *
desk_start (void)
{
  Desk *self = new_desk ();

  for (RtWorkspace *workspace; (workspace = rt_session_reopen_workspace (self->session)) != NULL;)
    desk_switch_to (self, workspace);
  if (self->workspace == NULL)
    desk_open_window (self);
  desk_settle (self);
  return self;
}

Desk *
desk_start_with (const char *name)
{
  Desk *self = new_desk ();

  desk_open_window (self);
  desk_open (self, name);
  desk_settle (self);
  return self;
}

void
desk_kill (Desk *self)
{
  while (rt_session_is_busy (self->session))
    g_main_context_iteration (NULL, TRUE);
  g_assert_finalize_object (self->session);
  g_string_free (self->told, TRUE);
  g_clear_pointer (&self->accept, g_closure_unref);
  g_free (self);
}

void
desk_quit (Desk *self)
{
  rt_session_close_workspace (self->session, self->workspace, TRUE);
  desk_kill (self);
}

RtDocument *
desk_get_document (Desk *self)
{
  return rt_workspace_get_document (self->workspace);
}

static gboolean
is_waiting (Desk *self)
{
  RtDocument *document = desk_get_document (self);

  return rt_workspace_is_opening (self->workspace) || rt_document_is_saving (document) ||
         (RT_IS_READ_ONLY_DOCUMENT (document) &&
          rt_read_only_document_is_loading (RT_READ_ONLY_DOCUMENT (document)));
}

void
desk_wait (Desk *self)
{
  while (is_waiting (self))
    g_main_context_iteration (NULL, TRUE);
}

void
desk_settle (Desk *self)
{
  desk_wait (self);
  rt_session_flush (self->session);
  while (rt_session_is_busy (self->session))
    g_main_context_iteration (NULL, TRUE);
}

static GFile *
new_file (const char *name)
{
  return g_file_new_build_filename (scratch_folder (), name, NULL);
}

void
desk_open (Desk *self, const char *name)
{
  g_autoptr (GFile) file = new_file (name);

  rt_workspace_open_file (self->workspace, file);
  desk_wait (self);
}

void
desk_paste (Desk *self, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  rt_workspace_open_text (self->workspace, bytes, NULL);
  desk_wait (self);
}

void
desk_save (Desk *self)
{
  rt_document_save (desk_get_document (self));
  desk_wait (self);
}

void
desk_save_as (Desk *self, const char *name)
{
  g_autoptr (GFile) file = new_file (name);

  rt_document_save_as (desk_get_document (self), file);
  desk_wait (self);
}

void
desk_type (Desk *self, const char *text)
{
  RtDocument *document = desk_get_document (self);

  if (RT_IS_PROGRAM_DOCUMENT (document)) {
    g_autoptr (GBytes) source = g_bytes_new (text, strlen (text));

    rt_program_document_set_source (RT_PROGRAM_DOCUMENT (document), source);
  } else {
    g_autoptr (RtPuzzle) puzzle = parse (text);

    rt_puzzle_document_set (RT_PUZZLE_DOCUMENT (document), puzzle);
  }
}

char *
read_document (RtDocument *document)
{
  g_autoptr (GBytes) content = RT_DOCUMENT_GET_CLASS (document)->dup_content (document);
  GString *text = g_string_new (NULL);

  g_string_append_len (text, g_bytes_get_data (content, NULL), (gssize) g_bytes_get_size (content));
  if (RT_IS_PROGRAM_DOCUMENT (document))
    g_string_append (text, rt_program_document_get_input (RT_PROGRAM_DOCUMENT (document)));
  return g_string_free (text, FALSE);
}

void
assert_shows (Desk *self, const char *text)
{
  g_autofree char *shown = read_document (desk_get_document (self));

  assert_contains (shown, text);
}

guint
desk_count_drafts (Desk *self)
{
  return g_list_model_get_n_items (rt_session_get_drafts (self->session));
}

RtDocument *
desk_find_draft (Desk *self, const char *text)
{
  for (guint i = 0; i < desk_count_drafts (self); i++) {
    g_autoptr (RtDocument) document =
        g_list_model_get_item (rt_session_get_drafts (self->session), i);
    g_autofree char *content = read_document (document);

    if (strstr (content, text) != NULL)
      return document;
  }
  return NULL;
}

char *
read_folder (const char *name)
{
  g_autofree char *path = scratch_path (name);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  GString *all = g_string_new (NULL);

  if (folder == NULL) {
    g_string_free (all, TRUE);
    return read_file (path);
  }
  for (const char *child; (child = g_dir_read_name (folder)) != NULL;) {
    g_autofree char *child_name = g_build_filename (name, child, NULL);
    g_autofree char *text = read_folder (child_name);

    g_string_append (all, text);
  }
  return g_string_free (all, FALSE);
}

void
write_file (const char *name, const char *text)
{
  static time_t time = 1000000;
  g_autofree char *path = scratch_path (name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  /* GLib 2.74 leaves the end of a longer text. */
  g_assert_no_errno (truncate (path, (off_t) strlen (text)));
  time++;
  g_assert_no_errno (g_utime (path, &(struct utimbuf){ time, time }));
}

const RtPosition *
desk_come_to_rest (Desk *self)
{
  RtPlayer *player = rt_workspace_get_player (self->workspace);

  while (rt_player_tick (player, g_get_monotonic_time (), FALSE))
    g_main_context_iteration (NULL, FALSE);
  return rt_player_get_lane (player, 0)->frame->position;
}
