/* Sets an earlier run, a saved recording or Retrace's own search beside the recording on show. */
#include "model/reading.h"
#include "model/workspace-private.h"
#include "recording/comparing.h"

#include <glib/gi18n.h>

RtRecording *
rt_workspace_get_recording (RtWorkspace *self)
{
  RtRecording *recording = RT_IS_RECORDING_DOCUMENT (self->watched)
                               ? rt_recording_document_get (RT_RECORDING_DOCUMENT (self->watched))
                               : NULL;

  return recording != NULL && rt_recording_summarize (recording).is_closed ? recording : NULL;
}

/* The program's, if the latest of them is on show; or NULL. */
static const GArray *
get_runs (RtWorkspace *self)
{
  RtProgramDocument *program = rt_workspace_get_program (self);

  return program != NULL &&
                 RT_DOCUMENT (rt_program_document_get_recording (program)) == self->watched
             ? rt_program_document_get_runs (program)
             : NULL;
}

static const RtProgramRun *
get_latest (const GArray *runs)
{
  return &g_array_index (runs, RtProgramRun, runs->len - 1);
}

static RtPuzzle *
find_puzzle (RtWorkspace *self)
{
  const GArray *runs = get_runs (self);
  const RtJudge *judge =
      runs != NULL ? rt_program_document_get_judge (rt_workspace_get_program (self)) : NULL;
  RtPuzzle *puzzle = judge != NULL ? judge->read (judge, get_latest (runs)->input, NULL) : NULL;

  return puzzle != NULL ? puzzle : rt_recording_find_puzzle (rt_workspace_get_recording (self));
}

static char *
name_run (const RtProgramRun *run)
{
  return g_strdup_printf (_ ("Run %d"), run->number);
}

void
rt_workspace_list_rivals (RtWorkspace *self,
                          void (*add) (const char *name, const char *title, gpointer data),
                          gpointer data)
{
  if (rt_workspace_get_recording (self) == NULL)
    return;

  const GArray *runs = get_runs (self);
  g_autoptr (RtPuzzle) puzzle = find_puzzle (self);

  for (guint i = runs != NULL ? runs->len - 1 : 0; i-- > 0;) {
    const RtProgramRun *run = &g_array_index (runs, RtProgramRun, i);
    g_autofree char *name = rt_format_plain (run->number);
    g_autofree char *number = name_run (run);
    g_autofree char *calls = rt_document_dup_summary (RT_DOCUMENT (run->recording));
    g_autofree char *title = g_strjoin (
        " · ", number, calls,
        g_str_equal (run->input, get_latest (runs)->input) ? NULL : _ ("another input"), NULL);

    if (rt_recording_summarize (rt_recording_document_get (run->recording)).is_closed)
      add (name, title, data);
  }
  if (puzzle != NULL)
    add (RT_RIVAL_RETRACE, _ ("Retrace’s Own Search"), data);
}

void
rt_workspace_drop_rival (RtWorkspace *self)
{
  RtRival *rival = &self->rival;

  g_free (rival->name);
  g_free (rival->title);
  g_free (rival->own_title);
  g_clear_object (&rival->recording);
  g_clear_pointer (&rival->puzzle, rt_puzzle_free);
  g_clear_object (&rival->reader);
  g_clear_object (&rival->contraster);
  *rival = (RtRival){ 0 };
}

typedef struct {
  RtRun *runs[RT_MAX_LANES];
  RtPremise premise;
  RtContrast *contrast;
} Contrasting;

static void
free_contrasting (gpointer data)
{
  Contrasting *self = data;

  for (int lane = 0; lane < RT_MAX_LANES; lane++)
    rt_run_unref (self->runs[lane]);
  g_clear_pointer (&self->contrast, rt_contrast_unref);
  g_free (self);
}

static gboolean
contrast (gpointer data, const RtWork *work, GError **error)
{
  Contrasting *self = data;

  self->contrast = rt_contrast_recorded (self->runs, self->premise, work);
  return rt_work_check (work, error);
}

static void
on_contrasted (RtWorkspace *self, RtJob *job)
{
  if (rt_job_get_error (job) == NULL)
    rt_player_set_contrast (self->player, ((Contrasting *) rt_job_get_data (job))->contrast);
}

