#include "model/collection-document.h"

#include "base/objects.h"
#include "model/corrections.h"
#include "pictures/scanner.h"
#include "puzzles/sudoku/sudoku.h"

#include <glib/gi18n.h>

struct _RtCollectionDocument {
  RtReadOnlyDocument parent_instance;

  RtMark filter;
  RtCollectionList *list; /* made on demand */
  RtJob *solver;
  RtCorrections *corrections;
  guint n_corrected; /* entries that have been offered them */
};

G_DEFINE_FINAL_TYPE (RtCollectionDocument, rt_collection_document, RT_TYPE_READ_ONLY_DOCUMENT)

enum {
  PROP_0,
  PROP_TOTALS,
  PROP_IDLE,
  PROP_CAN_SOLVE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

RtCollection *
rt_collection_document_get (RtCollectionDocument *self)
{
  return rt_read_only_document_get_contents (RT_READ_ONLY_DOCUMENT (self))->collection;
}

RtCollectionList *
rt_collection_document_get_list (RtCollectionDocument *self)
{
  if (self->list == NULL)
    self->list = rt_collection_list_new (rt_collection_document_get (self), self->filter);
  return self->list;
}

RtMark
rt_collection_document_get_filter (RtCollectionDocument *self)
{
  return self->filter;
}

void
rt_collection_document_set_filter (RtCollectionDocument *self, RtMark mark)
{
  g_return_if_fail (RT_IS_COLLECTION_DOCUMENT (self) && mark < RT_N_MARKS);

  self->filter = mark;
  g_clear_object (&self->list);
}

gboolean
rt_collection_document_can_be_checked (RtCollectionDocument *self)
{
  return !rt_read_only_document_is_loading (RT_READ_ONLY_DOCUMENT (self)) &&
         rt_collection_is_scanned (rt_collection_document_get (self));
}

static void
catch_up (RtCollectionDocument *self)
{
  rt_collection_list_catch_up (rt_collection_document_get_list (self));
  rt_notify_all (self, properties, N_PROPS);
}

static void
apply_corrections (RtCollectionDocument *self)
{
  rt_corrections_apply (self->corrections, rt_collection_document_get (self), 0);
  g_clear_object (&self->list);
  catch_up (self);
  rt_document_emit_edited (RT_DOCUMENT (self));
}

char *
rt_collection_document_lend (RtCollectionDocument *self, guint index)
{
  const RtScan *scan = rt_collection_get_scan (rt_collection_document_get (self), index);
  g_autoptr (RtPuzzle) puzzle = rt_collection_dup_puzzle (rt_collection_document_get (self), index);
  g_autofree char *cells =
      rt_grid_to_line (scan != NULL ? &scan->grid : rt_sudoku_get_grid (puzzle));
  GFile *file = rt_document_get_file (RT_DOCUMENT (self));
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  if (scan != NULL) {
    rt_corrections_expect (self->corrections, scan);
    rt_document_emit_changed (RT_DOCUMENT (self));
  }
  return g_strdup_printf ("%s %u %s", uri ?: rt_document_get_draft_id (RT_DOCUMENT (self)),
                          index + 1, cells);
}

void
rt_collection_document_correct (RtCollectionDocument *self, const RtReview *review,
                                const RtGrid *grid)
{
  g_return_if_fail (RT_IS_COLLECTION_DOCUMENT (self) && review != NULL && grid != NULL);

  if (rt_corrections_set (self->corrections, review, grid))
    apply_corrections (self);
}

RtKept
rt_collection_document_get_kept (RtCollectionDocument *self, guint index)
{
  return rt_corrections_get_kept (
      self->corrections, rt_collection_get_scan (rt_collection_document_get (self), index));
}

static void
on_loaded (RtCollectionDocument *self)
{
  RtCollection *collection = rt_collection_document_get (self);
  guint length = rt_collection_get_length (collection);

  rt_corrections_apply (self->corrections, collection, self->n_corrected);
  self->n_corrected = length;
  catch_up (self);
}

typedef struct {
  RtCollection *collection;
  GFile *results; /* or NULL */
} Solving;

static void
free_solving (gpointer data)
{
  Solving *solving = data;

  rt_collection_unref (solving->collection);
  g_clear_object (&solving->results);
  g_free (solving);
}

static gboolean
run_solving (gpointer data, const RtWork *work, GError **error)
{
  Solving *solving = data;

  if (solving->results != NULL)
    return rt_collection_save_results (solving->collection, solving->results, work, error);
  rt_collection_solve (solving->collection, work);
  return TRUE;
}

/* What is written from the collection does not show the doubtful cells. */
static void
recall_doubts (RtCollectionDocument *self, const char *format)
{
  guint n_unsure = rt_collection_count (rt_collection_document_get (self), RT_MARK_UNSURE);
  g_autofree char *text = g_strdup_printf (format, n_unsure);

  if (n_unsure > 0)
    rt_feedback_say (rt_document_get_feedback (RT_DOCUMENT (self)), text, RT_UNDO_NOTHING);
}

static void
on_solved (RtCollectionDocument *self, RtJob *job)
{
  catch_up (self);
  if (((Solving *) rt_job_get_data (job))->results != NULL &&
      rt_feedback_report_save (rt_document_get_feedback (RT_DOCUMENT (self)),
                               rt_job_get_error (job), _ ("Results saved")))
    recall_doubts (self, _ ("Results saved, with %u still to check against the picture"));
}

RtJob *
rt_collection_document_solve (RtCollectionDocument *self, GFile *results)
{
  g_return_val_if_fail (RT_IS_COLLECTION_DOCUMENT (self), NULL);

  Solving solving = { .collection = rt_collection_ref (rt_collection_document_get (self)) };

  g_set_object (&solving.results, results);
  g_clear_object (&self->solver);
  self->solver = rt_job_start (run_solving, g_memdup2 (&solving, sizeof solving), free_solving,
                               G_CALLBACK (on_solved), self);
  rt_listen (self->solver, "progress", catch_up, self);
  catch_up (self);
  return self->solver;
}

static char *
describe_marks (RtCollection *collection)
{
  guint length = rt_collection_get_length (collection);
  g_autofree char *total = rt_format_count (length);
  g_autofree char *one = rt_format_count (rt_collection_count (collection, RT_MARK_ONE));
  g_autofree char *several = rt_format_count (rt_collection_count (collection, RT_MARK_SEVERAL));
  g_autofree char *none = rt_format_count (rt_collection_count (collection, RT_MARK_NONE));
  g_autofree char *invalid = rt_format_count (rt_collection_count (collection, RT_MARK_INVALID));

  if (rt_collection_count (collection, RT_MARK_UNKNOWN) == length)
    return g_strdup_printf (ngettext ("%s puzzle", "%s puzzles", length), total);
  return g_strdup_printf (_ ("%s puzzles: %s one · %s several · %s none · %s invalid"), total, one,
                          several, none, invalid);
}

static char *
describe_totals (RtCollectionDocument *self)
{
  RtCollection *collection = rt_collection_document_get (self);
  guint n_strays = rt_corrections_count_strays (self->corrections, collection);
  guint n_unsure = rt_collection_count (collection, RT_MARK_UNSURE);
  g_autofree char *marks = describe_marks (collection);
  g_autofree char *pages = rt_collection_dup_skipped_pages (collection);
  GString *totals = g_string_new (marks);

  if (n_unsure > 0)
    g_string_append_printf (g_string_append (totals, " · "), _ ("%u to check"), n_unsure);
  if (rt_collection_get_notes (collection) & RT_SCAN_NEIGHBOUR)
    g_string_append (g_string_append (totals, " · "), _ ("not every grid was read"));
  if (pages != NULL)
    g_string_append_printf (g_string_append (totals, " · "), _ ("no Sudoku on p. %s"), pages);
  if (n_strays > 0 && !rt_read_only_document_is_loading (RT_READ_ONLY_DOCUMENT (self)))
    g_string_append_printf (g_string_append (totals, " · "),
                            _ ("corrections that no longer fit: %u"), n_strays);
  return g_string_free (totals, FALSE);
}

static gboolean
is_found_in (const RtContents *contents)
{
  return rt_collection_get_length (contents->collection) > 0;
}

/* One that came from a file has no text of its own. */
static gboolean
can_save_as (RtDocument *document)
{
  g_autoptr (GBytes) text = RT_DOCUMENT_GET_CLASS (document)->dup_content (document);

  return g_bytes_get_size (text) > 0;
}

/* Save writes what was pasted. */
static const char *
get_extension (RtDocument *document)
{
  g_autoptr (GBytes) text = RT_DOCUMENT_GET_CLASS (document)->dup_content (document);

  return rt_picture_get_extension (g_bytes_get_data (text, NULL), g_bytes_get_size (text))
             ?: ".txt";
}

static void
close_document (RtDocument *document)
{
  g_clear_object (&RT_COLLECTION_DOCUMENT (document)->solver);
  g_clear_object (&RT_COLLECTION_DOCUMENT (document)->list);
  RT_COLLECTION_DOCUMENT (document)->n_corrected = 0;
  RT_DOCUMENT_CLASS (rt_collection_document_parent_class)->close (document);
}

gboolean
rt_collection_document_is_corrected (RtCollectionDocument *self)
{
  return rt_corrections_count (self->corrections) > 0;
}

static gboolean
has_extras (RtDocument *document)
{
  return rt_collection_document_is_corrected (RT_COLLECTION_DOCUMENT (document));
}

static void
take_over_extras (RtDocument *document, RtDocument *earlier)
{
  RtCollectionDocument *self = RT_COLLECTION_DOCUMENT (document),
                       *other = RT_COLLECTION_DOCUMENT (earlier);

  if (has_extras (document))
    return;
  rt_corrections_free (self->corrections);
  self->corrections = g_steal_pointer (&other->corrections);
  other->corrections = rt_corrections_new ();
  apply_corrections (self);
  apply_corrections (other);
}

static void
write_extras (RtDocument *document, RtDraft *draft)
{
  rt_corrections_write (RT_COLLECTION_DOCUMENT (document)->corrections, draft);
}

static gboolean
read_draft (RtDocument *document, const RtDraft *draft, GError **error)
{
  rt_corrections_read (RT_COLLECTION_DOCUMENT (document)->corrections, draft);
  return RT_DOCUMENT_CLASS (rt_collection_document_parent_class)
      ->read_draft (document, draft, error);
}

static const char *
get_kind_title (RtDocument *document)
{
  return _ ("Pasted Puzzles");
}

static char *
dup_summary (RtDocument *document)
{
  return g_strdup (_ ("Collection"));
}

/* A book's answers are grids too. */
static void
leave_out_answers (RtCollectionDocument *self, GPtrArray *puzzles)
{
  g_autoptr (GPtrArray) answers = g_ptr_array_new ();

  for (guint i = 0; i < puzzles->len; i++)
    if (rt_grid_count (rt_sudoku_get_grid (puzzles->pdata[i]), 0) == 0)
      g_ptr_array_add (answers, puzzles->pdata[i]);
  if (answers->len == 0 || answers->len == puzzles->len)
    return;

  g_autofree char *text = g_strdup_printf (
      ngettext ("%u full grid is left out", "%u full grids are left out", answers->len),
      answers->len);

  for (guint i = 0; i < answers->len; i++)
    g_ptr_array_remove (puzzles, answers->pdata[i]);
  rt_feedback_say (rt_document_get_feedback (RT_DOCUMENT (self)), text, RT_UNDO_NOTHING);
}

/* A sheet of the readable puzzles that pass the filter, or NULL if there are none. */
static RtExportOptions *
new_export_options (RtDocument *document, RtState *state)
{
  RtCollection *collection = rt_collection_document_get (RT_COLLECTION_DOCUMENT (document));
  RtCollectionList *list = rt_collection_document_get_list (RT_COLLECTION_DOCUMENT (document));
  g_autoptr (GPtrArray) puzzles = g_ptr_array_new_with_free_func ((GDestroyNotify) rt_puzzle_free);

  for (guint position = 0; position < g_list_model_get_n_items (G_LIST_MODEL (list)) &&
                           puzzles->len <= RT_MAX_SHEET_ITEMS;
       position++) {
    guint index = rt_collection_list_get_index (list, position);

    if (rt_collection_get_mark (collection, index) != RT_MARK_INVALID)
      g_ptr_array_add (puzzles, rt_collection_dup_puzzle (collection, index));
  }
  if (puzzles->len == 0)
    return NULL;
  if (puzzles->len <= RT_MAX_SHEET_ITEMS)
    leave_out_answers (RT_COLLECTION_DOCUMENT (document), puzzles);
  recall_doubts (RT_COLLECTION_DOCUMENT (document), _ ("%u still to check against the picture"));

  RtPlan plan = rt_plan_default (puzzles->pdata[0]);
  RtExportOptions *options = rt_export_options_new (puzzles->pdata[0], &plan);

  g_ptr_array_unref (options->puzzles);
  options->puzzles = g_steal_pointer (&puzzles);
  options->view = RT_VIEW_SHEET;
  return options;
}

static void
rt_collection_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  RtCollectionDocument *self = RT_COLLECTION_DOCUMENT (object);
  RtCollection *collection = rt_collection_document_get (self);
  gboolean is_idle = !rt_read_only_document_is_loading (RT_READ_ONLY_DOCUMENT (self)) &&
                     !rt_job_is_running (self->solver);

