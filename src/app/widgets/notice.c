#include "app/widgets/notice.h"

#include "app/compat/accessible.h"
#include "app/widgets/widgets.h"

#define LONGEST 240 /* characters */

struct _RtNotice {
  AdwBin parent_instance;
  GtkImage *icon;
  GtkLabel *label;
  GtkWidget *button;
};

G_DEFINE_FINAL_TYPE (RtNotice, rt_notice, ADW_TYPE_BIN)

void
rt_notice_show (RtNotice *self, const char *text, gboolean is_good)
{
  g_autofree char *start = g_utf8_substring (text, 0, MIN (LONGEST, g_utf8_strlen (text, -1)));

  gtk_image_set_from_icon_name (self->icon,
                                is_good ? "emblem-ok-symbolic" : "dialog-warning-symbolic");
  gtk_label_set_text (self->label, g_strdelimit (start, "\n", ' '));
  rt_widget_set_class (self, "good", is_good);
  gtk_widget_set_visible (self->button, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  rt_announce (self, text);
}

void
rt_notice_offer (RtNotice *self, const char *label, const char *action, const char *target)
{
  g_object_set (self->button, "label", label, "action-target", g_variant_new_string (target),
                "action-name", action, "visible", TRUE, NULL);
}

void
rt_notice_clear (RtNotice *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
rt_notice_class_init (RtNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("notice.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtNotice, icon);
  gtk_widget_class_bind_template_child (widget_class, RtNotice, label);
  gtk_widget_class_bind_template_child (widget_class, RtNotice, button);
  gtk_widget_class_bind_template_callback (widget_class, rt_notice_clear);
}

static void
rt_notice_init (RtNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
