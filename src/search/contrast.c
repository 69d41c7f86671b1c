#include "search/contrast.h"

#include "base/numbers.h"
#include "search/walker.h"

#include <glib/gi18n.h>

/* What is known of one of the two. */
typedef struct {
  RtRun *run;
  int shift;
  char *title;
  gboolean is_right;
  RtCounters end;
  gboolean is_whole; /* it ended within the limits, with a step for every call */
  RtKeySet entered;

  guint64 n_shared; /* calls */
  guint64 n_own_solutions;
  guint64 own_solution;         /* the step of its first in a subtree of its own, or 0 */
  guint64 own_solution_subtree; /* and the keys of that subtree and of its parent */
  guint64 own_solution_parent;
} Side;

static void
clear_side (Side *self)
{
  g_free (self->title);
  rt_key_set_clear (&self->entered);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Side, clear_side)

static guint64
count_calls (const Side *self)
{
  return self->end.placed - (self->run->has_own_root && self->end.placed > 0);
}

static Side
survey (const RtPairing *pairing, int lane, const RtWork *work)
{
  g_auto (RtWalker) walker = rt_walker_start (pairing->runs[lane], pairing->shifts[lane], work);
  Side self = { walker.run, walker.shift, rt_run_describe (walker.run),
                pairing->premise.is_right[lane] };
  const RtCounters *counters = &walker.at->counters;

  while (counters->placed < RT_MOST_CONTRASTED_CALLS &&
         counters->steps < RT_MOST_CONTRASTED_STEPS && rt_walker_advance (&walker, FALSE))
    continue;
  while (!rt_work_is_cancelled (work) && rt_engine_stride (walker.engine, G_MAXUINT64) > 0)
    continue;
  self.end = *counters;
  self.is_whole =
      walker.entered.n_keys == count_calls (&self) && counters->steps < RT_MOST_CONTRASTED_STEPS;
  self.entered = walker.entered;
  walker.entered = (RtKeySet){ 0 };
  return self;
}

static void
find_own_subtrees (Side *self, const Side *other, GArray *subtrees, const RtWork *work)
{
  g_auto (RtWalker) walker = rt_walker_start (self->run, self->shift, work);
  const RtEvent *event = &walker.at->event;
  RtOwnSubtree *open = NULL;
  guint64 key = 0, parent = 0;

  while (rt_walker_advance (&walker, FALSE)) {
    guint32 step = (guint32) walker.at->counters.steps;
    guint16 depth = MIN (event->depth, G_MAXUINT16);

    if (open == NULL && event->type == RT_EVENT_PLACE &&
        !rt_key_set_has (&other->entered, key = walker.key)) {
      g_array_append_vals (subtrees, &(RtOwnSubtree){ step, step, depth, depth }, 1);
      open = &g_array_index (subtrees, RtOwnSubtree, subtrees->len - 1);
      parent = g_array_index (walker.path, guint64, walker.path->len - 2);
    }
    self->n_shared += open == NULL && event->type == RT_EVENT_PLACE;
    if (open == NULL)
      continue;
    open->last_step = step;
    open->deepest = event->type == RT_EVENT_PLACE ? MAX (open->deepest, depth) : open->deepest;
    if (event->type == RT_EVENT_SOLUTION && self->n_own_solutions++ == 0) {
      self->own_solution = step;
      self->own_solution_subtree = key;
      self->own_solution_parent = parent;
    }
    open = event->type == RT_EVENT_REMOVE && walker.key == key ? NULL : open;
  }
}

/* "3 (line 19)". */
static char *
name_choice (const RtWalker *walker)
{
  g_autofree char *choice = walker->run->class->name_choice (walker->run, walker->at->event.choice);
  g_autofree char *variable =
      walker->run->class->name_variable (walker->run, walker->at->event.variable);

  return g_strdup_printf ("%s (%s)", choice, variable);
}

static gboolean
advance_to_move (RtWalker *walker)
{
  while (rt_walker_advance (walker, FALSE))
    if (walker->at->event.type == RT_EVENT_PLACE || walker->at->event.type == RT_EVENT_REMOVE)
      return TRUE;
  return FALSE;
}

