/* The commands under "win". Scripts may activate them, so their names and parameters never change.
 */
#include "app/compat/file-chooser.h"
#include "app/dialogs/drafts-dialog.h"
#include "app/dialogs/export-dialog.h"
#include "app/dialogs/export-form.h"
#include "app/dialogs/feedback.h"
#include "app/dialogs/generate-dialog.h"
#include "app/dialogs/judge-dialog.h"
#include "app/dialogs/primer.h"
#include "app/dialogs/printing.h"
#include "app/dialogs/shortcuts.h"
#include "app/window-private.h"
#include "files/copy.h"
#include "model/examples.h"
#include "puzzles/registry.h"

#include <glib/gi18n.h>

static void
show_collection (RtWindow *self)
{
  rt_workspace_show (self->workspace,
                     rt_workspace_find (self->workspace, RT_TYPE_COLLECTION_DOCUMENT));
}

static void
leave_game (RtWindow *self)
{
  if (rt_window_get_mode (self) == RT_MODE_GAME)
    rt_workspace_edit (self->workspace);
}

static void
solve (RtWindow *self)
{
  leave_game (self);
  /* A toast would cover the buttons that page through the solutions. */
  rt_feedback_withdraw (rt_workspace_get_feedback (self->workspace));
  rt_edit_page_solve (self->edit_page);
}

static void
explain (RtWindow *self)
{
  leave_game (self);
  rt_edit_page_explain (self->edit_page);
}

static void
hint (RtWindow *self)
{
  rt_workspace_solve_yourself (self->workspace);
  rt_game_page_hint (self->game_page);
}

static void
check (RtWindow *self)
{
  rt_game_page_check (self->game_page);
}

static void
new_puzzle (RtWindow *self)
{
  rt_workspace_new_puzzle (self->workspace);
  rt_edit_page_start_over (self->edit_page);
}

static void
undo (RtWindow *self)
{
  if (rt_window_get_mode (self) != RT_MODE_PROGRAM || !rt_program_page_undo (self->program_page))
    rt_workspace_undo (self->workspace);
}

static void
clear (RtWindow *self)
{
  rt_workspace_clear (self->workspace);
  rt_edit_page_start_over (self->edit_page);
}

static void
copy_as (RtWindow *self, const char *form)
{
  g_autofree char *text =
      rt_copy_puzzle (rt_puzzle_document_get (rt_window_get_puzzle (self)), form);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  rt_window_say (self, _ ("Puzzle copied"));
}

static void
copy (RtWindow *self)
{
  copy_as (self, NULL);
}

static void
choose_file (RtWindow *self)
{
  rt_choose_file_to_open (self, (RtFileFunc) rt_workspace_open_file, self->workspace);
}

static void
choose_rival (RtWindow *self)
{
  rt_choose_file_to_open (self, (RtFileFunc) rt_workspace_compare_with_file, self->workspace);
}

static void
open_uri (RtWindow *self, const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);

  rt_workspace_open_file (self->workspace, file);
}

static void
open_document (RtWorkspace *workspace, RtDocument *document)
{
  rt_workspace_open (workspace, document, NULL);
}

/* One that another window has open is shown there. */
static void
open_draft (RtWindow *self, RtDocument *document)
{
  RtWorkspace *holder = rt_session_find_workspace (self->session, document);

  if (holder == NULL) {
    open_document (self->workspace, document);
    return;
  }
  rt_workspace_show (holder, document);
  for (GList *window = gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (self)));
       window != NULL; window = window->next) {
    if (RT_IS_WINDOW (window->data) && RT_WINDOW (window->data)->workspace == holder) {
      gtk_window_present (window->data);
      return;
    }
  }
}

static void
open_draft_by_id (RtWindow *self, const char *id)
{
  GListModel *drafts = rt_session_get_drafts (self->session);

  for (guint i = 0; i < g_list_model_get_n_items (drafts); i++) {
    g_autoptr (RtDocument) document = g_list_model_get_item (drafts, i);

    if (g_str_equal (rt_document_get_draft_id (document), id)) {
      open_draft (self, document);
      return;
    }
  }
}

