#include "app/checks/cases-pane.h"

#include "app/checks/case-card.h"
#include "app/checks/hunt-dialog.h"
#include "app/widgets/controls.h"

#include <glib/gi18n.h>

struct _RtCasesPane {
  GtkBox parent_instance;
  GtkCheckButton *any_order;
  GtkWidget *hint, *cards, *undo_button, *run_button;
  GtkLabel *note;

  RtProgramDocument *document;
  RtSuite *removed; /* holds the cases that were, with the latest at the end */
};

G_DEFINE_FINAL_TYPE (RtCasesPane, rt_cases_pane, GTK_TYPE_BOX)

static RtSuite *
copy_suite (RtCasesPane *self)
{
  return rt_suite_copy (rt_program_document_get_suite (self->document));
}

static void
on_removed (RtCasesPane *self, guint index)
{
  RtSuite *suite = copy_suite (self);
  const RtCase *one = &g_array_index (suite->cases, RtCase, index);

  if (*one->input != '\0' || *one->expected != '\0')
    rt_suite_add_case (self->removed, one->input, one->expected);
  g_array_remove_index (suite->cases, index);
  rt_program_document_take_suite (self->document, suite);
}

static char *
describe_keeping (RtProgramDocument *document)
{
  g_autofree char *name =
      g_strconcat (rt_document_get_title (RT_DOCUMENT (document)), RT_SUITE_EXTENSION, NULL);

  if (rt_program_document_are_verdicts_stale (document))
    return g_strdup (_ ("These verdicts are from before the latest change."));
  if (rt_program_document_has_unsaved_suite (document) ||
      rt_document_get_file (RT_DOCUMENT (document)) == NULL)
    return g_strdup (
        _ ("Save writes the tests beside the program. Until then they are kept in its draft."));
  return g_strdup_printf (_ ("Saved in “%s”"), name);
}

/* A card keeps its number, and shows whichever case has that. */
static void
update (RtCasesPane *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const RtSuite *suite = rt_program_document_get_suite (self->document);
  GtkWidget *card = gtk_widget_get_first_child (self->cards);

  for (guint i = 0; i < suite->cases->len; i++, card = gtk_widget_get_next_sibling (card)) {
    if (card == NULL) {
      gtk_box_append (GTK_BOX (self->cards), card = g_object_new (RT_TYPE_CASE_CARD, NULL));
      rt_listen (card, "removed", on_removed, self);
    }
    rt_case_card_show (RT_CASE_CARD (card), self->document, i);
  }
  for (GtkWidget *next = NULL; card != NULL; card = next) {
    next = gtk_widget_get_next_sibling (card);
    gtk_box_remove (GTK_BOX (self->cards), card);
  }
  gtk_check_button_set_active (self->any_order, suite->any_order);
  gtk_widget_set_visible (self->hint, suite->cases->len == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->note), suite->cases->len > 0);
  rt_label_take_text (self->note, describe_keeping (self->document));
  gtk_widget_set_visible (self->undo_button, self->removed->cases->len > 0);
  gtk_widget_set_sensitive (self->run_button, suite->cases->len > 0);
}

static void
append_case (RtCasesPane *self, const char *input, const char *expected)
{
  RtSuite *suite = copy_suite (self);

  rt_suite_add_case (suite, input, expected);
  rt_program_document_take_suite (self->document, suite);
  /* A key presses a button with a delay, in which the pane may have been hidden. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    rt_case_card_take_focus (RT_CASE_CARD (gtk_widget_get_last_child (self->cards)));
}

static void
add_case (RtCasesPane *self)
{
  append_case (self, "", "");
}

/* A button that Enter presses acts a moment later, when the document may be another. */
static void
put_back (RtCasesPane *self)
{
  GArray *removed = self->removed->cases;

  if (removed->len == 0)
    return;

  const RtCase *last = &g_array_index (removed, RtCase, removed->len - 1);

  append_case (self, last->input, last->expected);
  g_array_set_size (removed, removed->len - 1);
  update (self);
}

static void
run_all (RtCasesPane *self)
{
  if (rt_program_document_get_suite (self->document)->cases->len > 0)
    rt_program_document_run_cases (self->document);
}

static void
set_up_hunt (RtCasesPane *self)
{
  rt_hunt_dialog_present (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), self->document);
}

static void
on_order_toggled (RtCasesPane *self)
{
  if (gtk_check_button_get_active (self->any_order) ==
      rt_program_document_get_suite (self->document)->any_order)
    return;

  RtSuite *suite = copy_suite (self);

  suite->any_order = !suite->any_order;
  rt_program_document_take_suite (self->document, suite);
}

void
rt_cases_pane_set_document (RtCasesPane *self, RtProgramDocument *document)
{
  if (self->document != NULL)
    g_signal_handlers_disconnect_by_data (self->document, self);
  rt_box_clear (self->cards);
  g_array_set_size (self->removed->cases, 0);
  g_set_object (&self->document, document);
  rt_listen (document, "changed", update, self);
  rt_listen (document, "reported", update, self);
  update (self);
}

static void
rt_cases_pane_finalize (GObject *object)
{
  g_clear_object (&RT_CASES_PANE (object)->document);
  rt_suite_free (RT_CASES_PANE (object)->removed);
  G_OBJECT_CLASS (rt_cases_pane_parent_class)->finalize (object);
}

static void
rt_cases_pane_class_init (RtCasesPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rt_cases_pane_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("cases-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtCasesPane, any_order);
  gtk_widget_class_bind_template_child (widget_class, RtCasesPane, hint);
  gtk_widget_class_bind_template_child (widget_class, RtCasesPane, cards);
  gtk_widget_class_bind_template_child (widget_class, RtCasesPane, undo_button);
  gtk_widget_class_bind_template_child (widget_class, RtCasesPane, run_button);
  gtk_widget_class_bind_template_child (widget_class, RtCasesPane, note);
  gtk_widget_class_bind_template_callback (widget_class, add_case);
  gtk_widget_class_bind_template_callback (widget_class, put_back);
  gtk_widget_class_bind_template_callback (widget_class, run_all);
  gtk_widget_class_bind_template_callback (widget_class, set_up_hunt);
  gtk_widget_class_bind_template_callback (widget_class, on_order_toggled);
}

static void
rt_cases_pane_init (RtCasesPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->removed = rt_suite_new ();
  rt_listen (self, "map", update, self);
}
