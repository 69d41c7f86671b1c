#include "app/dialogs/judge-dialog.h"

#include "app/compat/accessible.h"
#include "app/compat/adaptive.h"
#include "app/compat/file-chooser.h"
#include "app/dialogs/messages.h"
#include "app/widgets/buffers.h"
#include "app/widgets/controls.h"
#include "app/widgets/job-bar.h"
#include "base/output.h"
#include "judge/judge.h"
#include "model/puzzle-document.h"

#include <glib/gi18n.h>

struct _RtJudgeDialog {
  AdwWindow parent_instance;
  GtkDropDown *problems;
  GtkTextBuffer *input, *output;
  GtkLabel *note;
  GtkWidget *input_view, *save_button;
  RtJobBar *job_bar;
  GPtrArray *judges;
  RtState *state;
  RtJob *job;
};

G_DEFINE_FINAL_TYPE (RtJudgeDialog, rt_judge_dialog, ADW_TYPE_WINDOW)

static const RtJudge *
get_judge (RtJudgeDialog *self)
{
  return self->judges
      ->pdata[MIN (gtk_drop_down_get_selected (self->problems), self->judges->len - 1)];
}

typedef struct {
  const RtJudge *judge;
  char *input;
  GFile *destination; /* for the whole output, or NULL for as much of it as is shown */
  GString *shown;
  gboolean is_cut_short;
  RtOutput *file;
  const RtWork *work;
} Question;

static void
free_question (gpointer data)
{
  Question *question = data;

  g_free (question->input);
  g_clear_object (&question->destination);
  g_string_free (question->shown, TRUE);
  g_free (question);
}

static gboolean
take_output (const char *text, gsize length, gpointer data)
{
  Question *question = data;

  if (question->file != NULL)
    return !rt_work_is_cancelled (question->work) && rt_output_write (question->file, text, length);
  question->is_cut_short = question->shown->len > 0;
  if (!question->is_cut_short)
    g_string_append_len (question->shown, text, (gssize) length);
  return !question->is_cut_short;
}

static gboolean
run_question (gpointer data, const RtWork *work, GError **error)
{
  Question *question = data;
  g_autofree RtSink *sink = rt_sink_new (take_output, question);
  g_autoptr (RtOutput) file =
      question->destination != NULL
          ? rt_output_open_file (question->destination, work->cancellable, error)
          : NULL;

  question->file = file;
  question->work = work;
  if ((question->destination != NULL && file == NULL) ||
      !question->judge->answer (question->judge, question->input, sink, work, error))
    return FALSE;
  rt_sink_flush (sink);
  return rt_work_check (work, error) && (file == NULL || rt_output_commit (file, error));
}

static void
on_answered (RtJudgeDialog *self, RtJob *job)
{
  const Question *question = rt_job_get_data (job);
  const GError *error = rt_job_get_error (job);

  if (question->destination != NULL) {
    if (rt_check_saved (self, error))
      gtk_label_set_text (self->note, _ ("Output saved"));
    return;
  }
  gtk_text_buffer_set_text (self->output, question->shown->str, -1);
  gtk_label_set_text (self->note,
                      error != NULL ? error->message
                      : question->is_cut_short
                          ? _ ("This is the start of the output. Save Output writes all of it.")
                          : "");
  rt_widget_set_class (self->note, "error", error != NULL);
  gtk_widget_set_sensitive (self->save_button, error == NULL);
}

static void
ask (RtJudgeDialog *self, GFile *destination)
{
  Question question = {
    .judge = get_judge (self),
    .input = rt_buffer_dup_text (self->input),
    .destination = destination != NULL ? g_object_ref (destination) : NULL,
    .shown = g_string_new (NULL),
  };

  g_clear_object (&self->job);
  self->job = rt_job_start (run_question, g_memdup2 (&question, sizeof question), free_question,
                            G_CALLBACK (on_answered), self);
  rt_job_bar_watch (self->job_bar, self->job, destination != NULL ? _ ("Saving") : _ ("Solving"));
}

static void
answer (RtJudgeDialog *self)
{
  g_autofree char *input = rt_buffer_dup_text (self->input);

  if (self->state == NULL)
    return;
  rt_state_set_int (self->state, "Judge", "problem", get_judge (self)->number);
  rt_state_set_string (self->state, "Judge", "input",
                       strlen (input) <= RT_JUDGE_MAX_INPUT ? input : "");
  gtk_text_buffer_set_text (self->output, "", -1);
  ask (self, NULL);
}

