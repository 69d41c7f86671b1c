#include "app/watch/chart-view.h"

#include "app/compat/accessible.h"
#include "app/widgets/painting.h"
#include "base/objects.h"
#include "draw/depth-chart.h"

#include <glib/gi18n.h>

struct _RtChartView {
  GtkWidget parent_instance;
  RtPlayer *player;
};

G_DEFINE_FINAL_TYPE (RtChartView, rt_chart_view, GTK_TYPE_WIDGET)

void
rt_chart_view_set_player (RtChartView *self, RtPlayer *player)
{
  self->player = player;
  rt_listen (player, "frame", gtk_widget_queue_draw, self);
}

static void
rt_chart_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RtPlayer *player = RT_CHART_VIEW (widget)->player;

  if (rt_player_get_lane (player, 1) == NULL)
    return;

  RtCanvas *canvas = rt_widget_begin_painting (widget, snapshot);
  RtRun *const runs[] = { rt_player_get_lane (player, 0)->run,
                          rt_player_get_lane (player, 1)->run };
  const RtPosition *const positions[] = { rt_player_get_lane (player, 0)->frame->position,
                                          rt_player_get_lane (player, 1)->frame->position };

  rt_paint_depth_chart (
      canvas, (RtRect){ 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) }, runs,
      positions);
  rt_widget_end_painting (canvas);
}

static void
rt_chart_view_class_init (RtChartViewClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = rt_chart_view_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rt_chart_view_init (RtChartView *self)
{
  rt_set_accessible_name (self, _ ("Chart of the nodes at each depth"));
  rt_widget_follow_palette (GTK_WIDGET (self));
}
