#include "app/dialogs/judge-dialog.h"
#include "app/pages/program-page-private.h"
#include "app/widgets/widgets.h"
#include "model/program-examples.h"
#include "recording/runner.h"

#include <glib/gi18n.h>
#include <gtksourceview/gtksource.h>

#define GROUP "Program"

G_DEFINE_FINAL_TYPE (RtProgramPage, rt_program_page, ADW_TYPE_BIN)

static GtkTextBuffer *
get_source (RtProgramPage *self)
{
  return gtk_text_view_get_buffer (self->editor);
}

static GtkTextBuffer *
get_input (RtProgramPage *self)
{
  return gtk_text_view_get_buffer (self->input);
}

const RtJudge *
rt_program_page_get_judge (RtProgramPage *self)
{
  guint row = gtk_drop_down_get_selected (self->problems);

  return row > 0 && row <= self->judges->len ? self->judges->pdata[row - 1] : NULL;
}

void
rt_program_page_update (RtProgramPage *self)
{
  gboolean is_running = rt_job_is_running (self->job);

  gtk_button_set_label (GTK_BUTTON (self->run_button), is_running ? _ ("Stop") : _ ("Run"));
  rt_widget_set_class (self->run_button, "suggested-action", !is_running);
  gtk_widget_set_sensitive (self->hunt_button,
                            !is_running && rt_program_page_get_judge (self) != NULL);
}

void
rt_program_page_mark_line (RtProgramPage *self, int line)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (get_source (self), &start, &end);
  gtk_text_buffer_remove_tag (get_source (self), self->fault, &start, &end);
  if (line == 0)
    return;
  gtk_text_buffer_get_iter_at_line (get_source (self), &start, line - 1);
  gtk_text_buffer_get_iter_at_line (get_source (self), &end, line);
  gtk_text_buffer_apply_tag (get_source (self), self->fault, &start, &end);
  gtk_text_buffer_place_cursor (get_source (self), &start);
  gtk_text_view_scroll_to_mark (self->editor, gtk_text_buffer_get_insert (get_source (self)), 0.1,
                                FALSE, 0, 0);
}

static void
on_edited (RtProgramPage *self)
{
  rt_program_page_mark_line (self, 0);
  rt_state_touch (self->state);
}

static void
on_problem_chosen (RtProgramPage *self)
{
  const RtJudge *judge = rt_program_page_get_judge (self);

  if (judge != NULL)
    rt_judge_offer_sample (judge, get_input (self));
  rt_program_page_update (self);
  rt_state_touch (self->state);
}

static void
remember (RtProgramPage *self)
{
  GKeyFile *keys = rt_state_get_keys (self->state);
  g_autofree char *source = rt_buffer_dup_text (get_source (self));
  g_autofree char *input = rt_buffer_dup_text (get_input (self));

  g_key_file_set_string (keys, GROUP, "source", source);
  g_key_file_set_string (keys, GROUP, "input", input);
  g_key_file_set_integer (
      keys, GROUP, "problem",
      rt_program_page_get_judge (self) != NULL ? rt_program_page_get_judge (self)->number : 0);
}

static void
list_problems (RtProgramPage *self)
{
  g_autoptr (GtkStringList) names =
      gtk_string_list_new ((const char *[]){ _ ("No Judge Problem"), NULL });
  int number = rt_state_get_int (self->state, GROUP, "problem", 0, G_MAXINT, 0);
  guint selected = 0;

  for (guint i = 0; i < self->judges->len; i++) {
    gtk_string_list_take (names, rt_judge_describe (self->judges->pdata[i]));
    selected = ((const RtJudge *) self->judges->pdata[i])->number == number ? i + 1 : selected;
  }
  rt_drop_down_let_shrink (self->problems);
  g_object_set (self->problems, "model", names, "selected", selected, NULL);
}

