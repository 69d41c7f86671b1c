/* The parts of the window, a file each. */
#pragma once

#include "app/compat/adaptive.h"
#include "app/pages/collection-page.h"
#include "app/pages/edit-page.h"
#include "app/pages/program-page.h"
#include "app/pages/watch-page.h"
#include "app/widgets/job-bar.h"
#include "app/widgets/widgets.h"
#include "app/window.h"
#include "listing/listing.h"

/* Also the names of the pages. */
#define RT_MODE_PROGRAM "program"
#define RT_MODE_EDIT "edit"
#define RT_MODE_WATCH "watch"
#define RT_MODE_COLLECTION "collection"

struct _RtWindow {
  AdwApplicationWindow parent_instance;
  RtAdaptive *adaptive;
  AdwWindowTitle *title;
  AdwToastOverlay *toasts;
  GtkStack *pages, *controls;
  RtEditPage *edit_page;
  RtWatchPage *watch_page; /* these three are NULL until they are needed */
  RtCollectionPage *collection_page;
  RtProgramPage *program_page;
  RtNotice *notice;
  RtJobBar *job_bar;
  GtkMenuButton *kind_button, *examples_button, *strategy_button, *rival_button, *variables_button,
      *main_button;
  AdwSplitButton *open_button;
  GtkWidget *collection_button, *compare_button, *notice_bin, *header;

  RtState *state;
  RtDraft *draft;
  RtPlayer *player;
  RtLanguage language;      /* of the code pane */
  const RtPuzzleKind *kind; /* that the plan and the menus are for */
  RtPlan plan;
  AdwToast *toast; /* weak */

  gboolean is_programming; /* whether Edit means the program, and not the puzzle */
  RtPuzzle *recording;     /* that is being watched, or NULL */
  char *recording_name;

  char *name;       /* of the puzzle, or NULL */
  char *path;       /* of its document, or NULL */
  char *stamp;      /* a checksum of that file as this window last knew it */
  char *saved_spec; /* the puzzle that it held */
  GFile *collection_file;
  char *collection_name;

  RtJob *errand; /* preparing to watch or to print */
  RtJob *reader, *saver;
  guint glance_timer;
  gint64 touched;
};

/* window.c */
gboolean rt_window_is_in (RtWindow *self, const char *mode);
void rt_window_enter (RtWindow *self, const char *mode);
void rt_window_edit (RtWindow *self);
void rt_window_focus_page (RtWindow *self);
void rt_window_update (RtWindow *self);
void rt_window_replace (RtWindow *self, const RtPuzzle *puzzle, const char *name, const char *news);
void rt_window_take_errand (RtWindow *self, RtJob *job, const char *title);
RtPuzzleFile *rt_window_make_document (RtWindow *self);
void rt_window_show_document (RtWindow *self, const RtPuzzleFile *document);

/* window-pages.c */
void rt_window_load_player (RtWindow *self, const RtPuzzle *puzzle, const RtPlan *plan);
RtProgramPage *rt_window_get_program_page (RtWindow *self);
void rt_window_set_collection (RtWindow *self, RtCollection *collection, gboolean is_loading);
RtCollection *rt_window_get_collection (RtWindow *self); /* or NULL */

/* window-toasts.c */
void rt_window_toast (RtWindow *self, const char *text, gboolean offers_undo);
void rt_window_dismiss_toast (RtWindow *self);

/* window-actions.c */
void rt_window_add_actions (RtWindow *self);
void rt_window_update_actions (RtWindow *self);
gboolean rt_window_action_is_on (RtWindow *self, const char *name);

/* window-layout.c */
extern const char *const rt_pane_actions[]; /* in the order of RtPane; ends with NULL */
void rt_window_add_layout_actions (RtWindow *self);
void rt_window_update_header (RtWindow *self);
void rt_window_show_panes (RtWindow *self);

/* window-menus.c */
void rt_window_attach_menus (RtWindow *self);
void rt_window_add_recent (GFile *file, gboolean is_document);

/* window-watching.c */
void rt_window_add_plan_actions (RtWindow *self);
void rt_window_update_plan_actions (RtWindow *self);
void rt_window_ask_to_watch (RtWindow *self);
void rt_window_watch (RtWindow *self);

/* window-opening.c */
void rt_window_accept_drops (RtWindow *self);
void rt_window_paste (RtWindow *self);
void rt_window_reopen_collection (RtWindow *self, GFile *file, gboolean shows_it);
void rt_window_on_puzzle_chosen (RtWindow *self, guint index);

/* window-saving.c */
char *rt_stamp_file (const char *path);
char *rt_window_get_stem (RtWindow *self);
void rt_window_set_file (RtWindow *self, const char *path, const char *stamp,
                         const RtPuzzle *puzzle);
void rt_window_save (RtWindow *self);
void rt_window_save_as (RtWindow *self);

/* window-exporting.c */
void rt_window_export (RtWindow *self);
void rt_window_print (RtWindow *self);

/* window-program.c */
void rt_window_watch_recording (RtWindow *self, const RtPuzzle *recording, const char *name);
void rt_window_on_recorded (RtWindow *self);
void rt_window_show_recorded_step (RtWindow *self, const char *step);
void rt_window_run_on (RtWindow *self, const char *input);
void rt_window_list_variables (GtkMenuButton *button, gpointer data);
void rt_window_load_program (RtWindow *self, const char *source, const char *name);

/* window-memory.c */
void rt_window_restore (RtWindow *self);
void rt_window_shelve (RtWindow *self);
RtPuzzle *rt_window_unshelve (RtWindow *self, const RtPuzzleKind *kind);

static inline const RtPuzzle *
rt_window_get_puzzle (RtWindow *self)
{
  return rt_draft_get (self->draft);
}

static inline const RtPuzzle *
rt_window_get_shown (RtWindow *self)
{
  return self->recording != NULL ? self->recording : rt_window_get_puzzle (self);
}

static inline gboolean
rt_window_shows_puzzle (RtWindow *self)
{
  return rt_window_is_in (self, RT_MODE_EDIT) ||
         (rt_window_is_in (self, RT_MODE_WATCH) && self->recording == NULL);
}

static inline GSimpleAction *
rt_window_get_action (RtWindow *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

static inline void
rt_take_string (char **place, char *text)
{
  g_free (*place);
  *place = text;
}
