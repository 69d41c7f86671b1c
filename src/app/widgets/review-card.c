#include "app/widgets/review-card.h"

#include "app/compat/accessible.h"
#include "app/widgets/controls.h"
#include "app/widgets/scan-view.h"
#include "puzzles/sudoku/sudoku.h"

#include <glib/gi18n.h>

#define N_ANSWERS (1 + RT_MAX_ALTERNATIVES)

struct _RtReviewCard {
  AdwBin parent_instance;
  GtkImage *icon;
  GtkLabel *title, *warning, *sentence;
  GtkToggleButton *cover_button;
  GtkWidget *corners_button, *doubt_box, *answer_row, *keep_all_button;
  RtScanView *whole, *close_up, *cover;
  GtkRevealer *revealer;

  RtScan *scan;
  GdkTexture *picture;
  int cell; /* that is asked about */
  GtkButton *buttons[N_ANSWERS];
  int answers[N_ANSWERS];
};

G_DEFINE_FINAL_TYPE (RtReviewCard, rt_review_card, ADW_TYPE_BIN)

void
rt_review_card_attach (RtReviewCard *self, GtkOverlay *overlay, RtBoard *board)
{
  self->cover =
      g_object_new (RT_TYPE_SCAN_VIEW, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->revealer =
      g_object_new (GTK_TYPE_REVEALER, "transition-type", GTK_REVEALER_TRANSITION_TYPE_CROSSFADE,
                    "can-target", FALSE, "child", self->cover, NULL);
  rt_scan_view_cover (self->cover, board);
  gtk_overlay_add_overlay (overlay, GTK_WIDGET (self->revealer));
  g_object_bind_property (self->cover_button, "active", self->revealer, "reveal-child",
                          G_BINDING_DEFAULT);
}

static void
take_scan (RtReviewCard *self, RtScan *scan)
{
  g_clear_pointer (&self->scan, rt_scan_unref);
  g_clear_object (&self->picture);
  gtk_toggle_button_set_active (self->cover_button, FALSE);
  if (scan == NULL)
    return;
  self->scan = rt_scan_ref (scan);
  self->picture = gdk_texture_new_from_bytes (scan->straightened, NULL);
  gtk_widget_set_visible (self->corners_button, scan->file != NULL);
}

static void
show_heading (RtReviewCard *self, int n_doubts, gboolean has_warning, gboolean is_touched)
{
  g_autofree char *count =
      g_strdup_printf (ngettext ("%d cell to check", "%d cells to check", n_doubts), n_doubts);
  const char *title = n_doubts > 0  ? count
                      : has_warning ? _ ("Needs a look")
                      : is_touched  ? _ ("All checked")
                                    : _ ("Read clearly");
  gboolean is_settled = n_doubts == 0 && !has_warning;

  gtk_widget_set_visible (self->keep_all_button, n_doubts > 1 || (n_doubts == 0 && has_warning));
  gtk_button_set_label (GTK_BUTTON (self->keep_all_button),
                        n_doubts > 0 ? _ ("Keep All") : _ ("It Matches the Picture"));
  gtk_image_set_from_icon_name (self->icon,
                                is_settled ? "camera-photo-symbolic" : "dialog-question-symbolic");
  rt_widget_set_class (self->icon, "success", is_settled);
  rt_widget_set_class (self->icon, "warning", !is_settled);
  if (!g_str_equal (title, gtk_label_get_text (self->title)))
    rt_announce (self, title);
  gtk_label_set_text (self->title, title);
}

static char *
label_answer (const RtGrid *grid, int digit, gboolean is_reading)
{
  if (digit == 0)
    return g_strdup (is_reading ? _ ("Keep Blank") : _ ("Blank"));
  return g_strdup_printf (is_reading ? _ ("Keep %s") : "%s", rt_grid_name_digit (grid, digit));
}

static void
show_doubt (RtReviewCard *self, const RtDoubt *doubt, const RtGrid *grid)
{
  self->cell = doubt->cell;
  rt_scan_view_close_in (self->close_up, doubt->cell);
  rt_label_take_text (self->sentence, rt_scan_describe_doubt (self->scan, doubt));
  for (int i = 0; i < N_ANSWERS; i++) {
    gtk_widget_set_visible (GTK_WIDGET (self->buttons[i]), i <= doubt->n_alternatives);
    self->answers[i] = i == 0 ? grid->cells[doubt->cell] : doubt->alternatives[i - 1];

    g_autofree char *label = label_answer (grid, self->answers[i], i == 0);

    gtk_button_set_label (self->buttons[i], label);
  }
}

void
rt_review_card_show (RtReviewCard *self, const RtReview *review, const RtScene *scene)
{
  RtScan *scan = review != NULL ? review->scan : NULL;

  if (scan != self->scan)
    take_scan (self, scan);
  gtk_widget_set_visible (GTK_WIDGET (self), review != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->revealer), review != NULL);
  if (review == NULL)
    return;

  const RtGrid *grid = rt_sudoku_get_grid (scene->puzzle);
  const RtDoubt *doubt = rt_review_get_doubt (review, grid, scene->selected);
  char *warning = rt_review_dup_warning (review, grid);

  if (doubt == NULL)
    doubt = rt_review_get_doubt (review, grid, rt_review_find_doubt (review, grid, -1, 1));
  /* The picture would hide a solution or an explanation. */
  if (!scene->editing)
    gtk_toggle_button_set_active (self->cover_button, FALSE);
  gtk_widget_set_sensitive (GTK_WIDGET (self->cover_button), scene->editing);
  show_heading (self, rt_review_count_doubts (review, grid), *warning != '\0',
                scan->doubts->len > 0 || review->kept.whole || rt_review_is_edited (review, grid));
  gtk_widget_set_visible (GTK_WIDGET (self->warning), *warning != '\0');
  rt_label_take_text (self->warning, warning);
  gtk_widget_set_visible (self->doubt_box, doubt != NULL);
  if (doubt != NULL)
    show_doubt (self, doubt, grid);
  rt_scan_view_show (self->whole, self->picture, scene);
  rt_scan_view_show (self->close_up, self->picture, scene);
  rt_scan_view_show (self->cover, self->picture, scene);
}

