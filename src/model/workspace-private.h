/* workspace.c holds the documents, workspace-opening.c brings in new ones, workspace-watching.c
 * loads the player, and workspace-comparing.c sets another search beside a recording. */
#pragma once

#include "base/objects.h"
#include "model/workspace.h"

/* What the recording on show is compared with: another one, or else a puzzle. */
typedef struct {
  char *name; /* as rt_workspace_compare_with() takes it; NULL for none */
  char *title, *own_title;
  RtPremise premise;
  RtRecordingDocument *recording;
  RtPuzzle *puzzle;
  RtJob *reader, *contraster;
} RtRival;

struct _RtWorkspace {
  GObject parent_instance;

  RtState *state;
  RtFeedback *feedback;
  GPtrArray *documents;
  GListModel *drafts;

  GPtrArray *openings;   /* the latest ones, for going back */
  guint n_openings_done; /* the rest have been undone */

  gboolean is_undoing; /* or redoing, within a puzzle */
  RtJob *reader, *checker;
  char *text_name;     /* for what the reader makes of a text, or NULL */
  RtDocument *pending; /* that waits for the answer to a question */

  RtPlayer *player;
  RtDocument *watched; /* a puzzle or a recording, or NULL */
  RtRival rival;
  RtJob *forecast;
  guint64 noted_step; /* that the session was last told of, and when */
  gint64 noted_time;
};

/* The last of the documents. */
static inline RtDocument *
rt_workspace_get_current (RtWorkspace *self)
{
  return self->documents->pdata[self->documents->len - 1];
}

RtDocument *rt_workspace_find_kind (RtWorkspace *self, const char *kind);
void rt_workspace_emit_changed (RtWorkspace *self);
void rt_workspace_emit_switched (RtWorkspace *self); /* and then "changed" */

/* Keeps only the first `n_kept`. */
void rt_workspace_forget_openings (RtWorkspace *self, guint n_kept);
void rt_opening_free (gpointer data);

void rt_workspace_set_up_player (RtWorkspace *self);
void rt_workspace_on_recorded (RtWorkspace *self, RtProgramDocument *program);
void rt_workspace_on_blamed (RtWorkspace *self, RtProgramDocument *program);
void rt_workspace_play_puzzle (RtWorkspace *self);
void rt_workspace_start_forecast (RtWorkspace *self, RtPuzzleDocument *document); /* and plays */
void rt_workspace_reload (RtWorkspace *self, guint64 step); /* what is being watched */

/* The first is given the recording's run, adds the other, and starts to contrast the two. */
void rt_workspace_add_rival (RtWorkspace *self, RtRun *runs[RT_MAX_LANES]);
void rt_workspace_drop_rival (RtWorkspace *self);

/* The first loads the player if the current document is one to be watched. Neither emits
 * "switched".
 */
void rt_workspace_resume_watching (RtWorkspace *self);
void rt_workspace_stop_watching (RtWorkspace *self);
