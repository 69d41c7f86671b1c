#include "app/pages/collection-page.h"

#include "app/compat/accessible.h"
#include "app/compat/file-chooser.h"
#include "app/compat/quirks.h"
#include "app/widgets/board.h"
#include "app/widgets/controls.h"
#include "app/widgets/job-bar.h"
#include "model/review.h"
#include "puzzles/sudoku/sudoku.h"

#include <glib/gi18n.h>

#define THUMBNAIL_SIDE 150

struct _RtCollectionPage {
  AdwBin parent_instance;
  GtkGridView *grid;
  GtkStack *stack;
  GtkDropDown *filter; /* whose rows are in the order of RtMark */
  AdwStatusPage *empty;

  RtJobBar *job_bar;

  RtCollectionDocument *document;
  RtCollectionList *list; /* that the grid shows */
  GHashTable *bound;      /* the list items that show an entry */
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
  } marks[] = {
    { "%s", "dim-label" },
    { N_ ("%s · none"), "error" },
    { N_ ("%s · one"), "success" },
    { N_ ("%s · several"), "accent" },
    { N_ ("%s · invalid"), "warning" },
  };
  RtCollectionPage *self = data;
  guint index = rt_collection_list_get_index (self->list, gtk_list_item_get_position (item));
  RtCollection *collection = rt_collection_list_get_collection (self->list);
  RtMark mark = rt_collection_get_mark (collection, index);
  const char *format = marks[mark].format;

  if (rt_collection_has_other_rules (collection, index))
    format = N_ ("%s · other rules");
  else if (mark == RT_MARK_UNKNOWN && rt_collection_get_progress (collection, index) != NULL)
    format = N_ ("%s · started");

  GtkWidget *label = gtk_widget_get_last_child (gtk_list_item_get_child (item));
  g_autofree char *number = rt_format_count (index + 1);
  g_autofree char *marked = g_strdup_printf (_ (format), number);
  gboolean is_unsure = rt_collection_is_unsure (collection, index);
  g_autofree char *text = g_strdup_printf (is_unsure ? _ ("%s · to check") : "%s", marked);

  if (!g_str_equal (text, gtk_label_get_text (GTK_LABEL (label)))) {
    gtk_label_set_text (GTK_LABEL (label), text);
    gtk_widget_set_css_classes (
        label, (const char *[]){ is_unsure ? "warning" : marks[mark].style, NULL });
    rt_set_accessible_name (gtk_widget_get_parent (gtk_list_item_get_child (item)), text);
  }
}

static void
bind_item (RtCollectionPage *self, GtkListItem *item)
{
  RtCollection *collection = rt_collection_list_get_collection (self->list);
  guint index = rt_collection_list_get_index (self->list, gtk_list_item_get_position (item));
  g_autoptr (RtPuzzle) puzzle = rt_collection_dup_puzzle (collection, index);
  RtReview review = { .scan = rt_collection_get_scan (collection, index),
                      .kept = rt_collection_document_get_kept (self->document, index) };
  g_autoptr (GBytes) doubts = rt_collection_is_unsure (collection, index)
                                  ? rt_review_dup_marks (&review, rt_sudoku_get_grid (puzzle))
                                  : NULL;
  RtScene scene = rt_scene (puzzle);

  scene.doubts = doubts;
  rt_board_show (RT_BOARD (gtk_widget_get_first_child (gtk_list_item_get_child (item))), &scene);
  label_item (item, NULL, self);
  g_hash_table_add (self->bound, item);
}

static void
unbind_item (RtCollectionPage *self, GtkListItem *item)
{
  g_hash_table_remove (self->bound, item);
}

/* The last row is only for pictures. */
static void
offer_filters (RtCollectionPage *self)
{
  GtkStringList *rows = GTK_STRING_LIST (gtk_drop_down_get_model (self->filter));
  gboolean is_offered = gtk_string_list_get_string (rows, RT_MARK_UNSURE) != NULL;

  if (is_offered == rt_collection_document_can_be_checked (self->document))
    return;
  if (is_offered)
    gtk_string_list_remove (rows, RT_MARK_UNSURE);
  else
    gtk_string_list_append (rows, _ ("To Check"));
}

