/* The window's commands, under the prefix "win". */
#include "app/compat/file-chooser.h"
#include "app/dialogs/generate-dialog.h"
#include "app/dialogs/judge-dialog.h"
#include "app/dialogs/primer.h"
#include "app/dialogs/shortcuts.h"
#include "app/window-private.h"
#include "files/copy.h"
#include "puzzles/registry.h"

#include <glib/gi18n.h>

static void
watch (RtWindow *self)
{
  if (rt_window_is_in (self, RT_MODE_PROGRAM))
    rt_program_page_run (self->program_page);
  else
    rt_window_ask_to_watch (self);
}

static void
show_collection (RtWindow *self)
{
  rt_window_enter (self, RT_MODE_COLLECTION);
}

static void
solve (RtWindow *self)
{
  /* It would cover the buttons that page through the solutions. */
  rt_window_dismiss_toast (self);
  rt_edit_page_solve (self->edit_page);
}

static void
explain (RtWindow *self)
{
  rt_edit_page_explain (self->edit_page, FALSE);
}

static void
hint (RtWindow *self)
{
  rt_edit_page_explain (self->edit_page, TRUE);
}

static void
generate (RtWindow *self)
{
  rt_generate_dialog_present (self, self->state);
}

/* A name belongs to what was loaded, and so goes if that is undone. A document's stays. */
static void
travel (RtWindow *self, void (*move) (RtDraft *draft))
{
  const RtPuzzleKind *kind = self->kind;

  if (self->path == NULL)
    rt_take_string (&self->name, NULL);
  move (self->draft);
  if (self->kind != kind)
    rt_window_replace (self, rt_window_get_puzzle (self), NULL, NULL);
}

static void
undo (RtWindow *self)
{
  if (rt_window_is_in (self, RT_MODE_PROGRAM))
    rt_program_page_undo (self->program_page);
  else
    travel (self, rt_draft_undo);
}

static void
redo (RtWindow *self)
{
  travel (self, rt_draft_redo);
}

static void
clear (RtWindow *self)
{
  g_autoptr (RtPuzzle) puzzle = rt_puzzle_copy (rt_window_get_puzzle (self));

  puzzle->kind->clear (puzzle);
  rt_window_replace (self, puzzle, NULL, _ ("Puzzle cleared"));
  rt_edit_page_start_over (self->edit_page);
}

static void
copy_as (RtWindow *self, const char *format)
{
  g_autofree char *text = rt_copy_puzzle (rt_window_get_puzzle (self), format);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  rt_window_toast (self, _ ("Puzzle copied"), FALSE);
}

static void
copy (RtWindow *self)
{
  copy_as (self, NULL);
}

static void
choose_file (RtWindow *self)
{
  rt_choose_file_to_open (self, (RtFileFunc) rt_window_open);
}

static void
open_uri (RtWindow *self, const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);

  rt_window_open (self, file);
}

static void
show_shortcuts (RtWindow *self)
{
  rt_shortcuts_present (GTK_WINDOW (self));
}

static void
show_judge (RtWindow *self)
{
  rt_judge_dialog_present (self, self->state);
}

static void
toast (RtWindow *self, const char *text)
{
  rt_window_toast (self, text, FALSE);
}

static void
offer_undo (RtWindow *self, const char *text)
{
  rt_window_toast (self, text, TRUE);
}

static void
switch_kind (RtWindow *self, const char *name)
{
  const RtPuzzleKind *kind = rt_puzzle_kind_find (name);
  g_autoptr (RtPuzzle) puzzle =
      kind != NULL && kind != self->kind ? rt_window_unshelve (self, kind) : NULL;

  if (puzzle != NULL)
    rt_window_replace (self, puzzle, NULL, NULL);
  else if (kind != NULL || g_str_equal (name, RT_MODE_PROGRAM))
    rt_window_enter (self, kind != NULL ? RT_MODE_EDIT : RT_MODE_PROGRAM);
}

static void
load_program (RtWindow *self, const char *name)
{
  rt_program_page_load_example (rt_window_get_program_page (self), name);
  rt_window_enter (self, RT_MODE_PROGRAM);
  rt_window_toast (self, _ ("Example opened"), TRUE);
}

