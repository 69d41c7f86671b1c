#include "app/widgets/notice.h"

#include "app/compat/accessible.h"
#include "app/compat/adaptive.h"
#include "app/widgets/controls.h"
#include "app/widgets/difference-table.h"
#include "draw/canvas.h"
#include "model/remarks.h"

#include <glib/gi18n.h>

#define LONGEST 320 /* characters */

struct _RtNotice {
  AdwBin parent_instance;
  GtkBox *rows;

  RtWorkspace *workspace;
  char *said; /* all that the rows stand for, whether they are on show or dismissed */
  gboolean is_narrow;
};

G_DEFINE_FINAL_TYPE (RtNotice, rt_notice, ADW_TYPE_BIN)

/* The list is made anew, as its pointers last only until the next change. */
static void
follow_up (GtkWidget *widget, const char *action, GVariant *place)
{
  RtWorkspace *workspace = RT_NOTICE (widget)->workspace;
  g_autoptr (GArray) remarks = rt_workspace_list_remarks (workspace);

  if (g_variant_get_uint32 (place) < remarks->len)
    rt_workspace_follow_remark (
        workspace, &g_array_index (remarks, RtRunRemark, g_variant_get_uint32 (place)));
}

static void
add_buttons (GtkBox *box, const RtRunRemark *remark, guint place)
{
  if (remark->difference != NULL && remark->difference->n_rows > 0) {
    GtkWidget *button =
        g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-dual-symbolic", "tooltip-text",
                      _ ("Show the Difference"), "valign", GTK_ALIGN_CENTER, "popover",
                      g_object_new (GTK_TYPE_POPOVER, "child",
                                    rt_difference_table_new (remark->difference), NULL),
                      NULL);

    rt_name_by_tooltips (button);
    gtk_box_append (box, button);
  }
  if (remark->input != NULL || remark->step > 0)
    gtk_box_append (
        box, g_object_new (GTK_TYPE_BUTTON, "label",
                           remark->input != NULL ? _ ("Watch It Fail") : _ ("Go to That Step"),
                           "valign", GTK_ALIGN_CENTER, "action-target",
                           g_variant_new_uint32 (place), "action-name", "notice.follow-up", NULL));
}

/* In a narrow window the buttons stand under the text. */
static GtkWidget *
new_row (const RtRunRemark *remark, guint place, gboolean is_narrow)
{
  static const char *const icons[] = { "emblem-ok-symbolic", "dialog-information-symbolic",
                                       "dialog-warning-symbolic" };
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 10, NULL);
  GtkBox *body = GTK_BOX (gtk_box_new (
      is_narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, is_narrow ? 4 : 10));
  GtkBox *buttons = g_object_new (GTK_TYPE_BOX, "spacing", 10, NULL);
  g_autofree char *text = rt_text_shorten (remark->text, LONGEST);

  gtk_widget_add_css_class (GTK_WIDGET (row), "remark");
  gtk_box_append (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", icons[remark->tone],
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (row, GTK_WIDGET (body));
  gtk_box_append (body, g_object_new (GTK_TYPE_LABEL, "label", g_strdelimit (text, "\n", ' '),
                                      "xalign", 0.0F, "hexpand", TRUE, "vexpand", TRUE, "wrap",
                                      TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
  gtk_box_append (body, GTK_WIDGET (buttons));
  add_buttons (buttons, remark, place);
  gtk_widget_set_visible (GTK_WIDGET (buttons),
                          gtk_widget_get_first_child (GTK_WIDGET (buttons)) != NULL);
  return GTK_WIDGET (row);
}

/* The rows always hold a label that wraps. GTK 4.8 would remember of an empty, hidden box that its
 * height does not depend on its width, and give the next rows one line each. */
static void
fill (RtNotice *self, const GArray *remarks)
{
  if (remarks->len > 0)
    rt_box_clear (self->rows);
  for (guint i = 0; i < remarks->len; i++)
    gtk_box_append (self->rows,
                    new_row (&g_array_index (remarks, RtRunRemark, i), i, self->is_narrow));
}

static void
set_narrow (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  RtNotice *self = RT_NOTICE (object);
  g_autoptr (GArray) remarks = rt_workspace_list_remarks (self->workspace);

  self->is_narrow = g_value_get_boolean (value);
  fill (self, remarks);
}

static void
update (RtNotice *self)
{
  g_autoptr (GArray) remarks = rt_workspace_list_remarks (self->workspace);
  g_autoptr (GString) said = g_string_new (NULL);
  g_autoptr (GString) spoken = g_string_new (NULL);
  RtTone worst = RT_TONE_GOOD;

  for (guint i = 0; i < remarks->len; i++) {
    const RtRunRemark *remark = &g_array_index (remarks, RtRunRemark, i);

    g_string_append_printf (said, "%s %d %d\n", remark->text, remark->tone, remark->step > 0);
    g_string_append_printf (
        spoken, "%s\n",
        self->said != NULL && strstr (self->said, remark->text) != NULL ? "" : remark->text);
    worst = MAX (worst, remark->tone);
  }
  if (g_strcmp0 (said->str, self->said) == 0)
    return;
  rt_take_string (&self->said, g_strdup (said->str));
  fill (self, remarks);
  rt_widget_set_class (self, "good", worst == RT_TONE_GOOD);
  rt_widget_set_class (self, "bad", worst == RT_TONE_BAD);
  gtk_widget_set_visible (GTK_WIDGET (self), remarks->len > 0);
  if (*g_strstrip (spoken->str) != '\0')
    rt_announce (self, spoken->str);
}

static void
dismiss (RtNotice *self)
{
  RtProgramDocument *program = rt_workspace_get_program (self->workspace);

  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  if (program != NULL && *rt_workspace_get_rival (self->workspace) == '\0')
    rt_program_document_clear_report (program);
}

void
rt_notice_set_workspace (RtNotice *self, RtWorkspace *workspace)
{
  self->workspace = workspace;
  rt_listen (workspace, "changed", update, self);
  update (self);
}

static void
rt_notice_finalize (GObject *object)
{
  g_free (RT_NOTICE (object)->said);
  G_OBJECT_CLASS (rt_notice_parent_class)->finalize (object);
}

static void
rt_notice_class_init (RtNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rt_notice_finalize;
  rt_class_install_narrow (klass, set_narrow);
  gtk_widget_class_install_action (widget_class, "notice.follow-up", "u", follow_up);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("notice.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtNotice, rows);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
}

static void
rt_notice_init (RtNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