static void
update (RtCollectionPage *self)
{
  gboolean is_checking = rt_collection_document_get_filter (self->document) == RT_MARK_UNSURE;

  offer_filters (self);
  adw_status_page_set_icon_name (self->empty,
                                 is_checking ? "emblem-ok-symbolic" : "edit-find-symbolic");
  adw_status_page_set_title (self->empty,
                             is_checking ? _ ("Nothing Left to Check") : _ ("No Such Puzzles"));
  adw_status_page_set_description (
      self->empty, is_checking ? NULL : _ ("Solve All marks each puzzle by its solutions."));
  g_hash_table_foreach (self->bound, label_item, self);
  rt_stack_show (self->stack,
                 g_list_model_get_n_items (G_LIST_MODEL (self->list)) > 0 ? "grid" : "empty");
}

static void
show_list (RtCollectionPage *self)
{
  g_set_object (&self->list, rt_collection_document_get_list (self->document));

  g_autoptr (GtkNoSelection) selection =
      gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->list)));

  rt_grid_view_replace_model (self->grid, GTK_SELECTION_MODEL (selection));
  update (self);
}

static void
apply_filter (RtCollectionPage *self)
{
  RtMark mark = gtk_drop_down_get_selected (self->filter);

  if (self->document == NULL || mark == rt_collection_document_get_filter (self->document))
    return;
  rt_grid_view_replace_model (self->grid, NULL);
  rt_collection_document_set_filter (self->document, mark);
  show_list (self);
}

/* Otherwise the new list is taken up when the page is next shown. */
static void
on_corrected (RtCollectionPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    rt_collection_page_set_document (self, self->document);
}

void
rt_collection_page_set_document (RtCollectionPage *self, RtCollectionDocument *document)
{
  g_return_if_fail (RT_IS_COLLECTION_PAGE (self) && RT_IS_COLLECTION_DOCUMENT (document));

  if (rt_collection_document_get_list (document) == self->list)
    return;
  rt_grid_view_replace_model (self->grid, NULL);
  if (self->document != NULL)
    g_signal_handlers_disconnect_by_data (self->document, self);
  g_set_object (&self->document, document);
  g_object_notify (G_OBJECT (self), "document");
  g_signal_handlers_block_by_func (self->filter, apply_filter, self);
  offer_filters (self);
  gtk_drop_down_set_selected (self->filter, rt_collection_document_get_filter (document));
  g_signal_handlers_unblock_by_func (self->filter, apply_filter, self);
  show_list (self);
  rt_listen (document, "notify::totals", update, self);
  rt_listen (document, "edited", on_corrected, self);
}

static void
solve_all (RtCollectionPage *self)
{
  rt_job_bar_watch (self->job_bar, rt_collection_document_solve (self->document, NULL),
                    _ ("Solving"));
}

static void
save_results_to (gpointer data, GFile *file)
{
  RtCollectionPage *self = data;

  rt_job_bar_watch (self->job_bar, rt_collection_document_solve (self->document, file),
                    _ ("Saving"));
}

void
rt_collection_page_save_results (RtCollectionPage *self)
{
  rt_choose_file_to_save (self, _ ("Save Results"), _ ("results.csv"), NULL, save_results_to, self);
}

static void
on_activate (RtCollectionPage *self, guint position)
{
  g_signal_emit (self, chosen_signal, 0, rt_collection_list_get_index (self->list, position));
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

  g_clear_object (&self->list);
  g_clear_object (&self->document);
  g_hash_table_unref (self->bound);
  G_OBJECT_CLASS (rt_collection_page_parent_class)->finalize (object);
}

static void
rt_collection_page_class_init (RtCollectionPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rt_collection_page_finalize;
  chosen_signal = rt_signal_new_with (klass, "chosen", 1, G_TYPE_UINT);
  rt_class_install_model (klass, "document", RT_TYPE_COLLECTION_DOCUMENT,
                          G_STRUCT_OFFSET (RtCollectionPage, document));
  g_type_ensure (RT_TYPE_JOB_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("collection-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtCollectionPage, grid);
  gtk_widget_class_bind_template_child (widget_class, RtCollectionPage, stack);
  gtk_widget_class_bind_template_child (widget_class, RtCollectionPage, filter);
  gtk_widget_class_bind_template_child (widget_class, RtCollectionPage, empty);
  gtk_widget_class_bind_template_child (widget_class, RtCollectionPage, job_bar);
  gtk_widget_class_bind_template_callback (widget_class, apply_filter);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, solve_all);
  gtk_widget_class_bind_template_callback (widget_class, rt_collection_page_save_results);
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