/* A spec, and after a line end the name to show. */
static void
load_example (RtWindow *self, const char *example)
{
  g_auto (GStrv) parts = g_strsplit (example, "\n", 2);
  g_autoptr (RtPuzzle) puzzle =
      g_strv_length (parts) == 2 ? rt_puzzle_parse (parts[0], NULL) : NULL;

  if (puzzle != NULL)
    rt_window_load_puzzle (self, puzzle, parts[1]);
}

typedef struct {
  const char *name;
  void (*run) (RtWindow *self);
  void (*run_with) (RtWindow *self, const char *text);
} Command;

static const Command commands[] = {
  { "edit", rt_window_edit },
  { "collection", show_collection },
  { "solve", solve },
  { "watch", watch },
  { "undo", undo },
  { "redo", redo },
  { "clear", clear },
  { "copy", copy },
  { "copy-as", NULL, copy_as },
  { "paste", rt_window_paste },
  { "open", choose_file },
  { "open-uri", NULL, open_uri },
  { "save", rt_window_save },
  { "save-as", rt_window_save_as },
  { "export", rt_window_export },
  { "print", rt_window_print },
  { "judge", show_judge },
  { "primer", rt_primer_present },
  { "example", NULL, load_example },
  { "toast", NULL, toast },
  { "offer-undo", NULL, offer_undo },
  { "explain", explain },
  { "hint", hint },
  { "generate", generate },
  { "shortcuts", show_shortcuts },
  { "program-example", NULL, load_program },
  { "recorded-step", NULL, rt_window_show_recorded_step },
  { "run-on", NULL, rt_window_run_on },
};

static void
activate (GAction *action, GVariant *parameter, RtWindow *self)
{
  const Command *command = g_object_get_data (G_OBJECT (action), "command");

  if (command->run != NULL)
    command->run (self);
  else
    command->run_with (self, g_variant_get_string (parameter, NULL));
}

static void
change_kind (GSimpleAction *action, GVariant *value, gpointer self)
{
  switch_kind (self, g_variant_get_string (value, NULL));
}

gboolean
rt_window_action_is_on (RtWindow *self, const char *name)
{
  g_autoptr (GVariant) state = g_action_get_state (G_ACTION (rt_window_get_action (self, name)));

  return g_variant_get_boolean (state);
}

void
rt_window_add_actions (RtWindow *self)
{
  g_action_map_add_action_entries (
      G_ACTION_MAP (self), &(GActionEntry){ "kind", NULL, "s", "''", change_kind }, 1, self);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++) {
    g_autoptr (GSimpleAction) action = g_simple_action_new (
        commands[i].name, commands[i].run != NULL ? NULL : G_VARIANT_TYPE_STRING);

    g_object_set_data (G_OBJECT (action), "command", (gpointer) &commands[i]);
    g_signal_connect (action, "activate", G_CALLBACK (activate), self);
    g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
  }
}

void
rt_window_update_actions (RtWindow *self)
{
  gboolean is_editing = rt_window_is_in (self, RT_MODE_EDIT);
  gboolean is_program = rt_window_is_in (self, RT_MODE_PROGRAM);
  gboolean has_puzzle = rt_window_shows_puzzle (self);
  gboolean can_save = !rt_window_is_in (self, RT_MODE_COLLECTION);
  const struct {
    const char *name;
    gboolean is_enabled;
  } rules[] = {
    { "undo", is_program || (!self->is_programming && rt_draft_can_undo (self->draft)) },
    { "redo", !self->is_programming && rt_draft_can_redo (self->draft) },
    { "paste", !is_program },
    { "export", !is_program },
    { "print", !is_program },
    { "solve", is_editing },
    { "watch", is_editing || is_program },
    { "explain", is_editing && self->kind->explainer != NULL },
    { "hint", is_editing && self->kind->explainer != NULL },
    { "copy", has_puzzle },
    { "copy-as", has_puzzle },
    { "save", can_save },
    { "save-as", can_save },
    { "collection", rt_window_get_collection (self) != NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    g_simple_action_set_enabled (rt_window_get_action (self, rules[i].name), rules[i].is_enabled);
  g_simple_action_set_state (
      rt_window_get_action (self, "kind"),
      g_variant_new_string (self->is_programming ? RT_MODE_PROGRAM : self->kind->name));
}
