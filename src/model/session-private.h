/* session.c opens and closes windows, session-drafts.c keeps track of the documents, and
 * session-writing.c puts both on the disk. One job runs at a time, so files change in order. */
#pragma once

#include "base/objects.h"
#include "model/session.h"
#include "model/state-file.h"

/* A window that is open, or is closed and has still to be written. */
typedef struct {
  int number;
  RtStateFile *file; /* NULL if every number is taken */
  GKeyFile *keys;
  RtWorkspace *workspace; /* NULL once it is closed */
  char *written;          /* its text on the disk, or NULL */
} RtWindowRecord;

/* A document that has a draft, or is to get one. */
typedef struct {
  RtDocument *document;
  char *etag;         /* of its draft, or NULL */
  gboolean is_dirty;  /* whether it has changed since that was written */
  gboolean is_parked; /* whether the state of a closed window names it */
  gboolean is_discarded;
} RtDocumentRecord;

struct _RtSession {
  GObject parent_instance;

  char *folder, *drafts_folder;
  GPtrArray *windows;
  GHashTable *documents; /* records, by their document */
  GListStore *drafts;

  GPtrArray *problems;  /* that the person has still to be told */
  GPtrArray *deletions; /* of drafts, which wait for a write that succeeds */
  RtJob *job;
  guint timer;
  gboolean must_flush, is_failing, was_stranded;
};

/* Has whatever changed written within half a second. */
void rt_session_touch (RtSession *self);

/* Takes the text. */
void rt_session_add_problem (RtSession *self, char *problem);

/* Tells the latest window that is open, if there is one. */
void rt_session_tell_problems (RtSession *self);

/* NULL if none is open. */
RtWorkspace *rt_session_get_latest_workspace (RtSession *self);

RtDocumentRecord *rt_session_track (RtSession *self, RtDocument *document);
void rt_session_free_record (gpointer data);
void rt_session_forget (RtSession *self, RtDocument *document); /* and leaves its draft alone */
void rt_session_start_scan (RtSession *self);

/* The document with a draft's id, read now if it must be; or NULL. */
RtDocument *rt_session_load_document (RtSession *self, const char *id);

/* Writes the ids of an open window's documents into its keys. */
void rt_window_record_note_drafts (RtWindowRecord *self);