static void
use_sample (RtJudgeDialog *self)
{
  rt_buffer_replace_text (self->input, get_judge (self)->sample);
}

static void
on_problem_chosen (RtJudgeDialog *self)
{
  g_autofree char *input = rt_buffer_dup_text (self->input);

  /* A sample follows its problem, but the person's own input stays. */
  if (rt_judge_is_sample (input))
    use_sample (self);
  else
    answer (self);
}

static void
save (RtJudgeDialog *self)
{
  rt_choose_file_to_save (self, _ ("Save Output"), _ ("output.txt"), NULL, (RtFileFunc) ask, self);
}

static void
load (RtJudgeDialog *self)
{
  const RtJudge *judge = get_judge (self);
  g_autofree char *input = rt_buffer_dup_text (self->input);
  g_autofree char *name = rt_judge_describe (judge);
  g_autoptr (GError) error = NULL;
  g_autoptr (RtPuzzle) puzzle = judge->read (judge, input, &error);

  if (puzzle == NULL) {
    rt_alert (self, _ ("This Input Does Not Fit a Board"), error->message);
    return;
  }

  g_autoptr (RtDocument) document =
      (rt_judge_is_sample (input) ? rt_puzzle_document_new_example
                                  : rt_puzzle_document_new) (puzzle, name);

  g_signal_emit_by_name (self, "chosen", document);
  gtk_window_close (GTK_WINDOW (self));
}

RtJudgeDialog *
rt_judge_dialog_present (GtkWindow *parent, RtState *state)
{
  RtJudgeDialog *self = g_object_new (RT_TYPE_JUDGE_DIALOG, "transient-for", parent, NULL);
  g_autofree char *input = rt_state_dup_string (state, "Judge", "input");
  int number = rt_state_get_int (state, "Judge", "problem", 0, G_MAXINT, 0);

  for (guint i = 0; i < self->judges->len; i++)
    if (((const RtJudge *) self->judges->pdata[i])->number == number)
      gtk_drop_down_set_selected (self->problems, i);
  gtk_text_buffer_set_text (self->input, input != NULL ? input : get_judge (self)->sample, -1);
  self->state = g_object_ref (state);
  answer (self);
  rt_present_dialog (self);
  gtk_widget_grab_focus (self->input_view);
  g_signal_emit_by_name (self->input_view, "select-all", TRUE);
  return self;
}

static void
rt_judge_dialog_dispose (GObject *object)
{
  g_clear_object (&RT_JUDGE_DIALOG (object)->job);
  g_clear_object (&RT_JUDGE_DIALOG (object)->state);
  G_OBJECT_CLASS (rt_judge_dialog_parent_class)->dispose (object);
  g_clear_pointer (&RT_JUDGE_DIALOG (object)->judges, g_ptr_array_unref);
}

static void
rt_judge_dialog_class_init (RtJudgeDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rt_judge_dialog_dispose;
  rt_signal_new_with (klass, "chosen", 1, RT_TYPE_DOCUMENT);
  g_type_ensure (RT_TYPE_JOB_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("judge-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtJudgeDialog, problems);
  gtk_widget_class_bind_template_child (widget_class, RtJudgeDialog, input);
  gtk_widget_class_bind_template_child (widget_class, RtJudgeDialog, output);
  gtk_widget_class_bind_template_child (widget_class, RtJudgeDialog, note);
  gtk_widget_class_bind_template_child (widget_class, RtJudgeDialog, input_view);
  gtk_widget_class_bind_template_child (widget_class, RtJudgeDialog, save_button);
  gtk_widget_class_bind_template_child (widget_class, RtJudgeDialog, job_bar);
  gtk_widget_class_bind_template_callback (widget_class, answer);
  gtk_widget_class_bind_template_callback (widget_class, use_sample);
  gtk_widget_class_bind_template_callback (widget_class, on_problem_chosen);
  gtk_widget_class_bind_template_callback (widget_class, save);
  gtk_widget_class_bind_template_callback (widget_class, load);
}

static void
rt_judge_dialog_init (RtJudgeDialog *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  g_autoptr (GtkExpression) name_of =
      gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string");

  self->judges = rt_judge_list ();
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < self->judges->len; i++)
    gtk_string_list_take (names, rt_judge_describe (self->judges->pdata[i]));
  gtk_drop_down_set_expression (self->problems, name_of);
  rt_drop_down_let_shrink (self->problems);
  gtk_drop_down_set_model (self->problems, G_LIST_MODEL (names));
  rt_name_by_tooltips (self);
}
