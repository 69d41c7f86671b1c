#include "model/examples.h"
#include "model/workspace-private.h"
#include "puzzles/registry.h"
#include "puzzles/sudoku/sudoku.h"

#include <glib/gi18n.h>

G_DEFINE_ENUM_TYPE (RtMode, rt_mode, G_DEFINE_ENUM_VALUE (RT_MODE_EDIT, "edit"),
                    G_DEFINE_ENUM_VALUE (RT_MODE_PROGRAM, "program"),
                    G_DEFINE_ENUM_VALUE (RT_MODE_WATCH, "watch"),
                    G_DEFINE_ENUM_VALUE (RT_MODE_COLLECTION, "collection"),
                    G_DEFINE_ENUM_VALUE (RT_MODE_GAME, "game"))

G_DEFINE_FINAL_TYPE (RtWorkspace, rt_workspace, G_TYPE_OBJECT)

enum {
  PROP_0,
  PROP_DOCUMENT,
  PROP_SAVED,
  PROP_PROGRAM,
  PROP_MODE,
  PROP_HAS_COLLECTION,
  PROP_HAS_PLAN,
  PROP_HAS_VARIABLES,
  PROP_COMPARES,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal, switched_signal;

void
rt_workspace_emit_changed (RtWorkspace *self)
{
  rt_notify_all (self, properties, N_PROPS);
  g_signal_emit (self, changed_signal, 0);
}

void
rt_workspace_emit_switched (RtWorkspace *self)
{
  g_signal_emit (self, switched_signal, 0);
  rt_workspace_emit_changed (self);
}

RtState *
rt_workspace_get_state (RtWorkspace *self)
{
  return self->state;
}

RtFeedback *
rt_workspace_get_feedback (RtWorkspace *self)
{
  return self->feedback;
}

RtPlayer *
rt_workspace_get_player (RtWorkspace *self)
{
  return self->player;
}

static gboolean
is_solving (RtDocument *document)
{
  return RT_IS_PUZZLE_DOCUMENT (document) &&
         rt_puzzle_document_is_solving (RT_PUZZLE_DOCUMENT (document));
}

RtMode
rt_workspace_get_mode (RtWorkspace *self)
{
  RtDocument *current = rt_workspace_get_current (self);

  return self->watched != NULL                 ? RT_MODE_WATCH
         : RT_IS_PROGRAM_DOCUMENT (current)    ? RT_MODE_PROGRAM
         : RT_IS_COLLECTION_DOCUMENT (current) ? RT_MODE_COLLECTION
         : is_solving (current)                ? RT_MODE_GAME
                                               : RT_MODE_EDIT;
}

GPtrArray *
rt_workspace_get_documents (RtWorkspace *self)
{
  return self->documents;
}

RtDocument *
rt_workspace_get_document (RtWorkspace *self)
{
  return self->watched != NULL ? self->watched : rt_workspace_get_current (self);
}

RtDocument *
rt_workspace_get_saved (RtWorkspace *self)
{
  RtProgramDocument *program = rt_workspace_get_program (self);
  gboolean is_behind = program != NULL && rt_document_get_file (RT_DOCUMENT (program)) != NULL &&
                       (rt_document_is_modified (RT_DOCUMENT (program)) ||
                        rt_program_document_has_unsaved_suite (program));

  return is_behind ? RT_DOCUMENT (program) : rt_workspace_get_document (self);
}

gpointer
rt_workspace_find (RtWorkspace *self, GType type)
{
  for (guint i = self->documents->len; i-- > 0;)
    if (G_TYPE_CHECK_INSTANCE_TYPE (self->documents->pdata[i], type))
      return self->documents->pdata[i];
  return NULL;
}

RtDocument *
rt_workspace_find_kind (RtWorkspace *self, const char *kind)
{
  for (guint i = 0; i < self->documents->len; i++)
    if (g_str_equal (rt_document_get_kind (self->documents->pdata[i]), kind))
      return self->documents->pdata[i];
  return NULL;
}

RtDocument *
rt_workspace_get_editable (RtWorkspace *self)
{
  guint place = self->documents->len - 1;

  while (!RT_DOCUMENT_GET_CLASS (self->documents->pdata[place])->is_editable)
    place--;
  return self->documents->pdata[place];
}

RtProgramDocument *
rt_workspace_get_program (RtWorkspace *self)
{
  RtDocument *current = rt_workspace_get_current (self);

  return RT_IS_PROGRAM_DOCUMENT (current) ? RT_PROGRAM_DOCUMENT (current) : NULL;
}

/* NULL if there is no such kind. */
static RtDocument *
new_first_example (const char *name)
{
  const RtPuzzleKind *kind = rt_puzzle_kind_find (name);
  g_autoptr (RtPuzzle) puzzle =
      kind != NULL ? rt_puzzle_parse (kind->examples[0].spec, NULL) : NULL;

  if (puzzle != NULL)
    return rt_puzzle_document_new_example (puzzle, _ (kind->examples[0].title));
  return g_str_equal (name, RT_PROGRAM_KIND)
             ? rt_program_document_new_example (rt_program_examples[0].name, rt_toolchains[0])
             : NULL;
}

static void
on_edited (RtWorkspace *self, RtDocument *document)
{
  /* Its Undo would now take back something else. */
  rt_feedback_withdraw (self->feedback);
  if (!self->is_undoing)
    rt_workspace_forget_openings (self, self->n_openings_done);
  if (document == self->watched) {
    rt_workspace_stop_watching (self);
    rt_workspace_emit_switched (self);
  }
}

static void
let_go (RtWorkspace *self, RtDocument *document)
{
  g_signal_handlers_disconnect_by_data (document, self);
  rt_document_close (document);
}

static void
remove_document (RtWorkspace *self, RtDocument *document)
{
  let_go (self, document);
  g_ptr_array_remove (self->documents, document);
}

static void
correct_collection (RtWorkspace *self, RtPuzzleDocument *entry)
{
  RtCollectionDocument *collection = rt_workspace_find (self, RT_TYPE_COLLECTION_DOCUMENT);
  const RtReview *review = rt_puzzle_document_get_review (entry);

  if (collection != NULL && review != NULL && !rt_puzzle_document_is_solving (entry))
    rt_collection_document_correct (collection, review,
                                    rt_sudoku_get_grid (rt_puzzle_document_get (entry)));
}

static void on_discarded (RtWorkspace *self, RtDocument *document);

/* At a place in the order, or at -1 for the end. */
static void
insert_document (RtWorkspace *self, RtDocument *document, int place)
{
  g_ptr_array_insert (self->documents, place, g_object_ref (document));
  rt_document_open (document, self->feedback);
  rt_listen (document, "edited", on_edited, self);
  rt_listen (document, "changed", rt_workspace_emit_changed, self);
  rt_listen (document, "discarded", on_discarded, self);
  if (RT_IS_PROGRAM_DOCUMENT (document)) {
    rt_listen (document, "recorded", rt_workspace_on_recorded, self);
    rt_listen (document, "blamed", rt_workspace_on_blamed, self);
    rt_listen (document, "reported", rt_workspace_emit_changed, self);
  } else if (RT_IS_PUZZLE_DOCUMENT (document)) {
    rt_listen (document, "branched", rt_workspace_open, self);
    rt_listen (document, "edited", correct_collection, self);
  }
}

/* Brings everything into line with the last of the documents. */
static void
enter_current (RtWorkspace *self)
{
  if (rt_workspace_find (self, RT_TYPE_PUZZLE_DOCUMENT) == NULL) {
    g_autoptr (RtDocument) example = new_first_example (rt_puzzle_kinds[0]->name);

    insert_document (self, example, 0);
  }

  RtDocument *current = rt_workspace_get_current (self);

  if (RT_DOCUMENT_GET_CLASS (current)->prepare != NULL)
    RT_DOCUMENT_GET_CLASS (current)->prepare (current);
  rt_workspace_check_file (self);
  rt_workspace_resume_watching (self);
  rt_workspace_emit_switched (self);
}

static void
on_discarded (RtWorkspace *self, RtDocument *document)
{
  gboolean was_current = document == rt_workspace_get_current (self);

  if (was_current)
    rt_workspace_stop_watching (self);
  rt_workspace_forget_openings (self, 0);
  remove_document (self, document);
  if (was_current || rt_workspace_find (self, RT_TYPE_PUZZLE_DOCUMENT) == NULL)
    enter_current (self);
  else
    rt_workspace_emit_switched (self);
}

void
rt_workspace_show (RtWorkspace *self, RtDocument *document)
{
  g_return_if_fail (RT_IS_WORKSPACE (self) && RT_IS_DOCUMENT (document));
  g_return_if_fail (!rt_document_is_open (document) ||
                    g_ptr_array_find (self->documents, document, NULL));

  g_autoptr (RtDocument) shown = g_object_ref (document);
  RtDocument *current = rt_workspace_get_current (self);
  guint place = 0;

  rt_feedback_withdraw (self->feedback);
  rt_workspace_stop_watching (self);
  /* Nothing in the window would lead back to a recording. */
  if (current != shown && RT_IS_RECORDING_DOCUMENT (current))
    remove_document (self, current);
  else if (current != shown && RT_IS_PROGRAM_DOCUMENT (current))
    rt_program_document_stop (RT_PROGRAM_DOCUMENT (current));

  RtDocument *same_kind = rt_workspace_find_kind (self, rt_document_get_kind (shown));

  if (g_ptr_array_find (self->documents, shown, &place)) {
    g_ptr_array_add (self->documents, g_ptr_array_steal_index (self->documents, place));
  } else {
    if (same_kind != NULL)
      remove_document (self, same_kind);
    insert_document (self, shown, -1);
  }
  enter_current (self);
}

void
rt_workspace_show_kind (RtWorkspace *self, const char *kind)
{
  g_return_if_fail (RT_IS_WORKSPACE (self) && kind != NULL);

  RtDocument *held = rt_workspace_find_kind (self, kind);
  g_autoptr (RtDocument) document = held != NULL ? g_object_ref (held) : new_first_example (kind);

  if (document != NULL)
    rt_workspace_show (self, document);
}

/* NULL unless it is a recording that holds its program. */
static RtDocument *
new_source (RtDocument *document)
{
  if (!RT_IS_RECORDING_DOCUMENT (document))
    return NULL;

  const char *text =
      rt_recording_summarize (rt_recording_document_get (RT_RECORDING_DOCUMENT (document)))
          .origin.source;

  if (*text == '\0')
    return NULL;

  g_autoptr (GBytes) source = g_bytes_new (text, strlen (text));
  RtDocument *program = rt_program_document_new (source);

  rt_document_mark_unmodified (program);
  return program;
}

void
rt_workspace_edit (RtWorkspace *self)
{
  g_autoptr (RtDocument) source = new_source (rt_workspace_get_current (self));

  if (source != NULL) {
    rt_workspace_open (self, source, _ ("Opened the recording’s program"));
    return;
  }
  if (rt_workspace_get_mode (self) == RT_MODE_GAME)
    rt_puzzle_document_set_solving (RT_PUZZLE_DOCUMENT (rt_workspace_get_current (self)), FALSE);
  rt_workspace_show (self, rt_workspace_get_editable (self));
}

void
rt_workspace_solve_yourself (RtWorkspace *self)
{
  RtDocument *current = rt_workspace_get_current (self);

  if (rt_workspace_get_mode (self) != RT_MODE_EDIT ||
      !rt_puzzle_document_has_games (RT_PUZZLE_DOCUMENT (current)))
    return;
  rt_puzzle_document_set_solving (RT_PUZZLE_DOCUMENT (current), TRUE);
  rt_workspace_show (self, current);
  rt_puzzle_document_recall_doubts (RT_PUZZLE_DOCUMENT (current));
}

static void
take_back (RtWorkspace *self, RtUndo undo)
{
  (undo == RT_UNDO_OPENING ? rt_workspace_go_back : rt_workspace_undo) (self);
}

RtWorkspace *
rt_workspace_new (RtState *state, GPtrArray *documents, GListModel *drafts)
{
  g_return_val_if_fail (RT_IS_STATE (state) && documents != NULL, NULL);

  RtWorkspace *self = g_object_new (RT_TYPE_WORKSPACE, NULL);

  self->state = g_object_ref (state);
  self->drafts = g_object_ref (drafts);
  rt_workspace_set_up_player (self);
  for (guint i = documents->len; i-- > 0;)
    if (rt_workspace_find_kind (self, rt_document_get_kind (documents->pdata[i])) == NULL)
      insert_document (self, documents->pdata[i], 0);
  enter_current (self);
  return self;
}

/* The documents stay in the list, for whatever still reads the properties. */
void
rt_workspace_close (RtWorkspace *self)
{
  g_return_if_fail (RT_IS_WORKSPACE (self));

  rt_player_unload (self->player);
  g_clear_object (&self->reader);
  g_clear_object (&self->checker);
  g_clear_object (&self->forecast);
  if (self->watched != NULL)
    g_signal_handlers_disconnect_by_data (self->watched, self);
  for (guint i = 0; i < self->documents->len; i++)
    let_go (self, self->documents->pdata[i]);
}

static void
rt_workspace_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  RtWorkspace *self = RT_WORKSPACE (object);
  RtDocument *document = rt_workspace_get_document (self);

