#include "model/draft.h"

#include "base/objects.h"

#define MAX_HISTORY 10000

struct _RtDraft {
  GObject parent_instance;
  GPtrArray *history;
  guint current;
};

G_DEFINE_FINAL_TYPE (RtDraft, rt_draft, G_TYPE_OBJECT)

static guint changed_signal;

RtDraft *
rt_draft_new (const RtPuzzle *puzzle)
{
  RtDraft *self = g_object_new (RT_TYPE_DRAFT, NULL);

  g_ptr_array_add (self->history, rt_puzzle_copy (puzzle));
  return self;
}

const RtPuzzle *
rt_draft_get (RtDraft *self)
{
  return self->history->pdata[self->current];
}

static void
go_to (RtDraft *self, guint place)
{
  self->current = place;
  g_signal_emit (self, changed_signal, 0);
}

gboolean
rt_draft_set (RtDraft *self, const RtPuzzle *puzzle)
{
  if (rt_puzzle_equal (puzzle, rt_draft_get (self)))
    return FALSE;
  g_ptr_array_set_size (self->history, (int) self->current + 1);
  g_ptr_array_add (self->history, rt_puzzle_copy (puzzle));
  if (self->history->len > MAX_HISTORY)
    g_ptr_array_remove_index (self->history, 0);
  go_to (self, self->history->len - 1);
  return TRUE;
}

gboolean
rt_draft_can_undo (RtDraft *self)
{
  return self->current > 0;
}

gboolean
rt_draft_can_redo (RtDraft *self)
{
  return self->current + 1 < self->history->len;
}

void
rt_draft_undo (RtDraft *self)
{
  if (rt_draft_can_undo (self))
    go_to (self, self->current - 1);
}

void
rt_draft_redo (RtDraft *self)
{
  if (rt_draft_can_redo (self))
    go_to (self, self->current + 1);
}

static void
rt_draft_finalize (GObject *object)
{
  g_ptr_array_unref (RT_DRAFT (object)->history);
  G_OBJECT_CLASS (rt_draft_parent_class)->finalize (object);
}

static void
rt_draft_class_init (RtDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rt_draft_finalize;
  changed_signal = rt_signal_new (klass, "changed");
}

static void
rt_draft_init (RtDraft *self)
{
  self->history = g_ptr_array_new_with_free_func ((GDestroyNotify) rt_puzzle_free);
}