static void
restore (RtProgramPage *self)
{
  g_autofree char *source =
      g_key_file_get_string (rt_state_get_keys (self->state), GROUP, "source", NULL);
  g_autofree char *input =
      g_key_file_get_string (rt_state_get_keys (self->state), GROUP, "input", NULL);
  g_autofree char *template = rt_program_example_read (rt_program_examples[0].name);
  GtkTextIter start;

  rt_source_buffer_dress (get_source (self), "python3");
  gtk_text_buffer_set_text (get_source (self), source != NULL ? source : template, -1);
  gtk_text_buffer_set_text (get_input (self), input != NULL ? input : "", -1);
  gtk_text_buffer_get_start_iter (get_source (self), &start);
  gtk_text_buffer_place_cursor (get_source (self), &start);
  self->fault = gtk_text_buffer_create_tag (get_source (self), NULL, "paragraph-background-rgba",
                                            &(GdkRGBA){ 0.88F, 0.1F, 0.14F, 0.2F }, "underline",
                                            PANGO_UNDERLINE_ERROR, NULL);
  list_problems (self);
}

GtkWidget *
rt_program_page_new (RtState *state, RtNotice *notice)
{
  RtProgramPage *self = g_object_new (RT_TYPE_PROGRAM_PAGE, NULL);

  self->state = state;
  self->notice = notice;
  restore (self);
  rt_listen (self->problems, "notify::selected", on_problem_chosen, self);
  rt_listen (get_source (self), "changed", on_edited, self);
  rt_listen (get_input (self), "changed", rt_state_touch, self->state);
  rt_listen (self->state, "saving", remember, self);
  rt_program_page_update (self);
  return GTK_WIDGET (self);
}

void
rt_program_page_set_source (RtProgramPage *self, const char *source)
{
  rt_buffer_replace_text (get_source (self), source);
  rt_notice_clear (self->notice);
}

void
rt_program_page_set_input (RtProgramPage *self, const char *input)
{
  rt_buffer_replace_text (get_input (self), input);
}

void
rt_program_page_load_example (RtProgramPage *self, const char *name)
{
  g_autofree char *source = rt_program_example_read (name);

  if (source != NULL)
    rt_program_page_set_source (self, source);
}

void
rt_program_page_undo (RtProgramPage *self)
{
  gtk_text_buffer_undo (get_source (self));
}

char *
rt_program_page_dup_source (RtProgramPage *self)
{
  return rt_buffer_dup_text (get_source (self));
}

RtPuzzle *
rt_program_page_get_recording (RtProgramPage *self)
{
  return self->recording;
}

RtJob *
rt_program_page_get_job (RtProgramPage *self)
{
  return self->job;
}

void
rt_program_page_take_focus (RtProgramPage *self)
{
  g_autoptr (GError) error = NULL;

  gtk_widget_grab_focus (GTK_WIDGET (self->editor));
  if (!rt_check_python (&error))
    rt_notice_show (self->notice, error->message, FALSE);
}

static void
toggle_run (RtProgramPage *self)
{
  (rt_job_is_running (self->job) ? rt_program_page_stop : rt_program_page_run) (self);
}

static void
rt_program_page_dispose (GObject *object)
{
  RtProgramPage *self = RT_PROGRAM_PAGE (object);

  g_clear_object (&self->job);
  g_clear_pointer (&self->recording, rt_puzzle_free);
  G_OBJECT_CLASS (rt_program_page_parent_class)->dispose (object);
  g_clear_pointer (&self->judges, g_ptr_array_unref);
}

static void
rt_program_page_class_init (RtProgramPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rt_program_page_dispose;
  rt_signal_new (klass, "recorded");
  gtk_source_init ();
  g_type_ensure (GTK_SOURCE_TYPE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("program-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtProgramPage, editor);
  gtk_widget_class_bind_template_child (widget_class, RtProgramPage, input);
  gtk_widget_class_bind_template_child (widget_class, RtProgramPage, output);
  gtk_widget_class_bind_template_child (widget_class, RtProgramPage, problems);
  gtk_widget_class_bind_template_child (widget_class, RtProgramPage, hunt_button);
  gtk_widget_class_bind_template_child (widget_class, RtProgramPage, run_button);
  gtk_widget_class_bind_template_child (widget_class, RtProgramPage, job_bar);
  gtk_widget_class_bind_template_callback (widget_class, toggle_run);
  gtk_widget_class_bind_template_callback (widget_class, rt_program_page_hunt);
}

static void
rt_program_page_init (RtProgramPage *self)
{
  self->judges = rt_judge_list ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
