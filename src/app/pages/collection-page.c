#include "app/pages/collection-page.h"

#include "app/compat/accessible.h"
#include "app/compat/file-chooser.h"
#include "app/dialogs/messages.h"
#include "app/widgets/board.h"
#include "app/widgets/job-bar.h"
#include "app/widgets/widgets.h"
#include "model/collection-list.h"

#include <glib/gi18n.h>

#define THUMBNAIL_SIDE 150

struct _RtCollectionPage {
  AdwBin parent_instance;
  GtkGridView *grid;
  GtkStack *stack;
  GtkDropDown *filter; /* whose rows are in the order of RtMark */
  GtkLabel *summary;
  GtkWidget *solve_button, *save_button;
  RtJobBar *job_bar;

  RtCollection *collection;
  RtCollectionList *model;
  GHashTable *bound; /* the list items that show an entry */
  RtJob *job;
  gboolean is_loading;
};

G_DEFINE_FINAL_TYPE (RtCollectionPage, rt_collection_page, ADW_TYPE_BIN)

static guint chosen_signal;

static void
set_up_item (RtCollectionPage *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  gtk_box_append (GTK_BOX (box), rt_board_new_thumbnail (THUMBNAIL_SIDE));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                               "max-width-chars", 1, NULL));
  gtk_list_item_set_child (item, box);
}

static void
label_item (gpointer item, gpointer unused, gpointer data)
{
  static const struct {
    const char *format, *style;
  } marks[RT_N_MARKS] = {
    { "%s", "dim-label" },
    { N_ ("%s · none"), "error" },
    { N_ ("%s · one"), "success" },
    { N_ ("%s · several"), "accent" },
    { N_ ("%s · invalid"), "warning" },
  };
  RtCollectionPage *self = data;
  guint index = rt_collection_list_get_index (self->model, gtk_list_item_get_position (item));
  RtMark mark = rt_collection_get_mark (self->collection, index);
  GtkWidget *label = gtk_widget_get_last_child (gtk_list_item_get_child (item));
  g_autofree char *number = rt_format_count (index + 1);
  g_autofree char *text = g_strdup_printf (_ (marks[mark].format), number);

  if (!g_str_equal (text, gtk_label_get_text (GTK_LABEL (label)))) {
    gtk_label_set_text (GTK_LABEL (label), text);
    gtk_widget_set_css_classes (label, (const char *[]){ marks[mark].style, NULL });
    rt_set_accessible_name (gtk_widget_get_parent (gtk_list_item_get_child (item)), text);
  }
}

static void
bind_item (RtCollectionPage *self, GtkListItem *item)
{
  g_autoptr (RtPuzzle) puzzle = rt_collection_dup_puzzle (
      self->collection,
      rt_collection_list_get_index (self->model, gtk_list_item_get_position (item)));
  RtScene scene = rt_scene (puzzle);

  rt_board_show (RT_BOARD (gtk_widget_get_first_child (gtk_list_item_get_child (item))), &scene);
  label_item (item, NULL, self);
  g_hash_table_add (self->bound, item);
}

static void
unbind_item (RtCollectionPage *self, GtkListItem *item)
{
  g_hash_table_remove (self->bound, item);
}

static char *
summarize (RtCollection *collection)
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

static void
update (RtCollectionPage *self)
{
  gboolean is_idle = !self->is_loading && !rt_job_is_running (self->job);

  rt_collection_list_catch_up (self->model);
  g_hash_table_foreach (self->bound, label_item, self);
  rt_stack_show (self->stack,
                 g_list_model_get_n_items (G_LIST_MODEL (self->model)) > 0 ? "grid" : "empty");
  rt_label_take_text (self->summary, summarize (self->collection));
  gtk_widget_set_sensitive (self->solve_button,
                            is_idle && rt_collection_count (self->collection, RT_MARK_UNKNOWN) > 0);
  gtk_widget_set_sensitive (self->save_button, is_idle);
}

static void
apply_filter (RtCollectionPage *self)
{
  if (self->collection == NULL)
    return;
  /* GTK 4.8 aborts if the pointer or the focus passes between items while they are taken out. */
  gtk_widget_set_visible (GTK_WIDGET (self->grid), FALSE);
  gtk_grid_view_set_model (self->grid, NULL);
  g_clear_object (&self->model);
  self->model =
      rt_collection_list_new (self->collection, gtk_drop_down_get_selected (self->filter));

  g_autoptr (GtkNoSelection) selection =
      gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->model)));

  gtk_grid_view_set_model (self->grid, GTK_SELECTION_MODEL (selection));
  gtk_widget_set_visible (GTK_WIDGET (self->grid), TRUE);
  update (self);
}