  if (id == PROP_DOCUMENT)
    g_value_set_object (value, document);
  else if (id == PROP_SAVED)
    g_value_set_object (value, rt_workspace_get_saved (self));
  else if (id == PROP_PROGRAM)
    g_value_set_object (value, rt_workspace_get_program (self));
  else if (id == PROP_MODE)
    g_value_set_enum (value, (int) rt_workspace_get_mode (self));
  else if (id == PROP_HAS_COLLECTION)
    g_value_set_boolean (value, rt_workspace_find (self, RT_TYPE_COLLECTION_DOCUMENT) != NULL);
  else if (id == PROP_HAS_PLAN)
    g_value_set_boolean (value, RT_IS_PUZZLE_DOCUMENT (document));
  else if (id == PROP_HAS_VARIABLES)
    g_value_set_boolean (value, RT_IS_RECORDING_DOCUMENT (document));
  else
    g_value_set_boolean (value, RT_IS_PUZZLE_DOCUMENT (document) &&
                                    rt_player_get_lane (self->player, 1) != NULL);
}

static void
rt_workspace_finalize (GObject *object)
{
  RtWorkspace *self = RT_WORKSPACE (object);

  g_ptr_array_unref (self->openings);
  g_clear_object (&self->reader);
  g_clear_object (&self->checker);
  rt_workspace_drop_rival (self);
  g_clear_object (&self->forecast);
  g_clear_object (&self->pending);
  g_clear_object (&self->watched);
  g_free (self->text_name);
  g_object_unref (self->player);
  g_ptr_array_unref (self->documents);
  g_object_unref (self->feedback);
  g_clear_object (&self->state);
  g_clear_object (&self->drafts);
  G_OBJECT_CLASS (rt_workspace_parent_class)->finalize (object);
}

