#include "app/watch/ending-panel.h"

#include "app/widgets/controls.h"

struct _RtEndingPanel {
  GtkBox parent_instance;
  GtkLabel *headline, *saving, *mistake, *rival;
  GtkWidget *spinner, *go_button;
  RtWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (RtEndingPanel, rt_ending_panel, GTK_TYPE_BOX)

static RtEnding *
get_ending (RtEndingPanel *self)
{
  return rt_player_get_ending (rt_workspace_get_player (self->workspace));
}

static void
update (RtEndingPanel *self)
{
  GtkLabel *const labels[RT_N_INSIGHTS] = { self->saving, self->mistake, self->rival };
  RtEnding *ending = get_ending (self);

  gtk_spinner_set_spinning (GTK_SPINNER (self->spinner),
                            ending != NULL && !rt_ending_is_complete (ending));
  if (ending == NULL)
    return;
  rt_label_take_text (self->headline, rt_ending_dup_headline (ending));
  for (RtInsightType type = 0; type < RT_N_INSIGHTS; type++) {
    const char *sentence = rt_ending_get_insight (ending, type)->sentence;

    gtk_label_set_text (labels[type], sentence);
    gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (labels[type])), sentence != NULL);
  }
  gtk_widget_set_visible (self->go_button,
                          rt_ending_get_insight (ending, RT_INSIGHT_MISTAKE)->step > 0);
}

static void
go_to_mistake (RtEndingPanel *self)
{
  if (get_ending (self) != NULL)
    rt_player_seek (rt_workspace_get_player (self->workspace),
                    rt_ending_get_insight (get_ending (self), RT_INSIGHT_MISTAKE)->step);
}

static void
compare (RtEndingPanel *self)
{
  RtEnding *ending = get_ending (self);

  if (ending == NULL)
    return;

  RtPlan plan = { .methods = { rt_ending_get_run (ending)->method,
                               rt_ending_get_insight (ending, RT_INSIGHT_RIVAL)->method },
                  .n_lanes = 2 };

  rt_workspace_set_plan (self->workspace, &plan);
  rt_player_seek (rt_workspace_get_player (self->workspace), 0);
  rt_player_play (rt_workspace_get_player (self->workspace));
}

GtkWidget *
rt_ending_panel_new (RtWorkspace *workspace)
{
  RtEndingPanel *self = g_object_new (RT_TYPE_ENDING_PANEL, NULL);

  self->workspace = workspace;
  rt_listen (rt_workspace_get_player (workspace), "ended", update, self);
  return GTK_WIDGET (self);
}

static void
rt_ending_panel_class_init (RtEndingPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("ending-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtEndingPanel, headline);
  gtk_widget_class_bind_template_child (widget_class, RtEndingPanel, saving);
  gtk_widget_class_bind_template_child (widget_class, RtEndingPanel, mistake);
  gtk_widget_class_bind_template_child (widget_class, RtEndingPanel, rival);
  gtk_widget_class_bind_template_child (widget_class, RtEndingPanel, spinner);
  gtk_widget_class_bind_template_child (widget_class, RtEndingPanel, go_button);
  gtk_widget_class_bind_template_callback (widget_class, go_to_mistake);
  gtk_widget_class_bind_template_callback (widget_class, compare);
}

static void
rt_ending_panel_init (RtEndingPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
