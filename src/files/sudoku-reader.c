#include "files/sudoku-reader.h"

#include "files/formats/formats.h"
#include "files/text/reader.h"

#include <glib/gi18n.h>

#define DEEPEST_INNER_TEXT 2

/* The first that claims the input gets it, so a narrow format stands before a wider one. */
static const RtImporter *const importers[] = {
  &rt_archive_importer,
  &rt_picture_importer,

  /* Whole documents. */
  &rt_ksudoku_importer,
  &rt_opensudoku_importer,
  &rt_solo_save_importer,
  &rt_fpuzzles_importer,
  &rt_gnome_importer,
  &rt_json_importer,

  /* Links and codes, which may stand amid other text. */
  &rt_fpuzzles_link_importer,
  &rt_sudokuwiki_importer,
  &rt_jsudoku_importer,
  &rt_arrow_killer_importer,
  &rt_solo_importer,
  &rt_spec_importer,
  &rt_candidates_importer,

  /* Tables. */
  &rt_three_grids_importer,
  &rt_frame_importer,
  &rt_sheet_importer,
  &rt_other_size_importer,
  &rt_cage_list_importer,
  &rt_cage_numbers_importer,
  &rt_arrow_table_importer,
  &rt_letters_importer,
  &rt_maps_importer,
};

typedef struct {
  RtImport import;
  RtTextReader *reader;
  guint64 declined_until[G_N_ELEMENTS (importers)];
} Reading;

static const RtImporter *
find_binary_importer (RtTextSource *source)
{
  gsize length = 0;
  const guint8 *start = rt_text_source_peek_bytes (source, &length);

  for (guint i = 0; i < G_N_ELEMENTS (importers) && start != NULL; i++)
    if (importers[i]->claims_bytes != NULL && importers[i]->claims_bytes (start, length))
      return importers[i];
  return NULL;
}

gboolean
rt_sudoku_is_binary (RtTextSource *source)
{
  return find_binary_importer (source) != NULL;
}

static void
end_text (RtImport *import)
{
  if (import->error == NULL)
    rt_text_reader_end_text (((Reading *) import)->reader, &import->error);
}

static void
offer_line (Reading *self)
{
  RtImport *import = &self->import;
  const RtLine *line = rt_import_peek (import, 0);

  if (strlen (line->text) == RT_CLASSIC_CELLS &&
      rt_text_reader_read_plain_line (self->reader, line->text, line->number)) {
    rt_import_drop_line (import);
    return;
  }
  import->is_amid_grid = rt_text_reader_is_amid_grid (self->reader);
  for (guint i = 0; i < G_N_ELEMENTS (importers); i++) {
    if (importers[i]->read == NULL || line->number < self->declined_until[i])
      continue;
    import->declined_until = 0;
    if (importers[i]->read (import)) {
      /* It takes all its parts of a line at once, so that the others search the line only once. */
      while (import->end_of_part > 0 && !rt_ledger_is_closed (import->ledger) &&
             importers[i]->read (import))
        continue;
      import->end_of_part = 0;
      return;
    }
    self->declined_until[i] = import->declined_until;
  }
  rt_ledger_show_line (import->ledger, line->text, line->original, line->number);
  rt_text_reader_read_line (self->reader, line, &import->error);
  rt_import_drop_line (import);
}

/* Returns FALSE at the end. */
static gboolean
draw_line (Reading *self)
{
  RtImport *import = &self->import;
  gsize length = 0;

  if (rt_text_source_is_dry (import->source))
    rt_ledger_release (import->ledger);

  const char *raw = import->has_ended
                        ? NULL
                        : rt_text_source_next (import->source, &length, &import->source_error);

  if (raw != NULL &&
      !(length == RT_CLASSIC_CELLS &&
        rt_text_reader_read_plain_line (
            self->reader, raw, import->lines_before + rt_text_source_count_lines (import->source))))
    rt_import_queue (import, raw);
  return raw != NULL;
}

static gboolean read_inner (RtImport *outer, const char *text, guint64 first_line, RtEntryFunc func,
                            gpointer data);

/* `start` has the ledger and the source, and tells where the text lies. */
static gboolean
read_text (RtImport start, GError **error)
{
  g_autoptr (RtTextReader) reader = rt_text_reader_new (start.ledger);
  g_autoptr (GPtrArray) ahead = g_ptr_array_new ();
  Reading self = { .import = start, .reader = reader };
  RtImport *import = &self.import;

  import->ahead = ahead;
  import->end_text = end_text;
  import->read_inner = read_inner;
  while (import->error == NULL && !rt_ledger_is_closed (import->ledger)) {
    if (ahead->len > 0)
      offer_line (&self);
    else if (!draw_line (&self))
      break;
  }

  /* A text that breaks off is the cause of whatever an importer then misses. */
  GError *failure = import->source_error != NULL ? import->source_error : import->error;

  if (failure != import->error)
    g_clear_error (&import->error);
  g_clear_pointer (&import->json, json_node_unref);
  while (ahead->len > 0)
    rt_import_drop_line (import);
  if (failure == NULL && rt_text_source_count_lines (import->source) == 0)
    return rt_fail (error, RT_ERROR_INVALID, _ ("There is no Sudoku here: the input is empty"));
  if (failure == NULL)
    return rt_text_reader_end_text (reader, error) && rt_ledger_finish (import->ledger, error);
  rt_ledger_finish (import->ledger, NULL);
  g_propagate_error (error, failure);
  return FALSE;
}

static gboolean
read_inner (RtImport *outer, const char *text, guint64 first_line, RtEntryFunc func, gpointer data)
{
  g_autoptr (RtTextSource) source = rt_text_source_new_for_text (text);
  g_autoptr (RtLedger) ledger = rt_ledger_new (func, data, outer->work);

  return outer->depth < DEEPEST_INNER_TEXT && read_text ((RtImport){ .ledger = ledger,
                                                                     .source = source,
                                                                     .lines_before = first_line - 1,
                                                                     .work = outer->work,
                                                                     .depth = outer->depth + 1 },
                                                         NULL);
}

gboolean
rt_sudoku_read (RtTextSource *source, RtEntryFunc func, gpointer data, const RtWork *work,
                GError **error)
{
  /* The solving that tells a hint from a rule is no progress to report. */
  RtWork quiet = { .cancellable = work != NULL ? work->cancellable : NULL };
  g_autoptr (RtLedger) ledger = rt_ledger_new (func, data, &quiet);
  const RtImporter *binary = find_binary_importer (source);

  if (binary != NULL)
    return binary->read_bytes (rt_text_source_get_stream (source), ledger, work, error) &&
           rt_ledger_finish (ledger, error);
  return read_text ((RtImport){ .ledger = ledger, .source = source, .work = &quiet }, error);
}