static void
show_drafts (RtWindow *self)
{
  rt_listen (rt_drafts_dialog_present (GTK_WINDOW (self), self->session), "chosen", open_draft,
             self);
}

/* Its picture would not hold the corrections. */
static gboolean
saves_results (RtDocument *document)
{
  return RT_IS_COLLECTION_DOCUMENT (document) &&
         rt_collection_document_is_corrected (RT_COLLECTION_DOCUMENT (document));
}

static void
save_as (RtWindow *self)
{
  RtDocument *document = rt_workspace_get_document (self->workspace);

  if (saves_results (document))
    rt_collection_page_save_results (self->collection_page);
  else
    rt_ask_to_save_as (self, document);
}

static void
save (RtWindow *self)
{
  RtDocument *document = rt_workspace_get_saved (self->workspace);

  if (rt_document_can_save (document))
    rt_document_save (document);
  else if (RT_IS_PROGRAM_DOCUMENT (document))
    rt_ask_to_save_as (self, document);
  else
    save_as (self);
}

/* The edit page knows which solution or explanation is on show. */
static RtExportOptions *
new_export_options (RtWindow *self)
{
  RtExportOptions *options = rt_workspace_new_export_options (self->workspace);

  if (options != NULL && g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER))
    options->paper = RT_PAPER_LETTER;
  if (options != NULL && rt_window_get_mode (self) == RT_MODE_EDIT) {
    options->solution = MAX (0, rt_edit_page_get_solution (self->edit_page));
    if (rt_edit_page_is_explaining (self->edit_page))
      options->view = RT_VIEW_EXPLANATION;
  }
  return options;
}

/* Otherwise the dialog opens on whatever was last exported from here. */
static gboolean
shows_an_answer (RtWindow *self)
{
  return rt_window_get_mode (self) == RT_MODE_GAME ||
         (rt_window_get_mode (self) == RT_MODE_EDIT &&
          (rt_edit_page_get_solution (self->edit_page) >= 0 ||
           rt_edit_page_is_explaining (self->edit_page)));
}

static void
export_picture (RtWindow *self)
{
  g_autoptr (RtExportOptions) options = new_export_options (self);
  g_autofree char *stem = rt_document_dup_stem (rt_workspace_get_document (self->workspace));

  if (options != NULL)
    rt_listen (rt_export_dialog_present (GTK_WINDOW (self), options, shows_an_answer (self),
                                         rt_window_get_state (self), stem),
               "exported", rt_window_say, self);
}

static void
print (RtWindow *self)
{
  g_autoptr (RtExportOptions) options = new_export_options (self);

  if (options == NULL)
    return;
  options->view = options->view == RT_VIEW_SOLUTION ? RT_VIEW_SHEET : options->view;
  options->format = RT_FORMAT_PDF;

  options->per_page = rt_export_form_recall_per_page (rt_window_get_state (self));
  rt_print (GTK_WINDOW (self), options, rt_workspace_get_feedback (self->workspace));
}

static void
generate (RtWindow *self)
{
  RtGenerateDialog *dialog = rt_generate_dialog_present (
      GTK_WINDOW (self), rt_window_get_state (self), rt_window_get_mode (self) == RT_MODE_GAME);

  rt_listen (dialog, "generated", rt_workspace_open_text, self->workspace);
  rt_listen (dialog, "chosen", open_document, self->workspace);
}

static void
show_judge (RtWindow *self)
{
  rt_listen (rt_judge_dialog_present (GTK_WINDOW (self), rt_window_get_state (self)), "chosen",
             open_document, self->workspace);
}

static void
show_primer (RtWindow *self)
{
  rt_listen (rt_primer_present (GTK_WINDOW (self)), "chosen", rt_workspace_demonstrate,
             self->workspace);
}

