#include "app/watch/lane-view.h"

#include "app/compat/accessible.h"
#include "app/compat/quirks.h"
#include "app/widgets/controls.h"
#include "app/widgets/gallery.h"
#include "base/numbers.h"
#include "recording/recorded-run.h"

#include <glib/gi18n.h>

#define FASTEST_SPOKEN 1 /* steps a second */

G_STATIC_ASSERT (RT_GALLERY_PAGE == RT_SOLUTIONS_PER_PAGE);

struct _RtLaneView {
  GtkBox parent_instance;
  GtkLabel *title, *sentence, *range;
  GtkStack *stage;
  RtBoard *board;
  RtGallery *gallery;
  GtkWidget *earlier_button, *later_button;
  RtPlayer *player;
  int lane;
};

G_DEFINE_FINAL_TYPE (RtLaneView, rt_lane_view, GTK_TYPE_BOX)

/* A recording may have had another input than the search beside it. */
static gboolean
is_fair (RtLaneView *self)
{
  const RtContrast *contrast = rt_player_get_contrast (self->player);

  return contrast != NULL
             ? contrast->is_fair
             : rt_run_get_recording (rt_player_get_lane (self->player, 0)->run) == NULL;
}

/* Of two searches, each ends with its result, and one with clearly fewer steps says by how much. */
static char *
narrate (RtLaneView *self, const RtStepScene *scene)
{
  const RtLane *rival = rt_player_get_lane (self->player, 1 - self->lane);
  const RtPosition *at = scene->frame->position;

  if (rival == NULL || at->outcome == RT_OUTCOME_RUNNING)
    return scene->heat != NULL
               ? g_strdup (_ ("Too fast for single steps: the tint shows what changes most often."))
               : rt_step_scene_narrate (scene);

  const RtPosition *other = rival->frame->position;
  g_autofree char *result = rt_describe_end (scene->run, at);
  g_autofree char *share =
      rt_format_share (at->counters.steps, (double) MAX (1, other->counters.steps));

  return other->outcome == at->outcome && at->outcome != RT_OUTCOME_CAPPED && is_fair (self) &&
                 (double) at->counters.steps < 0.99 * (double) other->counters.steps
             ? g_strdup_printf (_ ("%s: %s of the other’s."), result, share)
             : g_steal_pointer (&result);
}

