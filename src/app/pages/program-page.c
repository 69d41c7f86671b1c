#include "app/pages/program-page.h"

#include "app/checks/cases-pane.h"
#include "app/checks/hunt-dialog.h"
#include "app/checks/speed-pane.h"
#include "app/compat/quirks.h"
#include "app/pages/program-buffer.h"
#include "app/widgets/buffers.h"
#include "app/widgets/controls.h"
#include "app/widgets/heat-margin.h"
#include "app/widgets/language-list.h"
#include "judge/hunt.h"

#include <glib/gi18n.h>

struct _RtProgramPage {
  AdwBin parent_instance;

  GtkTextView *editor, *input;
  GtkDropDown *languages, *problems;
  GtkWidget *run_button;
  GtkToggleButton *streams_button;
  RtCasesPane *cases;
  RtSpeedPane *speed;
  RtHeatMargin *heat;

  RtProgramDocument *document;
  GBinding *editable;
  GPtrArray *judges;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (RtProgramPage, rt_program_page, ADW_TYPE_BIN)

static void
on_input_typed (RtProgramPage *self, GtkTextBuffer *buffer)
{
  g_autofree char *input = rt_buffer_dup_text (buffer);

  if (!self->is_updating)
    rt_program_document_set_input (self->document, input);
}

static void
show_input (RtProgramPage *self)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->input);
  g_autofree char *shown = rt_buffer_dup_text (buffer);

  self->is_updating = TRUE;
  if (!g_str_equal (shown, rt_program_document_get_input (self->document)))
    rt_buffer_replace_text (buffer, rt_program_document_get_input (self->document));
  self->is_updating = FALSE;
}

static void
on_problem_chosen (RtProgramPage *self)
{
  guint row = gtk_drop_down_get_selected (self->problems);

  if (self->document != NULL)
    rt_program_document_set_judge (
        self->document, row > 0 && row <= self->judges->len ? self->judges->pdata[row - 1] : NULL);
}

static void
show_problem (RtProgramPage *self)
{
  guint place = 0;
  gboolean has_problem =
      g_ptr_array_find (self->judges, rt_program_document_get_judge (self->document), &place);

  gtk_drop_down_set_selected (self->problems, has_problem ? place + 1 : 0);
}

static void
show_language (RtProgramPage *self)
{
  rt_language_list_select (self->languages, rt_program_document_get_toolchain (self->document));
}

/* The window decides, as it may open another document. */
static void
on_language_chosen (RtProgramPage *self)
{
  const RtToolchain *toolchain = rt_toolchains[gtk_drop_down_get_selected (self->languages)];

  if (self->document != NULL && toolchain != rt_program_document_get_toolchain (self->document))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.program-language", "s", toolchain->name);
}

static gboolean
is_running (RtProgramPage *self)
{
  return rt_job_is_running (rt_program_document_get_job (self->document));
}

static void
show_heat (RtProgramPage *self)
{
  rt_heat_margin_show (self->heat, rt_program_document_get_diagnosis (self->document));
}

static void
on_reported (RtProgramPage *self)
{
  const RtReport *report = rt_program_document_get_report (self->document);

  /* A run that fails is about its input and its output. */
  if (report->is_of_run && report->sentence != NULL && report->verdict == NULL &&
      report->timing == NULL)
    gtk_toggle_button_set_active (self->streams_button, TRUE);
  show_heat (self);
  rt_widget_set_class (self->run_button, "suggested-action", !is_running (self));
  if (report->line > 0)
    gtk_text_view_scroll_to_mark (
        self->editor, gtk_text_buffer_get_insert (gtk_text_view_get_buffer (self->editor)), 0.1,
        FALSE, 0, 0);
}

void
rt_program_page_set_document (RtProgramPage *self, RtProgramDocument *document)
{
  g_return_if_fail (RT_IS_PROGRAM_PAGE (self) && RT_IS_PROGRAM_DOCUMENT (document));

  if (document == self->document)
    return;
  if (self->document != NULL) {
    g_signal_handlers_disconnect_by_data (self->document, self);
    g_binding_unbind (self->editable);
  }

  GtkTextBuffer *source = rt_program_buffer_get_for (document);

  g_set_object (&self->document, document);
  g_object_notify (G_OBJECT (self), "document");
  gtk_text_view_set_buffer (self->editor, source);
  self->editable =
      g_object_bind_property (source, "editable", self->editor, "editable", G_BINDING_SYNC_CREATE);
  show_problem (self);

  /* Setting the text also forgets the other document's undo history. */
  self->is_updating = TRUE;
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->input),
                            rt_program_document_get_input (document), -1);
  self->is_updating = FALSE;

  rt_listen (document, "notify::input", show_input, self);
  rt_listen (document, "notify::language", show_language, self);
  rt_listen (document, "reported", on_reported, self);
  rt_listen (document, "edited", show_heat, self);
  rt_listen (document, "changed", show_problem, self);
  rt_cases_pane_set_document (self->cases, document);
  rt_speed_pane_set_document (self->speed, document);
  show_language (self);
  on_reported (self);
}