/* The one that came first stands on the left. */
void
rt_workspace_add_rival (RtWorkspace *self, RtRun *runs[RT_MAX_LANES])
{
  RtRival *rival = &self->rival;

  runs[0]->title = g_strdup (rival->own_title);
  if (rival->puzzle != NULL) {
    runs[1] = rt_recording_new_rival (rt_run_get_recording (runs[0]), rival->puzzle);
  } else {
    RtLooks looks = rt_recording_document_get_looks (rival->recording, self->state);

    runs[1] = runs[0];
    runs[0] = rt_recorded_run_new (rt_recording_document_get (rival->recording), &looks);
    runs[0]->title = g_strdup (rival->title);
  }

  Contrasting contrasting = { { rt_run_ref (runs[0]), rt_run_ref (runs[1]) }, rival->premise };

  g_clear_object (&rival->contraster);
  rival->contraster = rt_job_start (contrast, g_memdup2 (&contrasting, sizeof contrasting),
                                    free_contrasting, G_CALLBACK (on_contrasted), self);
  rt_feedback_show_job (self->feedback, rival->contraster, _ ("Comparing"));
}

/* Takes the rival, which has no name if there is to be none. */
static void
set_rival (RtWorkspace *self, RtRival rival)
{
  rt_workspace_drop_rival (self);
  self->rival = rival;
  rt_workspace_reload (self, 0);
  if (rival.name != NULL)
    rt_player_play (self->player);
}

static RtRival
find_earlier (const GArray *runs, const char *name)
{
  for (guint i = 0; runs != NULL && i + 1 < runs->len; i++) {
    const RtProgramRun *run = &g_array_index (runs, RtProgramRun, i);

    if (run->number == g_ascii_strtoll (name, NULL, 10) &&
        rt_recording_summarize (rt_recording_document_get (run->recording)).is_closed)
      return (RtRival){
        g_strdup (name),
        name_run (run),
        name_run (get_latest (runs)),
        { g_str_equal (run->input, get_latest (runs)->input) ? NULL : rt_describe_other_inputs (),
          TRUE,
          { run->is_right, get_latest (runs)->is_right } },
        g_object_ref (run->recording)
      };
  }
  return (RtRival){ 0 };
}

void
rt_workspace_compare_with (RtWorkspace *self, const char *name)
{
  g_return_if_fail (RT_IS_WORKSPACE (self) && name != NULL);

  if (rt_workspace_get_recording (self) == NULL ||
      g_str_equal (name, rt_workspace_get_rival (self)))
    return;

  RtPuzzle *puzzle = g_str_equal (name, RT_RIVAL_RETRACE) ? find_puzzle (self) : NULL;

  set_rival (self, puzzle != NULL
                       ? (RtRival){ g_strdup (name), .own_title = g_strdup (_ ("Your Program")),
                                    .premise.have_one_input = TRUE,
                                    .premise.is_right = { get_runs (self) != NULL &&
                                                          get_latest (get_runs (self))->is_right },
                                    .puzzle = puzzle }
                       : find_earlier (get_runs (self), name));
}

static void
on_read (RtWorkspace *self, RtJob *job)
{
  const RtReading *reading = rt_job_get_data (job);
  g_autofree char *title = rt_file_dup_display_name (reading->file);

  rt_reading_report (job, self->feedback);
  if (rt_job_get_error (job) != NULL)
    return;
  if (reading->program != NULL || reading->contents->type != RT_CONTENTS_RECORDING) {
    rt_feedback_fail (self->feedback, _ ("This Is Not a Recording"),
                      _ ("To compare two programs, run one and then the other. To keep a run for "
                         "later, save it while you watch it."));
    return;
  }

  RtDocument *recording = rt_read_only_document_new_for_job (RT_TYPE_RECORDING_DOCUMENT, job);

  set_rival (self, (RtRival){ g_file_get_uri (reading->file), g_steal_pointer (&title),
                              g_strdup (rt_document_get_title (self->watched)),
                              .recording = RT_RECORDING_DOCUMENT (recording) });
}

void
rt_workspace_compare_with_file (RtWorkspace *self, GFile *file)
{
  g_return_if_fail (RT_IS_WORKSPACE (self) && G_IS_FILE (file));

  if (rt_workspace_get_recording (self) == NULL)
    return;

  g_autoptr (RtContents) contents = rt_contents_new ();

  g_clear_object (&self->rival.reader);
  self->rival.reader = rt_reading_start (file, NULL, RT_READ_PROGRAM_FIRST, contents);
  rt_listen (self->rival.reader, "finished", on_read, self);
  rt_feedback_show_job (self->feedback, self->rival.reader, _ ("Opening"));
}

const char *
rt_workspace_get_rival (RtWorkspace *self)
{
  return self->rival.name != NULL ? self->rival.name : "";
}
