#include "app/dialogs/drafts-dialog.h"

#include "app/compat/accessible.h"
#include "app/compat/adaptive.h"
#include "app/compat/quirks.h"
#include "app/compat/toasts.h"
#include "app/widgets/board.h"
#include "app/widgets/controls.h"

#include <glib/gi18n.h>

#define THUMBNAIL_SIDE 64
#define DOCUMENT_KEY "rt-document"

struct _RtDraftsDialog {
  AdwWindow parent_instance;

  AdwToastOverlay *toasts;
  GtkStack *stack;
  GtkListBox *list;

  RtSession *session;
  RtDocument *discarded; /* the latest, for Undo */
};

G_DEFINE_FINAL_TYPE (RtDraftsDialog, rt_drafts_dialog, ADW_TYPE_WINDOW)

char *
rt_describe_draft (RtDocument *document)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) then =
      g_date_time_new_from_unix_local (CLAMP (rt_document_get_time (document), 0, G_MAXUINT32));
  gboolean is_today = g_date_time_get_year (then) == g_date_time_get_year (now) &&
                      g_date_time_get_day_of_year (then) == g_date_time_get_day_of_year (now);
  g_autofree char *summary = rt_document_dup_summary (document);
  g_autofree char *time = g_date_time_format (then, is_today ? "%R" : "%F %R");

  return g_strjoin (" · ", summary, time, NULL);
}

static void
choose (RtDraftsDialog *self, GObject *row)
{
  g_autoptr (RtDocument) document = g_object_ref (g_object_get_data (row, DOCUMENT_KEY));

  g_signal_emit_by_name (self, "chosen", document);
  gtk_window_close (GTK_WINDOW (self));
}

static void
discard (RtDraftsDialog *self, GtkWidget *button)
{
  GtkWidget *row = gtk_widget_get_ancestor (button, ADW_TYPE_ACTION_ROW);

  g_set_object (&self->discarded, g_object_get_data (G_OBJECT (row), DOCUMENT_KEY));

  g_autofree char *news =
      g_strdup_printf (_ ("Discarded “%s”"), rt_document_get_title (self->discarded));
  AdwToast *toast = rt_show_toast (self->toasts, news);

  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_action_name (toast, "drafts.undo");
  rt_session_discard (self->session, self->discarded);
}

static void
undo (GtkWidget *widget, const char *name, GVariant *parameter)
{
  RtDraftsDialog *self = RT_DRAFTS_DIALOG (widget);
  g_autoptr (RtDocument) document = g_steal_pointer (&self->discarded);

  rt_dismiss_toast (self->toasts);
  if (document != NULL)
    rt_session_keep (self->session, document);
}

static GtkWidget *
new_picture (RtDocument *document)
{
  if (!RT_IS_PUZZLE_DOCUMENT (document))
    return g_object_new (
        GTK_TYPE_IMAGE, "icon-name",
        RT_IS_COLLECTION_DOCUMENT (document) ? "view-grid-symbolic" : "text-x-generic-symbolic",
        "pixel-size", THUMBNAIL_SIDE / 2, "width-request", THUMBNAIL_SIDE, "height-request",
        THUMBNAIL_SIDE, "opacity", 0.6, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  GtkWidget *board = rt_board_new_thumbnail (THUMBNAIL_SIDE);
  RtScene scene = rt_scene (rt_puzzle_document_get (RT_PUZZLE_DOCUMENT (document)));

  scene.is_miniature = TRUE;
  rt_board_show (RT_BOARD (board), &scene);
  return board;
}

static GtkWidget *
new_row (gpointer item, gpointer self)
{
  g_autofree char *details = rt_describe_draft (item);
  g_autofree char *title = g_markup_escape_text (rt_document_get_title (item), -1);
  g_autofree char *subtitle = g_markup_escape_text (details, -1);
  g_autofree char *discard_name =
      g_strdup_printf (_ ("Discard “%s”"), rt_document_get_title (item));
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                    "title-lines", 1, "activatable", TRUE, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "tooltip-text",
                    discard_name, "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);
  GtkWidget *picture = new_picture (item);

  g_object_set (picture, "margin-top", 8, "margin-bottom", 8, NULL);
  g_object_set_data_full (G_OBJECT (row), DOCUMENT_KEY, g_object_ref (item), g_object_unref);
  adw_action_row_add_prefix (row, picture);
  adw_action_row_add_suffix (row, button);
  rt_set_accessible_name (row, rt_document_get_title (item));
  rt_name_by_tooltips (button);
  rt_listen (button, "clicked", discard, self);
  return GTK_WIDGET (row);
}

static void
update (RtDraftsDialog *self)
{
  rt_stack_show (self->stack, g_list_model_get_n_items (rt_session_get_drafts (self->session)) > 0
                                  ? "list"
                                  : "empty");
}

RtDraftsDialog *
rt_drafts_dialog_present (GtkWindow *parent, RtSession *session)
{
  RtDraftsDialog *self = g_object_new (RT_TYPE_DRAFTS_DIALOG, "transient-for", parent, NULL);

  self->session = g_object_ref (session);
  gtk_list_box_bind_model (self->list, rt_session_get_drafts (session), new_row, self, NULL);
  rt_listen (rt_session_get_drafts (session), "items-changed", update, self);
  update (self);
  rt_present_dialog (self);
  return self;
}

static void
rt_drafts_dialog_finalize (GObject *object)
{
  g_clear_object (&RT_DRAFTS_DIALOG (object)->session);
  g_clear_object (&RT_DRAFTS_DIALOG (object)->discarded);
  G_OBJECT_CLASS (rt_drafts_dialog_parent_class)->finalize (object);
}

static void
rt_drafts_dialog_class_init (RtDraftsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rt_drafts_dialog_finalize;
  rt_signal_new_with (klass, "chosen", 1, RT_TYPE_DOCUMENT);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("drafts-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtDraftsDialog, toasts);
  gtk_widget_class_bind_template_child (widget_class, RtDraftsDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, RtDraftsDialog, list);
  gtk_widget_class_bind_template_callback (widget_class, choose);
  gtk_widget_class_install_action (widget_class, "drafts.undo", NULL, undo);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "drafts.undo",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
rt_drafts_dialog_init (RtDraftsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
