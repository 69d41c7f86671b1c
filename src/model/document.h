/* Something that a person has open: a puzzle, a program, a collection or a recording.
 *
 * A document owns its file and that file's etag, its title, its undo history, and the id of its
 * draft. Opening anything makes a new document, so neither Undo nor Save can cross from one file
 * into another.
 *
 * Emits "edited" when the person's work changes, "changed" when anything that its draft holds does,
 * and "discarded" when whoever holds it must let it go.
 */
#pragma once

#include "base/output.h"
#include "export/options.h"
#include "model/draft.h"
#include "model/feedback.h"
#include "model/state.h"

/* Writes and commits what a document held when a save began. A worker calls it. */
typedef struct {
  gboolean (*write) (gpointer data, RtOutput *output, GError **error);
  gpointer data;
  GDestroyNotify free_data;

  /* Either may be NULL, and each follows a success. The first writes what goes beside the file, and
   * the second is called on the main loop. */
  void (*write_beside) (gpointer data, GFile *file);
  void (*on_written) (gpointer document, gpointer data);
} RtDocumentWriter;

#define RT_TYPE_DOCUMENT (rt_document_get_type ())
G_DECLARE_DERIVABLE_TYPE (RtDocument, rt_document, RT, DOCUMENT, GObject)

struct _RtDocumentClass {
  GObjectClass parent_class;

  const char *type_name; /* in drafts; never changes */
  const char *extension;
  gboolean is_editable; /* whether Save goes back to its file */

  /* A window holds one document of each kind. The title is for one that has no name. */
  const char *(*get_kind) (RtDocument *self);
  const char *(*get_kind_title) (RtDocument *self);
  char *(*dup_summary) (RtDocument *self);

  /* What Save writes and a draft holds. `dup_work` is the part of it that counts as a
   * modification, and is NULL if all of it does. */
  GBytes *(*dup_content) (RtDocument *self);
  GBytes *(*dup_work) (RtDocument *self);
  gboolean (*read_draft) (RtDocument *self, const RtDraft *draft, GError **error);

  /* The rest may be NULL. */
  const char *(*get_extension) (RtDocument *self);   /* if it has no fixed one */
  RtDocumentWriter (*new_writer) (RtDocument *self); /* if Save writes more than the content */
  gboolean (*can_save_as) (RtDocument *self);
  gboolean (*suits_file) (RtDocument *self, GFile *file); /* if not, Save asks for a name */
  gboolean (*has_extras) (RtDocument *self);              /* work that only the draft holds */
  void (*write_extras) (RtDocument *self, RtDraft *draft);
  void (*take_over_extras) (RtDocument *self, RtDocument *earlier);

  /* A new document takes over the choices of the one of its kind that it replaces. */
  void (*inherit) (RtDocument *self, RtDocument *replaced);
  void (*prepare) (RtDocument *self); /* to be shown */
  void (*close) (RtDocument *self);   /* ends its jobs, but for a save */

  /* Makes the run to watch, and a second one for a comparison. */
  void (*new_runs) (RtDocument *self, RtState *state, RtRun *runs[RT_MAX_LANES]);
  RtExportOptions *(*new_export_options) (RtDocument *self, RtState *state);
};

const char *rt_document_get_kind (RtDocument *self);
const char *rt_document_get_title (RtDocument *self);
char *rt_document_dup_summary (RtDocument *self);
void rt_document_set_name (RtDocument *self, const char *name);

/* The name to suggest for a file, without an extension. */
char *rt_document_dup_stem (RtDocument *self);
const char *rt_document_get_extension (RtDocument *self);

/* NULL without one. Setting it also names the document. */
GFile *rt_document_get_file (RtDocument *self);
const char *rt_document_get_etag (RtDocument *self);
void rt_document_set_file (RtDocument *self, GFile *file, const char *etag);

/* A document is modified until it is marked as something that can be had again: an example, or what
 * its file holds. It is unsaved if closing it without a draft would lose anything. */
gboolean rt_document_is_modified (RtDocument *self);
gboolean rt_document_is_unsaved (RtDocument *self);
void rt_document_mark_unmodified (RtDocument *self);
void rt_document_mark_modified (RtDocument *self);

/* Does nothing for one that has been open before, or comes from a draft. */
void rt_document_inherit (RtDocument *self, RtDocument *replaced);

/* Moves here what only the draft of an earlier document holds, if that is of the same file. */
void rt_document_take_over_extras (RtDocument *self, RtDocument *earlier);

/* When the person last changed it, in seconds since 1970. */
gint64 rt_document_get_time (RtDocument *self);

/* Whether it can be saved back to its file. If not, it needs rt_document_save_as(). */
gboolean rt_document_can_save (RtDocument *self);

/* Not so for a collection that is nothing but its file, or a recording that is still growing. */
gboolean rt_document_can_save_as (RtDocument *self);

/* Saves in a job. The first reports a conflict, and writes nothing, if the file has changed. */
void rt_document_save (RtDocument *self);
void rt_document_save_as (RtDocument *self, GFile *file);
gboolean rt_document_is_saving (RtDocument *self);

/* An open document reports to the feedback of its window. Once it is closed, what is still under
 * way reports there too. */
void rt_document_open (RtDocument *self, RtFeedback *feedback);
void rt_document_close (RtDocument *self);
gboolean rt_document_is_open (RtDocument *self);
RtFeedback *rt_document_get_feedback (RtDocument *self);

/* For the session. A document leaves its draft to another process by taking a new id. */
const char *rt_document_get_draft_id (RtDocument *self);
void rt_document_renew_draft_id (RtDocument *self);
RtDraft *rt_document_to_draft (RtDocument *self);
gboolean rt_document_read_draft (RtDocument *self, const RtDraft *draft, GError **error);

/* For subtypes, which emit the signals through these. */
void rt_document_emit_edited (RtDocument *self);
void rt_document_emit_changed (RtDocument *self);
void rt_document_emit_discarded (RtDocument *self);