static void
show_shortcuts (RtWindow *self)
{
  rt_shortcuts_present (GTK_WINDOW (self));
}

static void
open_example_in (RtWindow *self, const char *name, const RtToolchain *toolchain)
{
  g_autoptr (RtDocument) document = rt_program_document_new_example (name, toolchain);

  if (document != NULL)
    rt_workspace_open (self->workspace, document, _ ("Example opened"));
}

static void
open_program_example (RtWindow *self, const char *name)
{
  RtProgramDocument *program = rt_workspace_get_program (self->workspace);

  open_example_in (
      self, name, program != NULL ? rt_program_document_get_toolchain (program) : rt_toolchains[0]);
}

/* An example that is still as it came gives way to the same in the new language. */
static void
set_program_language (RtWindow *self, const char *name)
{
  RtProgramDocument *program = rt_workspace_get_program (self->workspace);
  const RtToolchain *toolchain = rt_toolchain_find (name, NULL);

  if (program == NULL || toolchain == NULL)
    return;

  const char *example = rt_program_example_identify (rt_program_document_get_source (program),
                                                     rt_program_document_get_toolchain (program));

  if (example != NULL)
    open_example_in (self, example, toolchain);
  else
    rt_program_document_set_toolchain (program, toolchain);
}

/* These four serve only scripts. An example is a spec, and after a line end the name to show. */
static void
open_spec (RtWindow *self, const char *example)
{
  g_auto (GStrv) parts = g_strsplit (example, "\n", 2);
  g_autoptr (RtPuzzle) puzzle =
      g_strv_length (parts) == 2 ? rt_puzzle_parse (parts[0], NULL) : NULL;
  g_autoptr (RtDocument) document =
      puzzle != NULL ? rt_puzzle_document_new_example (puzzle, parts[1]) : NULL;

  if (document != NULL)
    open_document (self->workspace, document);
}

static void
show_recorded_step (RtWindow *self, const char *step)
{
  rt_workspace_show_recorded_step (self->workspace, g_ascii_strtoull (step, NULL, 10));
}

static void
offer_undo (RtWindow *self, const char *text)
{
  rt_feedback_say (rt_workspace_get_feedback (self->workspace), text, RT_UNDO_EDIT);
}

static void
run_on (RtWindow *self, const char *input)
{
  rt_workspace_run_on (self->workspace, input);
}

static void
set_role (RtWindow *self, const char *correction)
{
  g_autoptr (RtLineRoles) lines = rt_line_roles_new ();

  if (rt_line_roles_parse (lines, correction, NULL))
    rt_workspace_set_role (self->workspace, g_array_index (lines, RtLineRole, 0).line,
                           g_array_index (lines, RtLineRole, 0).role);
}

/* Exactly one of the functions is set. */
typedef struct {
  const char *name;
  void (*run) (RtWindow *self);
  void (*run_with) (RtWindow *self, const char *text);
  void (*run_workspace) (RtWorkspace *workspace);
} Command;

static const Command commands[] = {
  { "edit", .run_workspace = rt_workspace_edit },
  { "watch", .run_workspace = rt_workspace_watch },
  { "solve-yourself", .run_workspace = rt_workspace_solve_yourself },
  { "redo", .run_workspace = rt_workspace_redo },

  { "collection", .run = show_collection },
  { "solve", .run = solve },
  { "explain", .run = explain },
  { "hint", .run = hint },
  { "check", .run = check },
  { "new-puzzle", .run = new_puzzle },
  { "undo", .run = undo },
  { "clear", .run = clear },
  { "copy", .run = copy },
  { "paste", .run = rt_window_paste },
  { "open", .run = choose_file },
  { "compare-with-file", .run = choose_rival },
  { "drafts", .run = show_drafts },
  { "save", .run = save },
  { "save-as", .run = save_as },
  { "export", .run = export_picture },
  { "print", .run = print },
  { "generate", .run = generate },
  { "judge", .run = show_judge },
  { "primer", .run = show_primer },
  { "shortcuts", .run = show_shortcuts },
  { "copy-as", .run_with = copy_as },
  { "open-uri", .run_with = open_uri },
  { "open-draft", .run_with = open_draft_by_id },
  { "program-example", .run_with = open_program_example },
  { "program-language", .run_with = set_program_language },
  { "example", .run_with = open_spec },
  { "recorded-step", .run_with = show_recorded_step },
  { "set-role", .run_with = set_role },
  { "offer-undo", .run_with = offer_undo },
  { "run-on", .run_with = run_on },
  { "toast", .run_with = rt_window_say },
};