static RtContrastFact
find_parting (const Side *first, const Side *second, const RtWork *work)
{
  g_auto (RtWalker) one = rt_walker_start (first->run, first->shift, work),
                    two = rt_walker_start (second->run, second->shift, work);
  gboolean one_moves = TRUE, two_moves = TRUE;

  while (one_moves && two_moves && one.key == two.key) {
    one_moves = advance_to_move (&one);
    two_moves = advance_to_move (&two);
  }

  gboolean one_enters = one_moves && one.at->event.type == RT_EVENT_PLACE;
  gboolean two_enters = two_moves && two.at->event.type == RT_EVENT_PLACE;

  if (!one_enters && !two_enters && first->run->has_own_root != second->run->has_own_root)
    return (RtContrastFact){ g_strdup_printf (
        _ ("They make the same calls, in the same order, but %s also counts its first call, which "
           "is the root."),
        (first->run->has_own_root ? first : second)->title) };
  if (!one_enters && !two_enters)
    return (RtContrastFact){ g_strdup (_ ("They make the same calls, in the same order.")) };

  gboolean is_first = one_enters && !(two_enters && rt_key_set_has (&second->entered, one.key) &&
                                      !rt_key_set_has (&first->entered, two.key));
  const RtWalker *leader = is_first ? &one : &two;
  const Side *own = is_first ? first : second, *other = is_first ? second : first;
  g_autofree char *node = name_choice (leader);
  g_autofree char *step = rt_format_count (leader->at->counters.steps);

  return (RtContrastFact){
    g_strdup_printf (rt_key_set_has (&other->entered, leader->key)
                         ? _ ("They part at step %s, where %s tries %s, which %s leaves for later.")
                         : _ ("They part at step %s, where %s tries %s, and %s does not."),
                     step, own->title, node, other->title),
    leader->at->counters.steps
  };
}

static RtContrastFact
describe_saving (const Side *first, const Side *second)
{
  /* A program's first call stands for the root, which a puzzle's search does not count. */
  gboolean are_alike = first->run->has_own_root == second->run->has_own_root;
  guint64 before = are_alike ? first->end.placed : count_calls (first),
          after = are_alike ? second->end.placed : count_calls (second);
  guint64 gap = MAX (before, after) - MIN (before, after);
  g_autofree char *calls = rt_format_count (gap);
  g_autofree char *share = rt_format_share (gap, (double) MAX (before, after));

  if (gap == 0)
    return (RtContrastFact){ 0 };
  return (RtContrastFact){ g_strdup_printf (ngettext ("%s saves %s call, or %s of those of %s.",
                                                      "%s saves %s calls, or %s of those of %s.",
                                                      rt_plural (gap)),
                                            (after < before ? second : first)->title, calls, share,
                                            (after < before ? first : second)->title) };
}

/* Says which prune or cut keeps a search from the other's first solution of its own, or NULL. */
static char *
describe_barrier (const Side *self, const Side *keeper, const RtWork *work)
{
  g_auto (RtWalker) walker = rt_walker_start (self->run, self->shift, work);
  const RtEvent *event = &walker.at->event;

  for (guint64 n_cut = 0; rt_walker_advance (&walker, TRUE); n_cut = walker.at->counters.cut) {
    gboolean prunes = event->type == RT_EVENT_PRUNE && walker.key == keeper->own_solution_subtree;
    gboolean cuts = event->type == RT_EVENT_REMOVE && walker.at->counters.cut > n_cut &&
                    walker.key == keeper->own_solution_parent;
    g_autofree char *place = prunes ? name_choice (&walker)
                             : cuts ? self->run->class->name_variable (self->run, event->variable)
                                    : NULL;

    if (place != NULL)
      return g_strdup_printf (prunes ? _ ("%s prunes %s on the way to the first.")
                                     : _ ("%s turns back on the way to the first, at %s."),
                              self->title, place);
  }
  return NULL;
}

/* More solutions are not better if the other search is right, nor known to be if it came first. */
static RtContrastFact
describe_loss (const Side *keeper, const Side *loser, gboolean is_later, const RtWork *work)
{
  guint64 n_lost = keeper->end.solutions > loser->end.solutions
                       ? keeper->end.solutions - loser->end.solutions
                       : keeper->n_own_solutions;
  gboolean is_loss = !loser->is_right && (keeper->is_right || is_later);
  g_autofree char *lost = rt_format_count (n_lost);
  g_autofree char *all = rt_format_count (keeper->end.solutions);
  g_autofree char *loss =
      is_loss
          ? g_strdup_printf (ngettext ("%s has lost %s solution: %s reaches %s.",
                                       "%s has lost %s solutions: %s reaches %s.",
                                       rt_plural (n_lost)),
                             loser->title, lost, keeper->title, all)
          : g_strdup_printf (
                loser->is_right
                    ? ngettext ("%s reaches %s solution that %s, which is right, does not.",
                                "%s reaches %s solutions that %s, which is right, does not.",
                                rt_plural (n_lost))
                    : ngettext ("%s reaches %s solution that %s does not.",
                                "%s reaches %s solutions that %s does not.", rt_plural (n_lost)),
                keeper->title, lost, loser->title);
  g_autofree char *cause = keeper->own_solution > 0 ? describe_barrier (loser, keeper, work) : NULL;

  return (RtContrastFact){ g_strjoin (" ", loss, cause, NULL), keeper->own_solution, is_loss };
}