static void
on_frame (RtLaneView *self)
{
  if (rt_player_get_lane (self->player, self->lane) == NULL ||
      !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  RtStepScene scene = rt_player_get_scene (self->player, self->lane);
  char *text = narrate (self, &scene);

  rt_board_show_step (self->board, &scene);
  if (self->lane == 0 && !g_str_equal (text, gtk_label_get_text (self->sentence)) &&
      (!rt_player_is_moving (self->player) || rt_player_get_speed (self->player) <= FASTEST_SPOKEN))
    rt_announce (self, text);
  rt_label_take_text (self->sentence, text);
}

static void
on_loaded (RtLaneView *self)
{
  const RtLane *lane = rt_player_get_lane (self->player, self->lane);

  if (lane == NULL)
    return;
  gtk_widget_set_visible (GTK_WIDGET (self->title), rt_player_get_lane (self->player, 1) != NULL);
  rt_label_take_text (self->title, rt_run_describe (lane->run));
  rt_board_label (self->board, lane->run->n_labels);
}

static void
on_ended (RtLaneView *self)
{
  RtEnding *ending = rt_player_get_ending (self->player);
  guint64 first = 0;
  const GPtrArray *page = ending != NULL ? rt_ending_get_page (ending, &first) : NULL;

  rt_stack_show (self->stage, page != NULL && page->len > 0 ? "gallery" : "board");
  if (page == NULL || page->len == 0)
    return;

  guint64 n_solutions = rt_ending_count_solutions (ending);
  g_autofree char *from = rt_format_count (first + 1);
  g_autofree char *to = rt_format_count (first + page->len);
  g_autofree char *all = rt_format_count (n_solutions);

  rt_gallery_lay_out (self->gallery, (guint) first, n_solutions, "lane.show-solution");
  for (guint i = 0; i < page->len; i++) {
    RtStepScene scene = rt_step_scene (rt_ending_get_run (ending), page->pdata[i]);

    scene.is_miniature = TRUE;
    rt_board_show_step (rt_gallery_get_board (self->gallery, i), &scene);
  }
  rt_label_take_text (
      self->range,
      n_solutions > page->len
          ? g_strdup_printf (_ ("Solutions %s to %s of %s"), from, to, all)
          : g_strdup (n_solutions == 1 ? _ ("The only solution") : _ ("All the solutions")));
  gtk_widget_set_child_visible (self->earlier_button, first > 0);
  gtk_widget_set_child_visible (self->later_button, first + page->len < n_solutions);
}

static void
turn_page (RtLaneView *self, GtkWidget *button)
{
  RtEnding *ending = rt_player_get_ending (self->player);
  guint64 first = 0;

  if (ending == NULL)
    return;
  rt_ending_get_page (ending, &first);
  first = button == self->later_button ? first + RT_GALLERY_PAGE : first - RT_GALLERY_PAGE;
  if (first < rt_ending_count_solutions (ending))
    rt_ending_turn_to (ending, first);
}

static void
show_solution (GtkWidget *widget, const char *action, GVariant *number)
{
  RtPlayer *player = RT_LANE_VIEW (widget)->player;

  rt_player_seek_goal (
      player, rt_player_get_lane (player, 0),
      &(RtGoal){ .type = RT_GOAL_SOLUTION, .number = g_variant_get_uint32 (number) + 1ULL });
}

static void
on_cell_clicked (RtLaneView *self)
{
  const RtRun *run = rt_player_get_lane (self->player, 0)->run;
  int variable = run->class->get_variable (run, rt_board_get_cursor (self->board));

  rt_player_set_followed (
      self->player, variable == rt_player_get_followed (self->player) ? RT_NO_VARIABLE : variable);
}

GtkWidget *
rt_lane_view_new (RtPlayer *player, int lane)
{
  RtLaneView *self = g_object_new (RT_TYPE_LANE_VIEW, NULL);

  self->player = player;
  self->lane = lane;
  gtk_widget_add_css_class (GTK_WIDGET (self->title), lane == 0 ? "first-series" : "second-series");
  if (lane == 0)
    rt_board_make_interactive (self->board);
  else
    rt_set_accessible_name (self->board, _ ("Second board"));
  rt_listen (player, "loaded", on_loaded, self);
  rt_listen (player, "frame", on_frame, self);
  rt_listen (player, "contrasted", on_frame, self);
  rt_listen (player, "ended", on_ended, self);
  rt_listen (self, "map", on_frame, self);
  return GTK_WIDGET (self);
}

static void
rt_lane_view_class_init (RtLaneViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RT_TYPE_BOARD);
  g_type_ensure (RT_TYPE_GALLERY);
  gtk_widget_class_install_action (widget_class, "lane.show-solution", "u", show_solution);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("lane-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtLaneView, title);
  gtk_widget_class_bind_template_child (widget_class, RtLaneView, sentence);
  gtk_widget_class_bind_template_child (widget_class, RtLaneView, range);
  gtk_widget_class_bind_template_child (widget_class, RtLaneView, stage);
  gtk_widget_class_bind_template_child (widget_class, RtLaneView, board);
  gtk_widget_class_bind_template_child (widget_class, RtLaneView, gallery);
  gtk_widget_class_bind_template_child (widget_class, RtLaneView, earlier_button);
  gtk_widget_class_bind_template_child (widget_class, RtLaneView, later_button);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_clicked);
  gtk_widget_class_bind_template_callback (widget_class, turn_page);
}

static void
rt_lane_view_init (RtLaneView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rt_name_by_tooltips (self);
}