void
rt_collection_page_show (RtCollectionPage *self, RtCollection *collection, gboolean is_loading)
{
  self->is_loading = is_loading;
  if (collection != self->collection) {
    g_clear_object (&self->job);
    g_clear_pointer (&self->collection, rt_collection_unref);
    gtk_drop_down_set_selected (self->filter, RT_MARK_UNKNOWN);
    self->collection = rt_collection_ref (collection);
    apply_filter (self);
  }
  update (self);
}

RtCollection *
rt_collection_page_get_collection (RtCollectionPage *self)
{
  return self->collection;
}

void
rt_collection_page_list_puzzles (RtCollectionPage *self, GPtrArray *puzzles, guint limit)
{
  for (guint position = 0;
       position < g_list_model_get_n_items (G_LIST_MODEL (self->model)) && puzzles->len < limit;
       position++) {
    guint index = rt_collection_list_get_index (self->model, position);

    if (rt_collection_get_mark (self->collection, index) != RT_MARK_INVALID)
      g_ptr_array_add (puzzles, rt_collection_dup_puzzle (self->collection, index));
  }
}

typedef struct {
  RtCollection *collection;
  char *path; /* for the results, or NULL only to mark */
} Task;

static void
free_task (gpointer data)
{
  Task *task = data;

  rt_collection_unref (task->collection);
  g_free (task->path);
  g_free (task);
}

static gboolean
run_task (gpointer data, const RtWork *work, GError **error)
{
  Task *task = data;

  if (task->path != NULL)
    return rt_collection_save_results (task->collection, task->path, work, error);
  rt_collection_solve (task->collection, work);
  return TRUE;
}

static void
on_finished (RtCollectionPage *self, RtJob *job)
{
  update (self);
  if (((Task *) rt_job_get_data (job))->path != NULL)
    rt_report_saving (self, rt_job_get_error (job), _ ("Results saved"));
}

static void
start (RtCollectionPage *self, const char *path, const char *title)
{
  Task task = { rt_collection_ref (self->collection), g_strdup (path) };

  g_clear_object (&self->job);
  self->job = rt_job_start (run_task, g_memdup2 (&task, sizeof task), free_task,
                            G_CALLBACK (on_finished), self);
  rt_listen (self->job, "progress", update, self);
  rt_job_bar_watch (self->job_bar, self->job, title);
  update (self);
}

static void
solve_all (RtCollectionPage *self)
{
  start (self, NULL, _ ("Solving"));
}

static void
save_results_to (gpointer self, GFile *file)
{
  start (self, g_file_peek_path (file), _ ("Saving"));
}

static void
save_results (RtCollectionPage *self)
{
  rt_choose_file_to_save (self, _ ("Save Results"), _ ("results.csv"), save_results_to);
}

static void
on_activate (RtCollectionPage *self, guint position)
{
  g_signal_emit (self, chosen_signal, 0, rt_collection_list_get_index (self->model, position));
}

void
rt_collection_page_take_focus (RtCollectionPage *self)
{
  gtk_widget_child_focus (GTK_WIDGET (self->stack), GTK_DIR_TAB_FORWARD);
}

static void
rt_collection_page_finalize (GObject *object)
{
  RtCollectionPage *self = RT_COLLECTION_PAGE (object);

  g_clear_object (&self->job);
  g_clear_object (&self->model);
  g_clear_pointer (&self->collection, rt_collection_unref);
  g_hash_table_unref (self->bound);
  G_OBJECT_CLASS (rt_collection_page_parent_class)->finalize (object);
}

static void
rt_collection_page_class_init (RtCollectionPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rt_collection_page_finalize;
  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  g_type_ensure (RT_TYPE_JOB_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("collection-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtCollectionPage, grid);
  gtk_widget_class_bind_template_child (widget_class, RtCollectionPage, stack);
  gtk_widget_class_bind_template_child (widget_class, RtCollectionPage, filter);
  gtk_widget_class_bind_template_child (widget_class, RtCollectionPage, summary);
  gtk_widget_class_bind_template_child (widget_class, RtCollectionPage, solve_button);
  gtk_widget_class_bind_template_child (widget_class, RtCollectionPage, save_button);
  gtk_widget_class_bind_template_child (widget_class, RtCollectionPage, job_bar);
  gtk_widget_class_bind_template_callback (widget_class, apply_filter);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, solve_all);
  gtk_widget_class_bind_template_callback (widget_class, save_results);
}

static void
rt_collection_page_init (RtCollectionPage *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  self->bound = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  rt_listen (factory, "setup", set_up_item, self);
  rt_listen (factory, "bind", bind_item, self);
  rt_listen (factory, "unbind", unbind_item, self);
  gtk_grid_view_set_factory (self->grid, factory);
}