gboolean
rt_program_page_undo (RtProgramPage *self)
{
  GtkTextBuffer *source = gtk_text_view_get_buffer (self->editor);
  gboolean can_undo = gtk_text_buffer_get_can_undo (source);

  gtk_text_buffer_undo (source);
  return can_undo;
}

void
rt_program_page_take_focus (RtProgramPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->editor));
}

static char *
name_run_button (RtProgramPage *self, gboolean runs)
{
  return g_strdup (runs ? _ ("Stop") : _ ("Run"));
}

static void
toggle_run (RtProgramPage *self)
{
  (is_running (self) ? rt_program_document_stop : rt_program_document_run) (self->document);
}

/* A problem alone needs no setting up. */
static void
hunt (RtProgramPage *self)
{
  const RtHelper *helpers = rt_program_document_get_suite (self->document)->helpers;

  if (rt_program_document_get_judge (self->document) != NULL &&
      !rt_helper_is_written (&helpers[RT_HELPER_REFERENCE]) &&
      !rt_helper_is_written (&helpers[RT_HELPER_GENERATOR]))
    rt_program_document_hunt (self->document, RT_DEFAULT_HUNT_SIZE, RT_DEFAULT_HUNT_TRIES);
  else
    rt_hunt_dialog_present (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), self->document);
}

static void
rt_program_page_finalize (GObject *object)
{
  g_clear_object (&RT_PROGRAM_PAGE (object)->document);
  g_ptr_array_unref (RT_PROGRAM_PAGE (object)->judges);
  G_OBJECT_CLASS (rt_program_page_parent_class)->finalize (object);
}

static void
rt_program_page_class_init (RtProgramPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rt_program_page_finalize;
  rt_class_install_model (klass, "document", RT_TYPE_PROGRAM_DOCUMENT,
                          G_STRUCT_OFFSET (RtProgramPage, document));
  gtk_source_init ();
  g_type_ensure (GTK_SOURCE_TYPE_VIEW);
  g_type_ensure (RT_TYPE_CASES_PANE);
  g_type_ensure (RT_TYPE_SPEED_PANE);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("program-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtProgramPage, editor);
  gtk_widget_class_bind_template_child (widget_class, RtProgramPage, input);
  gtk_widget_class_bind_template_child (widget_class, RtProgramPage, languages);
  gtk_widget_class_bind_template_child (widget_class, RtProgramPage, problems);
  gtk_widget_class_bind_template_child (widget_class, RtProgramPage, run_button);
  gtk_widget_class_bind_template_child (widget_class, RtProgramPage, streams_button);
  gtk_widget_class_bind_template_child (widget_class, RtProgramPage, cases);
  gtk_widget_class_bind_template_child (widget_class, RtProgramPage, speed);
  gtk_widget_class_bind_template_callback (widget_class, name_run_button);
  gtk_widget_class_bind_template_callback (widget_class, toggle_run);
  gtk_widget_class_bind_template_callback (widget_class, hunt);
}

static void
rt_program_page_init (RtProgramPage *self)
{
  g_autoptr (GtkStringList) names =
      gtk_string_list_new ((const char *[]){ _ ("No Judge Problem"), NULL });

  self->judges = rt_judge_list ();
  gtk_widget_init_template (GTK_WIDGET (self));
  rt_source_view_end_with_parent (self->editor);
  self->heat = rt_heat_margin_attach (self->editor);
  rt_language_list_fill (self->languages);
  rt_listen (self->languages, "notify::selected", on_language_chosen, self);
  for (guint i = 0; i < self->judges->len; i++)
    gtk_string_list_take (names, rt_judge_describe (self->judges->pdata[i]));
  rt_drop_down_let_shrink (self->problems);
  gtk_drop_down_set_model (self->problems, G_LIST_MODEL (names));
  rt_listen (self->problems, "notify::selected", on_problem_chosen, self);
  rt_listen (gtk_text_view_get_buffer (self->input), "changed", on_input_typed, self);
}
