#include "model/lessons.h"

#include "model/puzzle-document.h"
#include "puzzles/puzzle-run.h"
#include "puzzles/registry.h"

#include <glib/gi18n.h>

#define EVENT(name) (1U << RT_EVENT_##name)

const RtLesson rt_lessons[RT_N_LESSONS] = {
  {
      .title = N_ ("The State-Space Tree"),
      .text = N_ (
          "Build an answer one choice at a time, and every partial answer is a node. Its children "
          "are the ways to make the next choice. Backtracking walks this tree without ever storing "
          "it: it keeps only the path from the root."),
      .figure = "sequences:2:M=3:repeats=yes",
      .method = { .strategy = RT_STRATEGY_PLAIN },
      .first_step = 4,
      .events = EVENT (PLACE),
      .form = RT_ANSWER_BY_NODE,
      .question = N_ ("Which node does the search make next? Click it in the tree."),
      .tip = N_ (
          "It goes down if it can. If not, it goes back up to the nearest choice that is left."),
      .example_title = N_ ("Walk the whole tree of three numbers"),
      .example = "sequences:3:M=3",
      .plan = { { { RT_STRATEGY_PLAIN } }, 1 },
  },
  {
      .title = N_ ("Promising"),
      .text = N_ (
          "A node is promising if it breaks no rule so far. That is no promise of a solution: it "
          "means only that the check cannot rule one out. In the tree, promising nodes are round "
          "and "
          "the others are struck through."),
      .figure = "queens:4",
      .method = { .strategy = RT_STRATEGY_PLAIN },
      .first_step = 2,
      .events = EVENT (PLACE) | EVENT (PRUNE),
      .form = RT_ANSWER_BY_YES_OR_NO,
      .question = N_ ("Next it tries a queen in row %d, column %d. Is this node promising?"),
      .tip = N_ ("Look for a queen in a row above it, in the same column or on a diagonal."),
      .example_title = N_ ("See four queens meet a dead end"),
      .example = "queens:4",
      .plan = { { { RT_STRATEGY_PLAIN } }, 1 },
  },
  {
      .title = N_ ("Pruning"),
      .text =
          N_ ("Nothing below a node that breaks a rule can be a solution, so its whole subtree is "
              "skipped. Brute force checks only full boards, and visits them all. The nearer the "
              "root a "
              "check fails, the more it saves."),
      .figure = "queens:4",
      .method = { .strategy = RT_STRATEGY_PLAIN },
      .first_step = 1,
      .events = EVENT (PLACE),
      .form = RT_ANSWER_BY_SQUARE,
      .question = N_ ("Which square comes next? Click where the next queen is placed."),
      .tip = N_ (
          "Take the first safe square of the next row. If it has none, move the last queen on."),
      .example_title = N_ ("Race pruning against brute force on six queens"),
      .example = "queens:6",
      .plan = { { { RT_STRATEGY_PLAIN }, { RT_STRATEGY_BRUTE } }, 2 },
  },
  {
      .title = N_ ("Constraint Satisfaction"),
      .text = N_ (
          "A Sudoku is variables (the cells), their candidates (the digits) and constraints "
          "between "
          "them. Each placement takes candidates from other cells. Filling in whatever is forced, "
          "before any guess, is called propagation."),
      .figure = "sudoku:1.....3..2.....4",
      .method = { .strategy = RT_STRATEGY_PROPAGATE, .first_only = TRUE },
      .events = EVENT (DEDUCE),
      .form = RT_ANSWER_BY_CHOICE,
      .question = N_ ("Which digit is forced in %s?"),
      .tip = N_ ("Rule out what its row, its column and its box hold already."),
      .example_title = N_ ("Tell deductions from ringed guesses"),
      .example = "sudoku:3.......4..4..5296...8.4...5.8.2..4..4.....8..9..5.1.2...7.1...8175..9..9."
                 "......7",
      .plan = { { { RT_STRATEGY_PROPAGATE, RT_ORDER_DEPTH_FIRST, TRUE } }, 1 },
  },
  {
      .title = N_ ("Depth-First and Breadth-First"),
      .text = N_ ("Both visit the same nodes. Depth-first search holds one path, so its memory is "
                  "the depth "
                  "of the tree. Breadth-first search finishes each level before the next, so its "
                  "queue holds "
                  "a whole level, and levels grow very fast."),
      .figure = "sequences:2:M=3:repeats=yes",
      .method = { .strategy = RT_STRATEGY_PLAIN, .order = RT_ORDER_BREADTH_FIRST },
      .first_step = 5,
      .events = EVENT (DEQUEUE),
      .form = RT_ANSWER_BY_NODE,
      .question = N_ ("Which node leaves the queue next? Click it in the tree."),
      .tip = N_ ("The oldest goes first, so a whole level leaves before any of the next."),
      .example_title = N_ ("Compare their memory on ten queens"),
      .example = "queens:10",
      .plan = { { { RT_STRATEGY_PLAIN }, { RT_STRATEGY_PLAIN, RT_ORDER_BREADTH_FIRST } }, 2 },
  },
};

RtRun *
rt_lesson_new_run (const RtLesson *self)
{
  g_autoptr (RtPuzzle) puzzle = rt_puzzle_parse (self->figure, NULL);

  return rt_puzzle_run_new (puzzle, &self->method);
}

RtDocument *
rt_lesson_new_example (const RtLesson *self)
{
  g_autoptr (RtPuzzle) puzzle = rt_puzzle_parse (self->example, NULL);
  RtDocument *document = rt_puzzle_document_new_example (puzzle, _ (self->title));
  RtPlan plan = rt_plan_default (puzzle);

  plan.n_lanes = self->plan.n_lanes;
  memcpy (plan.methods, self->plan.methods, plan.n_lanes * sizeof (RtMethod));
  rt_puzzle_document_set_plan (RT_PUZZLE_DOCUMENT (document), &plan);
  return document;
}

/* A figure has under a hundred steps, so it is simply run from its start. */
RtFrame *
rt_lesson_find_subject (const RtLesson *self, RtRun *run, guint64 step)
{
  g_autoptr (RtEngine) engine = rt_index_fork_at_start (run->index);

  rt_engine_advance (engine, step);
  while (rt_engine_advance (engine, 1) > 0)
    if (self->events & 1U << engine->position->event.type)
      return engine->new_frame (engine);
  return NULL;
}

char *
rt_lesson_ask (const RtLesson *self, const RtRun *run, const RtFrame *subject)
{
  const RtEvent *event = &subject->event;
  g_autofree char *name = run->class->name_variable (run, event->variable);

  if (self->form == RT_ANSWER_BY_YES_OR_NO)
    return g_strdup_printf (_ (self->question), event->variable + 1, event->choice + 1);
  return g_strdup_printf (_ (self->question), name);
}

int
rt_lesson_get_answer (const RtLesson *self, const RtFrame *subject)
{
  const RtEvent *event = &subject->event;

  if (self->form == RT_ANSWER_BY_YES_OR_NO)
    return event->type == RT_EVENT_PLACE;
  return self->form == RT_ANSWER_BY_SQUARE ? event->variable * subject->n_variables + event->choice
                                           : event->choice;
}

gboolean
rt_lesson_is_subject (const RtFrame *subject, const RtTree *tree, int node)
{
  const RtTreeNode *at = rt_tree_get_node (tree, node);

  if (at->depth != subject->depth)
    return FALSE;
  while (at->depth > 0 && at->choice == subject->path[at->depth - 1])
    at = rt_tree_get_node (tree, at->parent);
  return at->depth == 0;
}
