#include "app/dialogs/lesson-view.h"

#include "app/compat/accessible.h"
#include "app/watch/tree-view.h"
#include "app/watch/watch-actions.h"
#include "app/widgets/board.h"
#include "app/widgets/controls.h"

#include <glib/gi18n.h>

#define DOUBLE_CLICK_US 350000

struct _RtLessonView {
  GtkBox parent_instance;
  GtkLabel *title, *text, *sentence, *question, *verdict;
  RtBoard *board;
  RtTreeView *tree;
  GtkBox *answers;

  RtPlayer *player;
  const RtLesson *lesson;
  RtFrame *subject;      /* of the question, or NULL if none is left */
  guint64 step_asked_at; /* or G_MAXUINT64 */
  gint64 deaf_until;     /* so that a double click does not answer the next question too */
  guint64 step_judged;   /* for which the verdict holds */
};

G_DEFINE_FINAL_TYPE (RtLessonView, rt_lesson_view, GTK_TYPE_BOX)

static RtRun *
get_run (RtLessonView *self)
{
  return rt_player_get_lane (self->player, 0)->run;
}

/* A right answer moves the figure on to the step that was asked about. */
static void
judge (RtLessonView *self, gboolean is_right)
{
  if (g_get_monotonic_time () < self->deaf_until)
    return;
  self->deaf_until = is_right ? g_get_monotonic_time () + DOUBLE_CLICK_US : 0;
  self->step_judged = is_right ? self->subject->position->counters.steps : self->step_asked_at;
  rt_label_take_text (self->verdict,
                      is_right ? g_strdup (_ ("Right."))
                               : g_strdup_printf (_ ("Not quite. %s"), _ (self->lesson->tip)));
  rt_widget_set_class (self->verdict, "success", is_right);
  rt_announce (self, gtk_label_get_text (self->verdict));
  if (is_right)
    rt_player_seek (self->player, self->step_judged);
}

static void
answer (RtLessonView *self, int number)
{
  if (self->subject != NULL)
    judge (self, number == rt_lesson_get_answer (self->lesson, self->subject));
}

static void
on_answered (GtkWidget *widget, const char *action, GVariant *number)
{
  answer (RT_LESSON_VIEW (widget), g_variant_get_int32 (number));
}

static void
on_cell_clicked (RtLessonView *self)
{
  if (self->lesson->form == RT_ANSWER_BY_SQUARE)
    answer (self, rt_board_get_cursor (self->board));
}

static void
on_node_chosen (RtLessonView *self, int node)
{
  if (self->subject != NULL &&
      (self->lesson->form == RT_ANSWER_BY_NODE || self->lesson->form == RT_ANSWER_BY_SQUARE))
    judge (self, rt_lesson_is_subject (self->subject, rt_tree_view_get_tree (self->tree), node));
  else
    rt_tree_view_go_to (self->tree, node);
}

static void
ask (RtLessonView *self, guint64 step)
{
  self->step_asked_at = step;
  g_clear_pointer (&self->subject, rt_frame_unref);
  self->subject = rt_lesson_find_subject (self->lesson, get_run (self), step);
  rt_label_take_text (self->question,
                      self->subject != NULL
                          ? rt_lesson_ask (self->lesson, get_run (self), self->subject)
                          : g_strdup (_ ("That is all. Step back to try again.")));
  gtk_widget_set_sensitive (GTK_WIDGET (self->answers), self->subject != NULL);
  if (step != self->step_judged)
    gtk_label_set_text (self->verdict, "");
}

static void
on_frame (RtLessonView *self)
{
  RtStepScene scene = rt_player_get_scene (self->player, 0);

  scene.heat = NULL;
  rt_board_show_step (self->board, &scene);
  rt_label_take_text (self->sentence, rt_step_scene_narrate (&scene));
  if (scene.frame->position->counters.steps != self->step_asked_at)
    ask (self, scene.frame->position->counters.steps);
}

static void
add_answer (RtLessonView *self, const char *label, int number)
{
  gtk_box_append (self->answers, g_object_new (GTK_TYPE_BUTTON, "label", label, "action-target",
                                               g_variant_new_int32 (number), "action-name",
                                               "lesson.answer", NULL));
}

void
rt_lesson_view_show (RtLessonView *self, const RtLesson *lesson)
{
  g_autoptr (RtRun) run = rt_lesson_new_run (lesson);

  self->lesson = lesson;
  self->deaf_until = 0;
  self->step_asked_at = self->step_judged = G_MAXUINT64;
  gtk_label_set_text (self->title, _ (lesson->title));
  gtk_label_set_text (self->text, _ (lesson->text));
  rt_box_clear (self->answers);
  if (lesson->form == RT_ANSWER_BY_YES_OR_NO) {
    add_answer (self, _ ("Yes"), TRUE);
    add_answer (self, _ ("No"), FALSE);
  }
  for (int choice = 0; lesson->form == RT_ANSWER_BY_CHOICE && choice < run->n_labels; choice++) {
    g_autofree char *name = run->class->name_choice (run, choice);

    add_answer (self, name, choice);
  }
  rt_player_load (self->player, run, NULL);
  rt_board_label (self->board, run->n_labels);

  /* The candidates to come would give the answer away. */
  rt_tree_view_hide_future (self->tree, lesson->form == RT_ANSWER_BY_YES_OR_NO);

  /* A search that only deduces has no tree to speak of. */
  gtk_widget_set_visible (GTK_WIDGET (self->tree), lesson->form != RT_ANSWER_BY_CHOICE);
  gtk_widget_set_hexpand (GTK_WIDGET (self->board), lesson->form == RT_ANSWER_BY_CHOICE);
  rt_player_seek (self->player, lesson->first_step);
}

static void
rt_lesson_view_finalize (GObject *object)
{
  g_object_unref (RT_LESSON_VIEW (object)->player);
  g_clear_pointer (&RT_LESSON_VIEW (object)->subject, rt_frame_unref);
  G_OBJECT_CLASS (rt_lesson_view_parent_class)->finalize (object);
}

static void
rt_lesson_view_class_init (RtLessonViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rt_lesson_view_finalize;
  g_type_ensure (RT_TYPE_BOARD);
  g_type_ensure (RT_TYPE_TREE_VIEW);
  gtk_widget_class_install_action (widget_class, "lesson.answer", "i", on_answered);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("lesson-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtLessonView, title);
  gtk_widget_class_bind_template_child (widget_class, RtLessonView, text);
  gtk_widget_class_bind_template_child (widget_class, RtLessonView, sentence);
  gtk_widget_class_bind_template_child (widget_class, RtLessonView, question);
  gtk_widget_class_bind_template_child (widget_class, RtLessonView, verdict);
  gtk_widget_class_bind_template_child (widget_class, RtLessonView, board);
  gtk_widget_class_bind_template_child (widget_class, RtLessonView, tree);
  gtk_widget_class_bind_template_child (widget_class, RtLessonView, answers);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_node_chosen);
}

static void
rt_lesson_view_init (RtLessonView *self)
{
  self->player = rt_player_new ();

  GActionGroup *actions = rt_watch_actions_new (self->player);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "watch", actions);
  g_object_unref (actions);
  rt_name_by_tooltips (self);

  rt_board_make_interactive (self->board);
  rt_search_view_attach (RT_SEARCH_VIEW (self->tree), self->player, 0, NULL);
  rt_widget_drive_player (GTK_WIDGET (self), self->player);
  rt_listen (self->player, "frame", on_frame, self);
}
