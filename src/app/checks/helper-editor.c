#include "app/checks/helper-editor.h"

#include "app/compat/accessible.h"
#include "app/compat/file-chooser.h"
#include "app/compat/quirks.h"
#include "app/dialogs/messages.h"
#include "app/widgets/buffers.h"
#include "app/widgets/controls.h"
#include "app/widgets/language-list.h"
#include "base/encoding.h"
#include "model/examples.h"
#include "model/reading.h"

#include <glib/gi18n.h>
#include <gtksourceview/gtksource.h>

struct _RtHelperEditor {
  GtkBox parent_instance;
  GtkLabel *title, *purpose;
  GtkWidget *template_button, *open_button;
  GtkDropDown *languages;
  GtkTextView *editor;

  RtProgramDocument *document;
  RtHelperRole role;
  const RtToolchain *toolchain;
  RtJob *reader;
};

G_DEFINE_FINAL_TYPE (RtHelperEditor, rt_helper_editor, GTK_TYPE_BOX)

static GtkTextBuffer *
get_buffer (RtHelperEditor *self)
{
  return gtk_text_view_get_buffer (self->editor);
}

void
rt_helper_editor_commit (RtHelperEditor *self)
{
  RtSuite *suite = rt_suite_copy (rt_program_document_get_suite (self->document));

  suite->helpers[self->role].toolchain = self->toolchain;
  rt_take_string (&suite->helpers[self->role].source, rt_buffer_dup_text (get_buffer (self)));
  rt_program_document_take_suite (self->document, suite);
}

static void
use_template (RtHelperEditor *self)
{
  g_autofree char *text = rt_generator_template_read (self->toolchain);

  rt_buffer_replace_text (get_buffer (self), text);
}

/* A template that is still as it came gives way to that of the new language. */
static void
on_language_chosen (RtHelperEditor *self)
{
  g_autofree char *text = rt_buffer_dup_text (get_buffer (self));
  g_autofree char *template = rt_generator_template_read (self->toolchain);

  self->toolchain = rt_toolchains[gtk_drop_down_get_selected (self->languages)];
  rt_source_buffer_set_up (get_buffer (self), self->toolchain->syntax);
  if (g_str_equal (text, template))
    use_template (self);
  rt_helper_editor_commit (self);
}

static void
on_pasted (RtHelperEditor *self)
{
  g_autofree char *text = rt_buffer_dup_text (get_buffer (self));
  const RtToolchain *guessed = rt_toolchain_for_text (text, self->toolchain);

  if (guessed != NULL)
    rt_language_list_select (self->languages, guessed);
}

static void
on_read (RtHelperEditor *self, RtJob *job)
{
  const RtReading *reading = rt_job_get_data (job);
  g_autoptr (GError) error =
      rt_job_get_error (job) != NULL ? g_error_copy (rt_job_get_error (job)) : NULL;
  g_autofree char *source =
      error == NULL ? rt_program_read_source (reading->program, &error) : NULL;

  if (source == NULL) {
    rt_alert (self, _ ("Could Not Open This Program"), error->message);
    return;
  }

  g_autofree char *text = rt_text_decode (source);
  g_autofree char *name = g_file_get_basename (reading->file);

  rt_buffer_replace_text (get_buffer (self), text);
  on_pasted (self);
  if (rt_toolchain_for_file (name) != NULL)
    rt_language_list_select (self->languages, rt_toolchain_for_file (name));
}

static void
open_file (RtHelperEditor *self, GFile *file)
{
  g_autoptr (RtContents) unused = rt_contents_new ();

  g_clear_object (&self->reader);
  self->reader = rt_reading_start (file, NULL, RT_READ_PROGRAM, unused);
  rt_listen (self->reader, "finished", on_read, self);
}

static void
choose_file (RtHelperEditor *self)
{
  rt_choose_file_to_open (self, (RtFileFunc) open_file, self);
}

static void
name_parts (RtHelperEditor *self, gboolean has_problem)
{
  gboolean is_generator = self->role == RT_HELPER_GENERATOR;
  const char *title = is_generator ? _ ("Generator") : _ ("Sure Program");

  gtk_label_set_text (self->title, title);
  rt_set_accessible_name (self->editor, title);
  rt_label_take_text (
      self->purpose,
      g_strjoin (" ",
                 is_generator ? _ ("It is given a seed and a size, and prints one input.")
                              : _ ("Paste a program that may be slow, but is surely right."),
                 has_problem ? _ ("Leave it empty to use the problem’s own.") : NULL, NULL));
  gtk_widget_set_tooltip_text (self->open_button,
                               is_generator ? _ ("Open a Generator") : _ ("Open a Sure Program"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->languages),
                               is_generator ? _ ("Language of the Generator")
                                            : _ ("Language of the Sure Program"));
  gtk_widget_set_visible (self->template_button, is_generator);
  rt_name_by_tooltips (self);
}

void
rt_helper_editor_attach (RtHelperEditor *self, RtProgramDocument *document, RtHelperRole role)
{
  const RtHelper *helper = &rt_program_document_get_suite (document)->helpers[role];
  gboolean has_problem = rt_program_document_get_judge (document) != NULL;

  self->document = g_object_ref (document);
  self->role = role;
  self->toolchain = rt_helper_is_written (helper) ? helper->toolchain
                                                  : rt_program_document_get_toolchain (document);
  name_parts (self, has_problem);
  rt_language_list_fill (self->languages);
  rt_language_list_select (self->languages, self->toolchain);
  rt_source_buffer_set_up (get_buffer (self), self->toolchain->syntax);
  gtk_text_buffer_set_text (get_buffer (self), helper->source, -1);
  if (role == RT_HELPER_GENERATOR && !rt_helper_is_written (helper) && !has_problem)
    use_template (self);
  rt_listen (get_buffer (self), "changed", rt_helper_editor_commit, self);
  rt_listen (get_buffer (self), "paste-done", on_pasted, self);
  rt_listen (self->languages, "notify::selected", on_language_chosen, self);
}

void
rt_helper_editor_take_focus (RtHelperEditor *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->editor));
}

static void
rt_helper_editor_finalize (GObject *object)
{
  g_clear_object (&RT_HELPER_EDITOR (object)->reader);
  g_clear_object (&RT_HELPER_EDITOR (object)->document);
  G_OBJECT_CLASS (rt_helper_editor_parent_class)->finalize (object);
}

static void
rt_helper_editor_class_init (RtHelperEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rt_helper_editor_finalize;
  g_type_ensure (GTK_SOURCE_TYPE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("helper-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtHelperEditor, title);
  gtk_widget_class_bind_template_child (widget_class, RtHelperEditor, purpose);
  gtk_widget_class_bind_template_child (widget_class, RtHelperEditor, template_button);
  gtk_widget_class_bind_template_child (widget_class, RtHelperEditor, open_button);
  gtk_widget_class_bind_template_child (widget_class, RtHelperEditor, languages);
  gtk_widget_class_bind_template_child (widget_class, RtHelperEditor, editor);
  gtk_widget_class_bind_template_callback (widget_class, use_template);
  gtk_widget_class_bind_template_callback (widget_class, choose_file);
}

static void
rt_helper_editor_init (RtHelperEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rt_source_view_end_with_parent (self->editor);
}
