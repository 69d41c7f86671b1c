/* A session with one window, worked as the real window works it, but with no display. */
#pragma once

#include "model/session.h"
#include "support.h"

typedef struct {
  RtSession *session;
  RtWorkspace *workspace;
  GString *told;    /* all that the person has been told, a line each */
  GClosure *accept; /* of the latest question, or NULL */
} Desk;

/* Starts on the test's own state folder: as `retrace` does, or as `retrace FILE` does. */
Desk *desk_start (void);
Desk *desk_start_with (const char *name);

/* Each ends the process. A kill loses whatever has not been written yet. */
void desk_quit (Desk *self);
void desk_kill (Desk *self);

/* Each moves to another window, and leaves this one open. */
void desk_open_window (Desk *self);
void desk_switch_to (Desk *self, RtWorkspace *workspace);

/* Waits for what is being opened or saved; the second also has the session written. */
void desk_wait (Desk *self);
void desk_settle (Desk *self);

/* These wait. A name is that of a file in the test's folder. */
void desk_open (Desk *self, const char *name);
void desk_paste (Desk *self, const char *text);
void desk_save (Desk *self);
void desk_save_as (Desk *self, const char *name);

/* Replaces the program's source, or the puzzle by that of a spec, as an edit. */
void desk_type (Desk *self, const char *text);

RtDocument *desk_get_document (Desk *self);

/* Plays until the player stops, and returns where it stands. */
const RtPosition *desk_come_to_rest (Desk *self);

/* The unsaved document that holds a text, or NULL. */
RtDocument *desk_find_draft (Desk *self, const char *text);
guint desk_count_drafts (Desk *self);

/* What Save would write, and then a program's input. */
char *read_document (RtDocument *document);
void assert_shows (Desk *self, const char *text);

/* Every file under a folder of the test's own, end to end. */
char *read_folder (const char *name);

/* Gives the file a time of its own, so that its etag changes however fast the test is. */
void write_file (const char *name, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Desk, desk_quit)
