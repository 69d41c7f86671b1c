#include "app/widgets/advice-card.h"

#include "app/compat/accessible.h"
#include "app/compat/adaptive.h"
#include "app/widgets/controls.h"
#include "app/widgets/job-bar.h"

#include <glib/gi18n.h>

struct _RtAdviceCard {
  AdwBin parent_instance;
  GtkImage *icon;
  GtkLabel *title, *sentence;
  GtkButton *offer_button;
  GtkWidget *close_button, *mistake_buttons, *why_button, *next_button;
  RtJobBar *job_bar;
  gboolean is_narrow, is_idle;
};

G_DEFINE_FINAL_TYPE (RtAdviceCard, rt_advice_card, ADW_TYPE_BIN)

static const struct {
  const char *icon, *mood;
  gboolean can_close;
} looks[] = {
  [RT_ADVICE_PROGRESS] = { "document-edit-symbolic", "dim-label", FALSE },
  [RT_ADVICE_RIGHT] = { "emblem-ok-symbolic", "success", TRUE },
  [RT_ADVICE_MISTAKES] = { "dialog-warning-symbolic", "error", TRUE },
  [RT_ADVICE_NO_HINT] = { "dialog-warning-symbolic", "warning", TRUE },
  [RT_ADVICE_HINT] = { "dialog-information-symbolic", "accent", TRUE },
  [RT_ADVICE_UNSOLVABLE] = { "dialog-warning-symbolic", "error", FALSE },
  [RT_ADVICE_FINISHED] = { "starred-symbolic", "success", FALSE },
};

/* The count of the cells to go changes with every entry, and would drown out the entry's name. */
static void
announce (RtAdviceCard *self, const RtAdvice *advice)
{
  g_autofree char *text = g_strjoin (". ", advice->title, advice->sentence, NULL);

  if (!g_str_equal (advice->sentence, gtk_label_get_text (self->sentence)) &&
      advice->type != RT_ADVICE_PROGRESS)
    rt_announce (self, text);
}

/* A narrow window needs the room for its keys. */
static void
make_room (RtAdviceCard *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->sentence), !self->is_narrow || !self->is_idle);
}

static void
set_narrow (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  RT_ADVICE_CARD (object)->is_narrow = g_value_get_boolean (value);
  make_room (RT_ADVICE_CARD (object));
}

void
rt_advice_card_show (RtAdviceCard *self, RtCoach *coach)
{
  const RtAdvice *advice = rt_coach_get_advice (coach);

  announce (self, advice);
  self->is_idle = advice->type == RT_ADVICE_PROGRESS;
  make_room (self);
  gtk_image_set_from_icon_name (self->icon, looks[advice->type].icon);
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon),
                              (const char *[]){ looks[advice->type].mood, NULL });
  rt_label_take_text (self->title, g_strdup (advice->title));
  rt_label_take_text (self->sentence, g_strdup (advice->sentence));
  rt_widget_set_class (self->sentence, "dim-label", advice->type == RT_ADVICE_PROGRESS);

  if (advice->offer != NULL)
    gtk_button_set_label (self->offer_button, advice->offer);
  gtk_widget_set_visible (GTK_WIDGET (self->offer_button), advice->offer != NULL);
  gtk_widget_set_visible (self->close_button, looks[advice->type].can_close);
  gtk_widget_set_visible (self->mistake_buttons, advice->type == RT_ADVICE_MISTAKES);
  gtk_widget_set_visible (self->why_button, advice->type == RT_ADVICE_UNSOLVABLE);
  gtk_widget_set_visible (self->next_button, advice->type == RT_ADVICE_FINISHED);
  rt_job_bar_watch (self->job_bar, rt_coach_get_job (coach), _ ("Working it out"));
}

static void
rt_advice_card_class_init (RtAdviceCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  rt_class_install_narrow (klass, set_narrow);
  g_type_ensure (RT_TYPE_JOB_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("advice-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtAdviceCard, icon);
  gtk_widget_class_bind_template_child (widget_class, RtAdviceCard, title);
  gtk_widget_class_bind_template_child (widget_class, RtAdviceCard, sentence);
  gtk_widget_class_bind_template_child (widget_class, RtAdviceCard, offer_button);
  gtk_widget_class_bind_template_child (widget_class, RtAdviceCard, close_button);
  gtk_widget_class_bind_template_child (widget_class, RtAdviceCard, mistake_buttons);
  gtk_widget_class_bind_template_child (widget_class, RtAdviceCard, why_button);
  gtk_widget_class_bind_template_child (widget_class, RtAdviceCard, next_button);
  gtk_widget_class_bind_template_child (widget_class, RtAdviceCard, job_bar);
}

static void
rt_advice_card_init (RtAdviceCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
