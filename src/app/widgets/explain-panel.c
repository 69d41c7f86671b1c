#include "app/widgets/explain-panel.h"

#include "app/compat/accessible.h"
#include "app/compat/adaptive.h"
#include "app/widgets/controls.h"
#include "app/widgets/job-bar.h"
#include "puzzles/explanation.h"

#include <glib/gi18n.h>

#define CARD_HEIGHT 14 /* times the size of the font */

struct _RtExplainPanel {
  GtkBox parent_instance;
  GtkLabel *verdict, *title, *sentence;
  GtkWidget *back_button, *forward_button, *offers, *card, *remark_scroller, *list_scroller, *list,
      *more_button;
  GtkToggleButton *proof_button;
  RtJobBar *job_bar;
  GtkSingleSelection *selection;

  gboolean is_narrow;
  RtPuzzleDocument *document;
  RtJob *job; /* NULL while it is closed */
  RtExplanation *explanation;
  const RtOffer *pointed; /* whose button has the pointer or the focus, or NULL */
};

G_DEFINE_FINAL_TYPE (RtExplainPanel, rt_explain_panel, GTK_TYPE_BOX)

static guint changed_signal;

typedef struct {
  RtPuzzle *puzzle;
  RtExplanation *explanation;
} Request;

static void
free_request (gpointer data)
{
  Request *request = data;

  rt_puzzle_free (request->puzzle);
  g_clear_pointer (&request->explanation, rt_explanation_free);
  g_free (request);
}

static gboolean
explain (gpointer data, const RtWork *work, GError **error)
{
  Request *request = data;

  request->explanation = rt_puzzle_explain (request->puzzle, G_MAXUINT, work, error);
  return request->explanation != NULL;
}

static const RtRemark *
get_remark (RtExplainPanel *self)
{
  guint place = gtk_single_selection_get_selected (self->selection);

  return self->explanation != NULL && place < self->explanation->remarks->len
             ? self->explanation->remarks->pdata[place]
             : NULL;
}

static const RtOffer *
get_offer (GtkWidget *button)
{
  return g_object_get_data (G_OBJECT (button), "offer");
}

static void
accept_offer (RtExplainPanel *self, GtkWidget *button)
{
  g_autoptr (RtPuzzle) puzzle = rt_puzzle_copy (get_offer (button)->puzzle);

  rt_puzzle_document_set (self->document, puzzle);
}

/* The pointer comes before the focus. */
static void
follow_pointer (RtExplainPanel *self)
{
  const RtOffer *pointed = NULL;

  for (GtkWidget *button = gtk_widget_get_first_child (self->offers); button != NULL;
       button = gtk_widget_get_next_sibling (button)) {
    GtkStateFlags flags = gtk_widget_get_state_flags (button);

    if (flags & GTK_STATE_FLAG_PRELIGHT || (flags & GTK_STATE_FLAG_FOCUSED && pointed == NULL))
      pointed = get_offer (button);
  }
  if (pointed == self->pointed || self->explanation == NULL)
    return;
  self->pointed = pointed;
  g_signal_emit (self, changed_signal, 0);
}

static void
add_offers (RtExplainPanel *self, guint first, guint end)
{
  const GPtrArray *offers = get_remark (self)->offers;

  for (guint i = first; i < MIN (end, offers->len); i++) {
    GtkWidget *button = gtk_button_new_with_label (((const RtOffer *) offers->pdata[i])->label);

    g_object_set_data (G_OBJECT (button), "offer", offers->pdata[i]);
    rt_listen (button, "clicked", accept_offer, self);
    rt_listen (button, "state-flags-changed", follow_pointer, self);
    gtk_box_append (GTK_BOX (self->offers), button);
    if (i == first && first > 0)
      gtk_widget_grab_focus (button);
  }
  gtk_widget_set_visible (self->more_button, end < offers->len);
}

static void
show_more (RtExplainPanel *self)
{
  add_offers (self, RT_LEADING_OFFERS, G_MAXUINT);
}

static gboolean
shows_proof (RtExplainPanel *self)
{
  return get_remark (self) != NULL && get_remark (self)->proof != NULL &&
         gtk_toggle_button_get_active (self->proof_button);
}

static void
update_sentence (RtExplainPanel *self)
{
  const RtRemark *remark = get_remark (self);

  gtk_label_set_text (self->sentence, remark == NULL       ? ""
                                      : shows_proof (self) ? remark->proof
                                                           : remark->sentence);
  if (remark != NULL)
    rt_announce (self, gtk_label_get_text (self->sentence));
  g_signal_emit (self, changed_signal, 0);
}

static void
update (RtExplainPanel *self)
{
  const RtRemark *remark = get_remark (self);
  guint place = gtk_single_selection_get_selected (self->selection);
  gboolean is_stepwise = remark != NULL && self->explanation->is_stepwise;
  gboolean has_list = is_stepwise && !self->is_narrow;

  gtk_label_set_text (self->verdict, remark != NULL ? self->explanation->verdict : "");
  gtk_label_set_text (self->title, remark != NULL ? remark->title : "");
  gtk_widget_set_visible (self->back_button, is_stepwise);
  gtk_widget_set_visible (self->forward_button, is_stepwise);
  gtk_widget_set_sensitive (self->back_button, place > 0);
  gtk_widget_set_sensitive (self->forward_button,
                            is_stepwise && place + 1 < self->explanation->remarks->len);
  gtk_widget_set_visible (GTK_WIDGET (self->proof_button), remark != NULL && remark->proof != NULL);
  gtk_widget_set_visible (self->list_scroller, has_list);
  /* Above a list the card keeps one height, so that the rows hold still. */
  g_object_set (self->remark_scroller, "visible", remark != NULL, "height-request",
                has_list ? (int) (CARD_HEIGHT * rt_widget_get_font_size (GTK_WIDGET (self))) : -1,
                "vexpand", !has_list, NULL);
  gtk_widget_set_valign (self->card, has_list ? GTK_ALIGN_FILL : GTK_ALIGN_START);
  rt_box_clear (self->offers);
  self->pointed = NULL;
  if (remark != NULL) {
    add_offers (self, 0, RT_LEADING_OFFERS);
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", place);
  }
  update_sentence (self);
}

