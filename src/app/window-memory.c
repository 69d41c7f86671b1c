/* What the window writes into its state, and how it comes back from that. */
#include "app/dialogs/messages.h"
#include "app/window-private.h"
#include "listing/listing.h"
#include "puzzles/registry.h"

#include <glib/gi18n.h>

/* The step changes all the time in play, and is not worth so many writes. */
#define PLAY_INTERVAL_US 5000000

/* Each kind's puzzle waits on a shelf while another kind is on show. */
void
rt_window_shelve (RtWindow *self)
{
  g_autofree char *spec = rt_puzzle_format (rt_window_get_puzzle (self));

  g_key_file_set_string (rt_state_get_keys (self->state), "Shelf", self->kind->name, spec);
}

RtPuzzle *
rt_window_unshelve (RtWindow *self, const RtPuzzleKind *kind)
{
  g_autofree char *spec =
      g_key_file_get_string (rt_state_get_keys (self->state), "Shelf", kind->name, NULL);
  RtPuzzle *puzzle = spec != NULL ? rt_puzzle_parse (spec, NULL) : NULL;

  return puzzle != NULL ? puzzle : rt_puzzle_parse (kind->examples[0].spec, NULL);
}

static void
set_text (RtWindow *self, const char *key, const char *text)
{
  g_key_file_set_string (rt_state_get_keys (self->state), "Window", key, text != NULL ? text : "");
}

static char *
get_text (RtWindow *self, const char *key)
{
  g_autofree char *text =
      g_key_file_get_string (rt_state_get_keys (self->state), "Window", key, NULL);

  return text != NULL && *text != '\0' ? g_steal_pointer (&text) : NULL;
}

static void
set_int (RtWindow *self, const char *key, int value)
{
  g_key_file_set_integer (rt_state_get_keys (self->state), "Window", key, value);
}

static int
get_int (RtWindow *self, const char *key, int min, int max, int fallback)
{
  return rt_state_get_int (self->state, "Window", key, min, max, fallback);
}

static void
remember (RtWindow *self)
{
  /* As URIs, because a path need not be UTF-8. */
  g_autofree char *document_uri =
      self->path != NULL ? g_filename_to_uri (self->path, NULL, NULL) : NULL;
  g_autofree char *collection_uri =
      self->collection_file != NULL ? g_file_get_uri (self->collection_file) : NULL;
  int width = 0, height = 0;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  set_int (self, "width", width);
  set_int (self, "height", height);
  set_int (self, "maximized", gtk_window_is_maximized (GTK_WINDOW (self)));
  set_int (self, "speed", (int) rt_player_get_speed (self->player));
  set_int (self, "language", (int) self->language);
  set_int (self, "shows-collection", rt_window_is_in (self, RT_MODE_COLLECTION));
  set_int (self, "shows-program", self->is_programming);
  for (int i = 0; rt_pane_actions[i] != NULL; i++)
    set_int (self, rt_pane_actions[i], rt_window_action_is_on (self, rt_pane_actions[i]));
  set_text (self, "name", self->name);
  set_text (self, "document", document_uri);
  set_text (self, "stamp", self->stamp);
  set_text (self, "saved", self->saved_spec);
  set_text (self, "collection", collection_uri);
  rt_state_take_document (self->state, rt_window_make_document (self));
}

static void
on_player_changed (RtWindow *self)
{
  guint64 step = rt_player_get_step (self->player);
  const RtPuzzleFile *saved = rt_state_get_document (self->state);
  gint64 now = g_get_monotonic_time ();

  if (self->recording != NULL)
    return;
  if (rt_player_is_moving (self->player) ? now - self->touched < PLAY_INTERVAL_US
                                         : saved != NULL && saved->step == step)
    return;
  self->touched = now;
  rt_state_touch (self->state);
}

static void
complain (RtWindow *self)
{
  rt_alert (self, _ ("A Problem with the Window’s Memory"), rt_state_get_complaint (self->state));
}

static void
restore_files (RtWindow *self)
{
  g_autofree char *document_uri = get_text (self, "document");
  g_autofree char *collection_uri = get_text (self, "collection");
  g_autoptr (GFile) collection =
      collection_uri != NULL ? g_file_new_for_uri (collection_uri) : NULL;

  rt_take_string (&self->name, get_text (self, "name"));
  self->stamp = get_text (self, "stamp");
  self->path = document_uri != NULL && self->stamp != NULL
                   ? g_filename_from_uri (document_uri, NULL, NULL)
                   : NULL;
  self->saved_spec = get_text (self, "saved");
  if (collection != NULL)
    rt_window_reopen_collection (self, collection, get_int (self, "shows-collection", 0, 1, 0));
}

void
rt_window_restore (RtWindow *self)
{
  const RtPuzzleFile *document = rt_state_get_document (self->state);

  if (document != NULL) {
    gtk_window_set_default_size (GTK_WINDOW (self), get_int (self, "width", 1, G_MAXINT16, 1280),
                                 get_int (self, "height", 1, G_MAXINT16, 800));
    g_object_set (self, "maximized", get_int (self, "maximized", 0, 1, 0), NULL);
    rt_player_set_speed (self->player, get_int (self, "speed", 1, G_MAXINT,
                                                (int) rt_player_get_speed (self->player)));
    self->language = get_int (self, "language", 0, RT_N_LANGUAGES - 1, 0);
    for (int i = 0; rt_pane_actions[i] != NULL; i++)
      g_action_group_change_action_state (
          G_ACTION_GROUP (self), rt_pane_actions[i],
          g_variant_new_boolean (get_int (self, rt_pane_actions[i], 0, 1, 1)));
    restore_files (self);
    rt_window_show_document (self, document);
    if (get_int (self, "shows-program", 0, 1, 0))
      rt_window_enter (self, RT_MODE_PROGRAM);
  }

  rt_listen (self->state, "saving", remember, self);
  rt_listen (self->state, "failed", complain, self);
  rt_listen (self->player, "frame", on_player_changed, self);
  rt_listen (self, "notify::default-width", rt_state_touch, self->state);
  rt_listen (self, "notify::default-height", rt_state_touch, self->state);
  rt_listen (self, "notify::maximized", rt_state_touch, self->state);
  gtk_window_present (GTK_WINDOW (self));
  rt_window_focus_page (self);
  if (rt_state_get_complaint (self->state) != NULL)
    complain (self);
}
