/* The workspaces of every window, and the drafts of their documents: all that outlives the process.
 *
 * The rule is that whatever a person typed stays on the disk until they discard it. Each document
 * has a draft of its own, written within half a second of a change, and a window's state only
 * names its drafts. So nothing that a window does can overwrite another document. A draft is
 * deleted only once its document is both closed and saved, or is discarded.
 *
 * Emits "stranded", once, if the last window has closed and some unsaved work could not be written.
 * Opening a workspace then brings that work back.
 */
#pragma once

#include "model/workspace.h"

#define RT_TYPE_SESSION (rt_session_get_type ())
G_DECLARE_FINAL_TYPE (RtSession, rt_session, RT, SESSION, GObject)

/* Keeps everything in `folder`, which other processes may share. */
RtSession *rt_session_new (const char *folder);

/* Brings back the first window that is not open, or makes a new one. The session keeps the result.
 */
RtWorkspace *rt_session_open_workspace (RtSession *self);

/* The same, but only for a window that was open when its process ended; otherwise NULL. */
RtWorkspace *rt_session_reopen_workspace (RtSession *self);

/* `reopens` says whether it comes back at the next start. */
void rt_session_close_workspace (RtSession *self, RtWorkspace *workspace, gboolean reopens);

/* The one that has a document open, or NULL. */
RtWorkspace *rt_session_find_workspace (RtSession *self, RtDocument *document);

/* Every unsaved document, open or closed, with the latest to be changed first. */
GListModel *rt_session_get_drafts (RtSession *self);

/* The first deletes a document's draft, and closes it. The second takes that back. */
void rt_session_discard (RtSession *self, RtDocument *document);
void rt_session_keep (RtSession *self, RtDocument *document);

/* Starts to write whatever has changed, without the usual delay. */
void rt_session_flush (RtSession *self);

/* Whether anything is being read or written. */
gboolean rt_session_is_busy (RtSession *self);