static void
answer (RtReviewCard *self, GtkButton *button)
{
  for (int i = 0; i < N_ANSWERS; i++)
    if (button == self->buttons[i])
      g_signal_emit_by_name (self, "answered", self->cell, self->answers[i]);
}

static void
choose_cell (RtReviewCard *self, int cell)
{
  g_signal_emit_by_name (self, "chosen", cell);
}

static void
keep_all (RtReviewCard *self)
{
  g_signal_emit_by_name (self, "kept-all");
}

static void
adjust_corners (RtReviewCard *self)
{
  g_signal_emit_by_name (self, "corners");
}

static void
put_away (RtReviewCard *self)
{
  g_signal_emit_by_name (self, "closed");
}

static void
rt_review_card_finalize (GObject *object)
{
  g_clear_pointer (&RT_REVIEW_CARD (object)->scan, rt_scan_unref);
  g_clear_object (&RT_REVIEW_CARD (object)->picture);
  G_OBJECT_CLASS (rt_review_card_parent_class)->finalize (object);
}

static void
rt_review_card_class_init (RtReviewCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rt_review_card_finalize;
  rt_signal_new_with (klass, "chosen", 1, G_TYPE_INT);
  rt_signal_new_with (klass, "answered", 2, G_TYPE_INT, G_TYPE_INT);
  rt_signal_new (klass, "kept-all");
  rt_signal_new (klass, "corners");
  rt_signal_new (klass, "closed");
  g_type_ensure (RT_TYPE_SCAN_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("review-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtReviewCard, icon);
  gtk_widget_class_bind_template_child (widget_class, RtReviewCard, title);
  gtk_widget_class_bind_template_child (widget_class, RtReviewCard, warning);
  gtk_widget_class_bind_template_child (widget_class, RtReviewCard, sentence);
  gtk_widget_class_bind_template_child (widget_class, RtReviewCard, cover_button);
  gtk_widget_class_bind_template_child (widget_class, RtReviewCard, corners_button);
  gtk_widget_class_bind_template_child (widget_class, RtReviewCard, doubt_box);
  gtk_widget_class_bind_template_child (widget_class, RtReviewCard, answer_row);
  gtk_widget_class_bind_template_child (widget_class, RtReviewCard, whole);
  gtk_widget_class_bind_template_child (widget_class, RtReviewCard, close_up);
  gtk_widget_class_bind_template_child (widget_class, RtReviewCard, keep_all_button);
  gtk_widget_class_bind_template_callback (widget_class, choose_cell);
  gtk_widget_class_bind_template_callback (widget_class, keep_all);
  gtk_widget_class_bind_template_callback (widget_class, adjust_corners);
  gtk_widget_class_bind_template_callback (widget_class, put_away);
}

static void
rt_review_card_init (RtReviewCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < N_ANSWERS; i++) {
    self->buttons[i] =
        g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, "hexpand", i == 0, NULL);
    gtk_box_append (GTK_BOX (self->answer_row), GTK_WIDGET (self->buttons[i]));
    rt_listen (self->buttons[i], "clicked", answer, self);
  }
}
