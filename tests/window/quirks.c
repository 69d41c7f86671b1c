/* Faults of GTK that are too rare to meet on purpose in the real window. A critical fails the test.
 */
#include "app/compat/quirks.h"

#include <gtk/gtk.h>

static void
stay_put (GtkAdjustment *adjustment)
{
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment));
}

static void
test_hiding_in_mid_glide (void)
{
  GtkWidget *window = gtk_window_new ();
  GtkWidget *scroller = gtk_scrolled_window_new ();
  GtkAdjustment *down = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
  gboolean has_scrolled = FALSE;

  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (scroller),
                                 g_object_new (GTK_TYPE_BOX, "height-request", 5000, NULL));
  gtk_window_set_child (GTK_WINDOW (window), scroller);
  gtk_window_present (GTK_WINDOW (window));
  while (gtk_adjustment_get_upper (down) == 0)
    g_main_context_iteration (NULL, TRUE);

  g_signal_connect (down, "value-changed", G_CALLBACK (stay_put), NULL);
  g_signal_emit_by_name (scroller, "scroll-child", GTK_SCROLL_END, FALSE, &has_scrolled);
  g_assert_true (has_scrolled);
  g_assert_cmpfloat (gtk_adjustment_get_value (down), ==, 0);
  gtk_widget_set_visible (scroller, FALSE);
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gtk_init ();
  rt_mend_quirks ();
  g_test_add_func ("/quirks/hiding-in-mid-glide", test_hiding_in_mid_glide);
  return g_test_run ();
}