static void
activate (GAction *action, GVariant *parameter, RtWindow *self)
{
  const Command *command = g_object_get_data (G_OBJECT (action), "command");

  if (command->run != NULL)
    command->run (self);
  else if (command->run_with != NULL)
    command->run_with (self, g_variant_get_string (parameter, NULL));
  else
    command->run_workspace (self->workspace);
}

static void
open_example (GSimpleAction *action, GVariant *number, gpointer data)
{
  RtWindow *self = data;
  const RtPuzzleKind *kind = rt_puzzle_document_get (rt_window_get_puzzle (self))->kind;
  g_autoptr (GPtrArray) examples = rt_list_puzzle_examples (kind);

  if (g_variant_get_uint32 (number) < examples->len)
    open_document (self->workspace, examples->pdata[g_variant_get_uint32 (number)]);
}

static void
update (RtWindow *self)
{
  RtMode mode = rt_window_get_mode (self);
  RtDocument *document = rt_workspace_get_document (self->workspace);
  gboolean shows_puzzle = mode == RT_MODE_EDIT || mode == RT_MODE_GAME;
  gboolean can_explain =
      shows_puzzle && rt_puzzle_document_get (rt_window_get_puzzle (self))->kind->explainer != NULL;
  gboolean can_play = shows_puzzle && rt_puzzle_document_has_games (rt_window_get_puzzle (self));
  gboolean can_save =
      mode != RT_MODE_COLLECTION || rt_document_can_save_as (document) || saves_results (document);
  const struct {
    const char *name;
    gboolean is_enabled;
  } rules[] = {
    { "undo", mode == RT_MODE_PROGRAM || rt_workspace_can_undo (self->workspace) },
    { "redo", rt_workspace_can_redo (self->workspace) },
    { "paste", mode != RT_MODE_PROGRAM },
    { "export", mode != RT_MODE_PROGRAM },
    { "print", mode != RT_MODE_PROGRAM },
    { "solve", shows_puzzle },
    { "watch", shows_puzzle || mode == RT_MODE_PROGRAM },
    { "explain", can_explain },
    { "hint", can_play },
    { "solve-yourself", can_play },
    { "check", mode == RT_MODE_GAME },
    { "copy", RT_IS_PUZZLE_DOCUMENT (document) },
    { "copy-as", RT_IS_PUZZLE_DOCUMENT (document) },
    { "compare-with-file", rt_workspace_get_recording (self->workspace) != NULL },
    { "save", can_save },
    { "save-as", can_save },
    { "collection", rt_workspace_find (self->workspace, RT_TYPE_COLLECTION_DOCUMENT) != NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    g_simple_action_set_enabled (rt_window_get_action (self, rules[i].name), rules[i].is_enabled);
}

void
rt_window_add_actions (RtWindow *self)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self),
                                   &(GActionEntry){ "open-example", open_example, "u" }, 1, self);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++) {
    g_autoptr (GSimpleAction) action = g_simple_action_new (
        commands[i].name, commands[i].run_with != NULL ? G_VARIANT_TYPE_STRING : NULL);

    g_object_set_data (G_OBJECT (action), "command", (gpointer) &commands[i]);
    g_signal_connect (action, "activate", G_CALLBACK (activate), self);
    g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
  }
  rt_listen (self->workspace, "changed", update, self);
  update (self);
}
