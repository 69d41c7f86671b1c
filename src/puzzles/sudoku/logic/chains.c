/* The shortest alternating chain. A strong link says "if not this candidate, then that one"; it
 * leads on to any link whose first candidate that one rules out. So one of the chain's two ends is
 * right. */
#include "puzzles/sudoku/logic/logic-private.h"

#include <glib/gi18n.h>

#define MOST_LINKS 6 /* strong ones */

typedef struct {
  int cell, digit;
} Candidate;

typedef struct {
  Candidate off, on;
  guint first_next, n_next; /* in the graph's `next` */
  int searched_from, before, length;
} Link;

typedef struct {
  RtLogic *logic;
  GArray *links, *next;
  int *queue;
} Graph;

static Link *
link_at (const Graph *self, int number)
{
  return &g_array_index (self->links, Link, number);
}

static void
add_both_ways (Graph *self, Candidate one, Candidate other)
{
  const Link links[] = { { .off = one, .on = other, .searched_from = -1 },
                         { .off = other, .on = one, .searched_from = -1 } };

  g_array_append_vals (self->links, links, 2);
}

static gboolean
rules_out (const RtLogic *logic, Candidate on, Candidate off)
{
  return on.digit == off.digit ? rt_logic_sees (logic, on.cell, off.cell) : on.cell == off.cell;
}

static void
connect_links (Graph *self)
{
  const RtLogic *logic = self->logic;
  int ends[2];

  for (int cell = 0; cell < logic->units.n_cells; cell++) {
    RtChoices digits = logic->marks.candidates[cell];

    if (rt_choices_count (digits) == 2)
      add_both_ways (self, (Candidate){ .cell = cell, .digit = rt_choices_first (digits) + 1 },
                     (Candidate){ .cell = cell, .digit = rt_choices_last (digits) + 1 });
  }
  for (int house = 0; house < logic->units.n_houses; house++)
    for (int digit = 1; digit <= logic->units.size; digit++)
      if (rt_logic_find_two_places (logic, house, digit, ends))
        add_both_ways (self, (Candidate){ .cell = ends[0], .digit = digit },
                       (Candidate){ .cell = ends[1], .digit = digit });

  for (int from = 0; from < (int) self->links->len; from++) {
    Link *link = link_at (self, from);

    link->first_next = self->next->len;
    for (int to = 0; to < (int) self->links->len; to++)
      if (rules_out (logic, link->on, link_at (self, to)->off))
        g_array_append_val (self->next, to);
    link->n_next = self->next->len - link->first_next;
  }
}

/* Notes whatever both ends rule out. */
static gboolean
conclude (RtLogic *logic, Candidate start, Candidate end)
{
  rt_logic_begin (logic, 0);
  if (start.digit == end.digit) {
    rt_logic_eliminate (logic, rt_logic_seen_by_both (logic, start.cell, end.cell),
                        rt_digit_bit (end.digit));
  } else if (start.cell == end.cell) {
    rt_logic_note (logic, end.cell, ~(rt_digit_bit (start.digit) | rt_digit_bit (end.digit)),
                   RT_NOTE_ELIMINATED, -1);
  } else if (rt_logic_sees (logic, start.cell, end.cell)) {
    rt_logic_note (logic, start.cell, rt_digit_bit (end.digit), RT_NOTE_ELIMINATED, -1);
    rt_logic_note (logic, end.cell, rt_digit_bit (start.digit), RT_NOTE_ELIMINATED, -1);
  }
  return logic->has_conclusion;
}

/* Breadth-first. Returns the last link of the shortest useful chain from `start`, or -1. */
static int
search (Graph *self, int start, int stamp, int most_links)
{
  Link *first = link_at (self, start);
  int n_queued = 1;

  self->queue[0] = start;
  first->searched_from = stamp;
  first->before = -1;
  first->length = 1;
  for (int head = 0; head < n_queued; head++) {
    const Link *link = link_at (self, self->queue[head]);

    if (conclude (self->logic, first->off, link->on))
      return self->queue[head];
    for (guint i = 0; i < link->n_next && link->length < most_links; i++) {
      int number = g_array_index (self->next, int, link->first_next + i);
      Link *next = link_at (self, number);

      if (next->searched_from == stamp)
        continue;
      next->searched_from = stamp;
      next->before = self->queue[head];
      next->length = link->length + 1;
      self->queue[n_queued++] = number;
    }
  }
  return -1;
}

/* Returns the place of the last note. */
static int
note_chain (const Graph *self, int last)
{
  const Link *link = link_at (self, last);
  int from = link->before >= 0 ? note_chain (self, link->before) : -1;

  from = rt_logic_note (self->logic, link->off.cell, rt_digit_bit (link->off.digit),
                        RT_NOTE_OPPOSED, from);
  return rt_logic_note (self->logic, link->on.cell, rt_digit_bit (link->on.digit), RT_NOTE_HELD,
                        from);
}

static gboolean
find_chain (RtLogic *self)
{
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (Link));
  g_autoptr (GArray) next = g_array_new (FALSE, FALSE, sizeof (int));
  Graph graph = { .logic = self, .links = links, .next = next };
  int best = -1, most_links = MOST_LINKS;

  connect_links (&graph);

  g_autofree int *queue = graph.queue = g_new (int, links->len + 1);

  for (int start = 0; start < (int) links->len && most_links > 0; start++) {
    int last = search (&graph, start, start, most_links);

    if (last >= 0) {
      best = start;
      most_links = link_at (&graph, last)->length - 1;
    }
  }
  if (best < 0)
    return FALSE;
  note_chain (&graph, search (&graph, best, (int) links->len, most_links + 1));
  return rt_logic_offer (self);
}

static char *
describe_chain (RtPhrases *phrases)
{
  g_autoptr (GString) links = g_string_new (NULL);

  for (int i = 0; i < phrases->move->n_notes; i++) {
    const RtNote *note = &phrases->move->notes[i];

    if (note->role != RT_NOTE_ELIMINATED)
      g_string_append_printf (links, "%s%s\u00a0%s\u00a0%s", links->len > 0 ? " → " : "",
                              rt_phrases_name_cell (phrases, note->cell),
                              note->role == RT_NOTE_HELD ? "=" : "≠",
                              rt_grid_name_digit (phrases->grid, note->digit));
  }
  return g_strdup_printf (
      _ ("Follow the chain: %s. So either its first candidate or its last is right."), links->str);
}

const RtTechnique rt_chain = {
  .name = "chain",
  .title = N_ ("Chain"),
  .idea = N_ ("Suppose that a candidate is false, and follow what that forces. Either it or the "
              "end of the chain is true."),
  .difficulty = RT_EXPERT,
  .find = find_chain,
  .describe = describe_chain,
  .has_weak_links = TRUE,
};