  if (id == PROP_TOTALS)
    g_value_take_string (value, describe_totals (self));
  else if (id == PROP_IDLE)
    g_value_set_boolean (value, is_idle);
  else
    g_value_set_boolean (value, is_idle && rt_collection_count (collection, RT_MARK_UNKNOWN) > 0);
}

static void
rt_collection_document_finalize (GObject *object)
{
  g_clear_object (&RT_COLLECTION_DOCUMENT (object)->solver);
  g_clear_object (&RT_COLLECTION_DOCUMENT (object)->list);
  rt_corrections_free (RT_COLLECTION_DOCUMENT (object)->corrections);
  G_OBJECT_CLASS (rt_collection_document_parent_class)->finalize (object);
}

static void
rt_collection_document_class_init (RtCollectionDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  RtDocumentClass *document_class = RT_DOCUMENT_CLASS (klass);

  object_class->get_property = rt_collection_document_get_property;
  object_class->finalize = rt_collection_document_finalize;
  properties[PROP_TOTALS] = g_param_spec_string ("totals", NULL, NULL, NULL, RT_READABLE);
  properties[PROP_IDLE] = g_param_spec_boolean ("idle", NULL, NULL, TRUE, RT_READABLE);
  properties[PROP_CAN_SOLVE] = g_param_spec_boolean ("can-solve", NULL, NULL, TRUE, RT_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  document_class->type_name = "collection";
  document_class->get_extension = get_extension;
  document_class->get_kind_title = get_kind_title;
  document_class->dup_summary = dup_summary;
  document_class->can_save_as = can_save_as;
  document_class->close = close_document;
  document_class->has_extras = has_extras;
  document_class->take_over_extras = take_over_extras;
  document_class->write_extras = write_extras;
  document_class->read_draft = read_draft;
  document_class->new_export_options = new_export_options;
  RT_READ_ONLY_DOCUMENT_CLASS (klass)->is_found_in = is_found_in;
}

static void
rt_collection_document_init (RtCollectionDocument *self)
{
  g_signal_connect (self, "loaded", G_CALLBACK (on_loaded), NULL);
  self->corrections = rt_corrections_new ();
}