static RtContrastFact
compare_answers (const RtPairing *pairing, const Side *first, const Side *second,
                 const RtWork *work)
{
  gboolean first_keeps = first->end.solutions > second->end.solutions ||
                         (first->end.solutions == second->end.solutions &&
                          first->own_solution > 0 && !pairing->has_no_outputs);
  gboolean second_keeps = second->end.solutions > first->end.solutions;
  gboolean can_differ = (pairing->outputs_differ || pairing->has_no_outputs) &&
                        !(first->is_right && second->is_right);

  if (can_differ && (first_keeps || second_keeps) && !first->run->lacks_solutions &&
      !second->run->lacks_solutions)
    return describe_loss (first_keeps ? first : second, first_keeps ? second : first, first_keeps,
                          work);
  return (RtContrastFact){ can_differ && pairing->outputs_differ
                               ? g_strdup (_ ("Their outputs differ."))
                               : NULL };
}

static void
forget_own_subtrees (RtContrast *self)
{
  for (int lane = 0; lane < RT_MAX_LANES; lane++)
    g_array_set_size (self->own_subtrees[lane], 0);
}

/* Returns why the two cannot be matched, or NULL. */
static const char *
match (RtContrast *self, Side *first, Side *second, const RtWork *work)
{
  if (!first->is_whole || !second->is_whole)
    return _ ("They are too long to be matched call by call.");
  find_own_subtrees (first, second, self->own_subtrees[0], work);
  find_own_subtrees (second, first, self->own_subtrees[1], work);
  if (2 * first->n_shared >= MIN (count_calls (first), count_calls (second)))
    return NULL;
  forget_own_subtrees (self);
  first->own_solution = second->own_solution = 0;
  return _ ("They make such different choices that they cannot be matched call by call.");
}

const char *
rt_premise_get_caveat (const RtPremise *self)
{
  if (self->obstacle != NULL || self->have_one_input)
    return self->obstacle;
  return _ ("They may have had different inputs, since a recording does not hold its input. So no "
            "solution is called lost, and no call saved.");
}

RtContrast *
rt_contrast_new (const RtPairing *pairing, const RtWork *work)
{
  g_autoptr (RtContrast) self = g_atomic_rc_box_new0 (RtContrast);
  g_auto (Side) first = survey (pairing, 0, work), second = survey (pairing, 1, work);

  for (int lane = 0; lane < RT_MAX_LANES; lane++)
    self->own_subtrees[lane] = g_array_new (FALSE, FALSE, sizeof (RtOwnSubtree));

  const char *obstacle = pairing->premise.obstacle;

  self->is_fair = rt_premise_get_caveat (&pairing->premise) == NULL;
  if (obstacle == NULL)
    obstacle = match (self, &first, &second, work);
  if (self->is_fair) {
    self->facts[RT_CONTRAST_SAVING] = describe_saving (&first, &second);
    self->facts[RT_CONTRAST_LOSS] = compare_answers (pairing, &first, &second, work);
  } else if (pairing->premise.obstacle == NULL) {
    self->facts[RT_CONTRAST_DOUBT].sentence = g_strdup (rt_premise_get_caveat (&pairing->premise));
    self->facts[RT_CONTRAST_LOSS].sentence =
        g_strdup (pairing->outputs_differ ? _ ("Their outputs differ.") : NULL);
    forget_own_subtrees (self);
  }
  self->facts[RT_CONTRAST_PARTING] = obstacle != NULL ? (RtContrastFact){ g_strdup (obstacle) }
                                                      : find_parting (&first, &second, work);
  return rt_work_is_cancelled (work) ? NULL : g_steal_pointer (&self);
}

RtContrast *
rt_contrast_ref (RtContrast *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_contrast (gpointer data)
{
  RtContrast *self = data;

  for (int lane = 0; lane < RT_MAX_LANES; lane++)
    g_array_unref (self->own_subtrees[lane]);
  for (RtContrastFactType type = 0; type < RT_N_CONTRAST_FACTS; type++)
    g_free (self->facts[type].sentence);
}

void
rt_contrast_unref (RtContrast *self)
{
  g_atomic_rc_box_release_full (self, clear_contrast);
}
