#include "app/dialogs/primer.h"

#include "app/compat/accessible.h"
#include "app/compat/adaptive.h"
#include "app/widgets/controls.h"
#include "model/puzzle-document.h"
#include "puzzles/registry.h"

#include <glib/gi18n.h>

typedef struct {
  const char *title, *text, *example; /* marked with N_() */
  const char *spec;
  RtPlan plan;
  double speed;
} Lesson;

static const Lesson lessons[] = {
  { N_ ("The State-Space Tree"),
    N_ ("Build an answer one choice at a time, and every partial answer is a node. Its children "
        "are the ways to make the next choice. Backtracking walks this tree without ever storing "
        "it: it keeps only the path from the root."),
    N_ ("Walk the whole tree of three numbers"),
    "sequences:3:M=3",
    { { { RT_STRATEGY_PLAIN } }, 1 },
    3 },
  { N_ ("Promising"),
    N_ ("A node is promising if it breaks no rule so far. That is no promise of a solution: it "
        "means only that the check cannot rule one out. In the tree, promising nodes are round and "
        "the others are struck through."),
    N_ ("See four queens meet a dead end"),
    "queens:4",
    { { { RT_STRATEGY_PLAIN } }, 1 },
    2 },
  { N_ ("Pruning"),
    N_ ("Nothing below a node that breaks a rule can be a solution, so its whole subtree is "
        "skipped. Brute force checks only full boards, and visits them all. The nearer the root a "
        "check fails, the more it saves."),
    N_ ("Race pruning against brute force on six queens"),
    "queens:6",
    { { { RT_STRATEGY_PLAIN }, { RT_STRATEGY_BRUTE } }, 2 },
    10000 },
  { N_ ("Constraint Satisfaction"),
    N_ ("A Sudoku is variables (the cells), their candidates (the digits) and constraints between "
        "them. Each placement takes candidates from other cells. Filling in whatever is forced, "
        "before any guess, is called propagation."),
    N_ ("Tell deductions from ringed guesses"),
    "sudoku:3.......4..4..5296...8.4...5.8.2..4..4.....8..9..5.1.2...7.1...8175..9..9.......7",
    { { { RT_STRATEGY_PROPAGATE, RT_ORDER_DEPTH_FIRST, TRUE } }, 1 },
    2 },
  { N_ ("Depth-First and Breadth-First"),
    N_ ("Both visit the same nodes. Depth-first search holds one path, so its memory is the depth "
        "of the tree. Breadth-first search finishes each level before the next, so its queue holds "
        "a whole level, and levels grow very fast."),
    N_ ("Compare their memory on ten queens"),
    "queens:10",
    { { { RT_STRATEGY_PLAIN }, { RT_STRATEGY_PLAIN, RT_ORDER_BREADTH_FIRST } }, 2 },
    30000 },
};

struct _RtPrimer {
  AdwWindow parent_instance;
  AdwPreferencesPage *page;
};

G_DEFINE_FINAL_TYPE (RtPrimer, rt_primer, ADW_TYPE_WINDOW)

static void
run_lesson (GtkWidget *button, const Lesson *lesson)
{
  GtkWindow *primer = GTK_WINDOW (gtk_widget_get_root (button));
  g_autoptr (RtPuzzle) puzzle = rt_puzzle_parse (lesson->spec, NULL);
  g_autoptr (RtDocument) document = rt_puzzle_document_new_example (puzzle, _ (lesson->title));
  RtPlan plan = rt_plan_default (puzzle);

  plan.n_lanes = lesson->plan.n_lanes;
  memcpy (plan.methods, lesson->plan.methods, plan.n_lanes * sizeof (RtMethod));
  rt_puzzle_document_set_plan (RT_PUZZLE_DOCUMENT (document), &plan);
  g_signal_emit_by_name (primer, "chosen", document, lesson->speed);
  gtk_window_close (primer);
}

static void
add_lesson (RtPrimer *self, const Lesson *lesson)
{
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (lesson->title), NULL);
  GtkWidget *text = g_object_new (GTK_TYPE_LABEL, "label", _ (lesson->text), "wrap", TRUE, "xalign",
                                  0.0, "margin-bottom", 10, NULL);
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", content, "halign", GTK_ALIGN_START, NULL);

  gtk_box_append (GTK_BOX (content),
                  gtk_image_new_from_icon_name ("media-playback-start-symbolic"));
  gtk_box_append (GTK_BOX (content), g_object_new (GTK_TYPE_LABEL, "label", _ (lesson->example),
                                                   "wrap", TRUE, "xalign", 0.0, NULL));
  rt_set_accessible_name (button, _ (lesson->example));
  g_signal_connect (button, "clicked", G_CALLBACK (run_lesson), (gpointer) lesson);
  adw_preferences_group_add (group, text);
  adw_preferences_group_add (group, button);
  adw_preferences_page_add (self->page, group);
}

RtPrimer *
rt_primer_present (GtkWindow *parent)
{
  RtPrimer *self = g_object_new (RT_TYPE_PRIMER, "transient-for", parent, NULL);

  rt_present_dialog (self);
  return self;
}

static void
rt_primer_class_init (RtPrimerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  rt_signal_new_with (klass, "chosen", 2, RT_TYPE_DOCUMENT, G_TYPE_DOUBLE);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("primer.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtPrimer, page);
}

static void
rt_primer_init (RtPrimer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (lessons); i++)
    add_lesson (self, &lessons[i]);
}
