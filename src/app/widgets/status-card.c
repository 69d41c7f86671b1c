#include "app/widgets/status-card.h"

#include "app/compat/accessible.h"
#include "app/widgets/controls.h"
#include "app/widgets/job-bar.h"
#include "puzzles/editor.h"

#include <glib/gi18n.h>

/* Most answers come sooner than this, and the card should not blink while they do. */
#define GRACE_MS 120

struct _RtStatusCard {
  AdwBin parent_instance;
  GtkImage *icon;
  GtkLabel *title, *detail;
  GtkWidget *count_button, *help_row, *hint_button;
  GtkButton *explain_button;
  RtJobBar *job_bar;
  guint grace_timer;
};

G_DEFINE_FINAL_TYPE (RtStatusCard, rt_status_card, ADW_TYPE_BIN)

/* Takes both texts. */
static void
say (RtStatusCard *self, const char *icon, const char *mood, char *title, char *detail)
{
  gtk_image_set_from_icon_name (self->icon, icon);
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon), (const char *[]){ mood, NULL });
  if (!g_str_equal (title, gtk_label_get_text (self->title)))
    rt_announce (self, title);
  rt_label_take_text (self->title, title);
  rt_label_take_text (self->detail, detail);
}

static gboolean
say_checking (gpointer data)
{
  RtStatusCard *self = data;

  say (self, "content-loading-symbolic", "dim-label", g_strdup (_ ("Checking…")), g_strdup (""));
  self->grace_timer = 0;
  return G_SOURCE_REMOVE;
}

static void
say_several (RtStatusCard *self, const RtTally *tally)
{
  if (tally == NULL) {
    say (self, "view-grid-symbolic", "accent", g_strdup (_ ("Several solutions")),
         g_strdup (_ ("Press Solve to see them.")));
    return;
  }

  g_autofree char *total = rt_format_count (tally->total);
  g_autofree char *unique = rt_format_count (tally->unique);

  say (self, "view-grid-symbolic", "accent",
       g_strdup_printf (ngettext ("%s solution", "%s solutions", rt_plural (tally->total)), total),
       tally->unique > 0 ? g_strdup_printf (_ ("%s up to symmetry"), unique)
                         : g_strdup (_ ("Press Solve to see them.")));
}

/* Whether it has few clues matters only until the puzzle proves to have one solution, or none. */
static gboolean
say_unfinished (RtStatusCard *self, RtAnswers *answers)
{
  const RtPuzzle *puzzle = rt_answers_get_puzzle (answers);
  const RtEditor *editor = puzzle->kind->editor;
  char *flaw = editor != NULL ? editor->find_flaw (puzzle) : NULL;
  char *invitation =
      editor != NULL && flaw == NULL &&
              !(rt_answers_is_complete (answers) && rt_answers_get_n_found (answers) < 2)
          ? editor->invite (puzzle)
          : NULL;

  if (flaw != NULL)
    say (self, "document-edit-symbolic", "warning", g_strdup (_ ("Not a puzzle yet")), flaw);
  else if (invitation != NULL)
    say (self, "document-edit-symbolic", "accent", g_strdup (_ ("Enter a puzzle")), invitation);
  return flaw != NULL || invitation != NULL;
}

void
rt_status_card_show (RtStatusCard *self, RtAnswers *answers)
{
  const RtPuzzle *puzzle = rt_answers_get_puzzle (answers);
  RtJob *job = rt_answers_get_job (answers);
  guint n_found = rt_answers_get_n_found (answers);

  rt_job_bar_watch (self->job_bar, job, n_found > 0 ? _ ("Searching") : _ ("Checking"));
  if (say_unfinished (self, answers)) {
    g_clear_handle_id (&self->grace_timer, g_source_remove);
    gtk_widget_set_visible (self->count_button, FALSE);
    gtk_widget_set_visible (self->help_row, FALSE);
    return;
  }
  if (n_found == 0 && rt_job_is_running (job)) {
    if (self->grace_timer == 0)
      self->grace_timer = g_timeout_add (GRACE_MS, say_checking, self);
    return;
  }

  g_clear_handle_id (&self->grace_timer, g_source_remove);
  gtk_widget_set_visible (self->count_button, puzzle->kind->count != NULL &&
                                                  rt_answers_get_tally (answers) == NULL &&
                                                  !rt_job_is_running (job));
  gtk_widget_set_visible (self->help_row, puzzle->kind->explainer != NULL);
  gtk_widget_set_visible (self->hint_button, n_found == 1);
  gtk_button_set_label (self->explain_button, n_found == 1 ? _ ("Explain") : _ ("Why?"));

  if (n_found > 1) {
    say_several (self, rt_answers_get_tally (answers));
  } else if (n_found == 1) {
    say (self, "emblem-ok-symbolic", "success", g_strdup (_ ("Exactly one solution")),
         rt_answers_get_rating (answers) != NULL
             ? g_strdup_printf (_ ("Difficulty: %s"), rt_answers_get_rating (answers))
             : g_strdup (_ ("Ready to solve or to watch.")));
  } else if (rt_answers_is_complete (answers)) {
    char *obstacle = rt_puzzle_find_obstacle (puzzle);

    say (self, "dialog-warning-symbolic", "error", g_strdup (_ ("No solution")),
         obstacle != NULL
             ? obstacle
             : g_strdup (_ ("No rule is broken yet, but every way on ends in a dead end.")));
  } else {
    say (self, "media-playback-stop-symbolic", "dim-label", g_strdup (_ ("Not checked")),
         g_strdup (_ ("Solve tries again.")));
  }
}

static void
rt_status_card_dispose (GObject *object)
{
  g_clear_handle_id (&RT_STATUS_CARD (object)->grace_timer, g_source_remove);
  G_OBJECT_CLASS (rt_status_card_parent_class)->dispose (object);
}

static void
rt_status_card_class_init (RtStatusCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rt_status_card_dispose;
  g_type_ensure (RT_TYPE_JOB_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("status-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtStatusCard, icon);
  gtk_widget_class_bind_template_child (widget_class, RtStatusCard, title);
  gtk_widget_class_bind_template_child (widget_class, RtStatusCard, detail);
  gtk_widget_class_bind_template_child (widget_class, RtStatusCard, count_button);
  gtk_widget_class_bind_template_child (widget_class, RtStatusCard, help_row);
  gtk_widget_class_bind_template_child (widget_class, RtStatusCard, hint_button);
  gtk_widget_class_bind_template_child (widget_class, RtStatusCard, explain_button);
  gtk_widget_class_bind_template_child (widget_class, RtStatusCard, job_bar);
}

static void
rt_status_card_init (RtStatusCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