static void
rt_workspace_class_init (RtWorkspaceClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = rt_workspace_get_property;
  object_class->finalize = rt_workspace_finalize;
  properties[PROP_DOCUMENT] =
      g_param_spec_object ("document", NULL, NULL, RT_TYPE_DOCUMENT, RT_READABLE);
  properties[PROP_SAVED] = g_param_spec_object ("saved", NULL, NULL, RT_TYPE_DOCUMENT, RT_READABLE);
  properties[PROP_PROGRAM] =
      g_param_spec_object ("program", NULL, NULL, RT_TYPE_PROGRAM_DOCUMENT, RT_READABLE);
  properties[PROP_MODE] = g_param_spec_enum ("mode", NULL, NULL, RT_TYPE_MODE, 0, RT_READABLE);
  properties[PROP_HAS_COLLECTION] =
      g_param_spec_boolean ("has-collection", NULL, NULL, FALSE, RT_READABLE);
  properties[PROP_HAS_PLAN] = g_param_spec_boolean ("has-plan", NULL, NULL, FALSE, RT_READABLE);
  properties[PROP_HAS_VARIABLES] =
      g_param_spec_boolean ("has-variables", NULL, NULL, FALSE, RT_READABLE);
  properties[PROP_COMPARES] = g_param_spec_boolean ("compares", NULL, NULL, FALSE, RT_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  changed_signal = rt_signal_new (klass, "changed");
  switched_signal = rt_signal_new (klass, "switched");
}

static void
rt_workspace_init (RtWorkspace *self)
{
  self->feedback = g_object_new (RT_TYPE_FEEDBACK, NULL);
  rt_listen (self->feedback, "undo", take_back, self);
  self->documents = g_ptr_array_new_with_free_func (g_object_unref);
  self->openings = g_ptr_array_new_with_free_func (rt_opening_free);
  self->player = rt_player_new ();
}