static void
on_explained (RtExplainPanel *self, RtJob *job)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  if (rt_job_get_error (job) != NULL) {
    rt_explain_panel_close (self);
    return;
  }
  self->explanation = g_steal_pointer (&((Request *) rt_job_get_data (job))->explanation);
  for (guint i = 0; i < self->explanation->remarks->len; i++)
    gtk_string_list_take (
        titles, g_strdup_printf ("%u · %s", i + 1,
                                 ((const RtRemark *) self->explanation->remarks->pdata[i])->title));
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (titles));
  gtk_single_selection_set_selected (self->selection, 0);
  update (self);
}

void
rt_explain_panel_open (RtExplainPanel *self, RtPuzzleDocument *document)
{
  if (rt_explain_panel_is_open (self))
    return;

  Request request = { .puzzle = rt_puzzle_copy (rt_puzzle_document_get (document)) };

  self->document = document;
  self->job = rt_job_start (explain, g_memdup2 (&request, sizeof request), free_request,
                            G_CALLBACK (on_explained), self);
  rt_job_bar_watch (self->job_bar, self->job, _ ("Working it out"));
  gtk_toggle_button_set_active (self->proof_button, FALSE);
  update (self);
}

void
rt_explain_panel_close (RtExplainPanel *self)
{
  if (self->job == NULL)
    return;
  g_clear_object (&self->job);
  g_clear_pointer (&self->explanation, rt_explanation_free);

  update (self);
}

gboolean
rt_explain_panel_is_open (RtExplainPanel *self)
{
  return self->job != NULL;
}

void
rt_explain_panel_turn (RtExplainPanel *self, int direction)
{
  guint place = gtk_single_selection_get_selected (self->selection) + direction;

  if (self->explanation != NULL && place < self->explanation->remarks->len)
    gtk_single_selection_set_selected (self->selection, place);
}

GBytes *
rt_explain_panel_get_figure (RtExplainPanel *self)
{
  if (get_remark (self) == NULL)
    return NULL;
  if (self->pointed != NULL)
    return self->pointed->figure;
  return shows_proof (self) ? get_remark (self)->proof_figure : get_remark (self)->figure;
}

static void
go_back (RtExplainPanel *self)
{
  rt_explain_panel_turn (self, -1);
}

static void
go_forward (RtExplainPanel *self)
{
  rt_explain_panel_turn (self, 1);
}

static void
set_narrow (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  RT_EXPLAIN_PANEL (object)->is_narrow = g_value_get_boolean (value);
  update (RT_EXPLAIN_PANEL (object));
}

static void
rt_explain_panel_dispose (GObject *object)
{
  RtExplainPanel *self = RT_EXPLAIN_PANEL (object);

  g_clear_object (&self->job);
  g_clear_pointer (&self->explanation, rt_explanation_free);
  G_OBJECT_CLASS (rt_explain_panel_parent_class)->dispose (object);
}

static void
rt_explain_panel_class_init (RtExplainPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rt_explain_panel_dispose;
  changed_signal = rt_signal_new (klass, "changed");
  rt_class_install_narrow (klass, set_narrow);
  g_type_ensure (RT_TYPE_JOB_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("explain-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtExplainPanel, verdict);
  gtk_widget_class_bind_template_child (widget_class, RtExplainPanel, title);
  gtk_widget_class_bind_template_child (widget_class, RtExplainPanel, sentence);
  gtk_widget_class_bind_template_child (widget_class, RtExplainPanel, back_button);
  gtk_widget_class_bind_template_child (widget_class, RtExplainPanel, forward_button);
  gtk_widget_class_bind_template_child (widget_class, RtExplainPanel, offers);
  gtk_widget_class_bind_template_child (widget_class, RtExplainPanel, card);
  gtk_widget_class_bind_template_child (widget_class, RtExplainPanel, remark_scroller);
  gtk_widget_class_bind_template_child (widget_class, RtExplainPanel, list_scroller);
  gtk_widget_class_bind_template_child (widget_class, RtExplainPanel, list);
  gtk_widget_class_bind_template_child (widget_class, RtExplainPanel, job_bar);
  gtk_widget_class_bind_template_child (widget_class, RtExplainPanel, more_button);
  gtk_widget_class_bind_template_child (widget_class, RtExplainPanel, proof_button);
  gtk_widget_class_bind_template_callback (widget_class, show_more);
  gtk_widget_class_bind_template_callback (widget_class, update_sentence);
  gtk_widget_class_bind_template_callback (widget_class, go_back);
  gtk_widget_class_bind_template_callback (widget_class, go_forward);
  gtk_widget_class_bind_template_callback (widget_class, rt_explain_panel_close);
}

static void
rt_explain_panel_init (RtExplainPanel *self)
{
  g_autoptr (GtkListItemFactory) factory = rt_label_factory_new ();
  g_autoptr (GtkSingleSelection) selection = self->selection = gtk_single_selection_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));

  g_object_set (self->list, "model", selection, "factory", factory, NULL);
  rt_listen (selection, "selection-changed", update, self);
}
