/* What one window shows: a document of each kind, the one of them that is on show, and the player.
 *
 * Opening a document closes the one of its kind that was there. If that one was unsaved, the
 * session keeps it as a draft. Emits "changed" along with its properties, and before that
 * "switched" if the mode or the document on show is another.
 */
#pragma once

#include "model/collection-document.h"
#include "model/player.h"
#include "model/program-document.h"
#include "model/puzzle-document.h"

typedef enum {
  RT_MODE_EDIT,
  RT_MODE_PROGRAM,
  RT_MODE_WATCH,
  RT_MODE_COLLECTION,
  RT_MODE_GAME,
} RtMode;

#define RT_TYPE_MODE (rt_mode_get_type ())
GType rt_mode_get_type (void);

#define RT_TYPE_WORKSPACE (rt_workspace_get_type ())
G_DECLARE_FINAL_TYPE (RtWorkspace, rt_workspace, RT, WORKSPACE, GObject)

/* Shows the last of `documents`, or the first example if there are none. The drafts are the
 * session's. */
RtWorkspace *rt_workspace_new (RtState *state, GPtrArray *documents, GListModel *drafts);

/* Ends whatever is running, and closes every document. Nothing else may be called afterwards. */
void rt_workspace_close (RtWorkspace *self);

RtState *rt_workspace_get_state (RtWorkspace *self);
RtFeedback *rt_workspace_get_feedback (RtWorkspace *self);
RtPlayer *rt_workspace_get_player (RtWorkspace *self);
RtMode rt_workspace_get_mode (RtWorkspace *self);

/* Every document, in the order in which they were last on show. */
GPtrArray *rt_workspace_get_documents (RtWorkspace *self);

/* The one on show. While a program is being watched, that is its recording. */
RtDocument *rt_workspace_get_document (RtWorkspace *self);

/* What Save is for: that, or else the program that is being watched, while its file is behind. */
RtDocument *rt_workspace_get_saved (RtWorkspace *self);

/* The latest that was on show of a type, or NULL. There is always a puzzle. */
gpointer rt_workspace_find (RtWorkspace *self, GType type);

/* The puzzle or the program that Edit leads to. */
RtDocument *rt_workspace_get_editable (RtWorkspace *self);

/* The program that is being edited or watched, or NULL. */
RtProgramDocument *rt_workspace_get_program (RtWorkspace *self);

/* Shows a document, and says nothing. It must not be open in another workspace. */
void rt_workspace_show (RtWorkspace *self, RtDocument *document);

/* Shows the puzzle of a kind, or the program for RT_PROGRAM_KIND. */
void rt_workspace_show_kind (RtWorkspace *self, const char *kind);

/* Goes back from a search to wherever it was started, and from anywhere else to editing. */
void rt_workspace_edit (RtWorkspace *self);

/* Shows the game on the puzzle that is being edited, if that can have one. */
void rt_workspace_solve_yourself (RtWorkspace *self);

/* Opening: workspace-opening.c. Each of these tells the person, and offers to go back. */

/* `news` may be NULL for the usual message. */
void rt_workspace_open (RtWorkspace *self, RtDocument *document, const char *news);
void rt_workspace_open_file (RtWorkspace *self, GFile *file);

/* Text or a picture that was pasted, dropped or generated. The name may be NULL. */
void rt_workspace_open_text (RtWorkspace *self, GBytes *text, const char *name);
void rt_workspace_open_entry (RtWorkspace *self, guint index); /* of the collection */
gboolean rt_workspace_is_opening (RtWorkspace *self);

/* Asks for the corners of the grid that the puzzle was read from. Its scan must still have its
 * file. */
void rt_workspace_adjust_corners (RtWorkspace *self);

/* Looks at the file of the document on show, unless that is modified. If the file has gone, the
 * document becomes a draft. A program that another editor has saved is opened anew. */
void rt_workspace_check_file (RtWorkspace *self);

/* Each opens an empty board as a new document: the puzzle's own, or the plain one of its kind. */
void rt_workspace_clear (RtWorkspace *self);
void rt_workspace_new_puzzle (RtWorkspace *self);

/* Brings back what the latest opening replaced. */
void rt_workspace_go_back (RtWorkspace *self);

/* These work on the puzzle's own history. At its start, Undo goes back from an example or a paste
 * to the document that was there before, but never from a file. */
gboolean rt_workspace_can_undo (RtWorkspace *self);
gboolean rt_workspace_can_redo (RtWorkspace *self);
void rt_workspace_undo (RtWorkspace *self);
void rt_workspace_redo (RtWorkspace *self);

/* Watching: workspace-watching.c. */

/* Runs the program, or plays the puzzle's search. It asks first if that is hopeless. */
void rt_workspace_watch (RtWorkspace *self);

/* Changes the puzzle's plan, and the search on show with it. */
void rt_workspace_set_plan (RtWorkspace *self, const RtPlan *plan);

/* Opens a puzzle, and plays its search at once, at the automatic speed. */
void rt_workspace_demonstrate (RtWorkspace *self, RtDocument *puzzle);

/* Watches the program's latest recording, at a step. */
void rt_workspace_show_recorded_step (RtWorkspace *self, guint64 step);

/* Runs the program on another input, and goes to the step to blame if it fails. */
void rt_workspace_run_on (RtWorkspace *self, const char *input);

void rt_workspace_set_look (RtWorkspace *self, const char *variable, RtLook look);
void rt_workspace_set_role (RtWorkspace *self, int line, RtRole role);

/* What Export and Print start from; pauses the player. Returns NULL, and says so, if there is
 * nothing to export. */
RtExportOptions *rt_workspace_new_export_options (RtWorkspace *self);

/* Comparing a recording: workspace-comparing.c. */

#define RT_RIVAL_RETRACE "retrace"

/* The recording on show, if it has ended; or NULL. */
RtRecording *rt_workspace_get_recording (RtWorkspace *self);

/* Calls back for each that it can be compared with: the program's earlier runs from the latest
 * back, and Retrace's own search of the same puzzle. */
void rt_workspace_list_rivals (RtWorkspace *self,
                               void (*add) (const char *name, const char *title, gpointer data),
                               gpointer data);

/* One of those names, or "" for none. */
void rt_workspace_compare_with (RtWorkspace *self, const char *name);
void rt_workspace_compare_with_file (RtWorkspace *self, GFile *file);
const char *rt_workspace_get_rival (RtWorkspace *self);
