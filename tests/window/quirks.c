/* Faults of GTK that are too rare to meet on purpose in the real window. A critical fails the test.
 */
#include "app/compat/quirks.h"

#include <gtksourceview/gtksource.h>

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

static void
note (gboolean *has_happened)
{
  *has_happened = TRUE;
}

static void
wait_until (const gboolean *has_happened)
{
  while (!*has_happened)
    g_main_context_iteration (NULL, TRUE);
}

static void
wait_for_frame (GtkWidget *widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  gboolean is_drawn = FALSE;
  gulong handler = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (note), &is_drawn);

  gtk_widget_queue_draw (widget);
  wait_until (&is_drawn);
  g_signal_handler_disconnect (clock, handler);
}

/* The popover hangs out of the window, so that the pointer enters nothing else when it goes. */
static void
test_pointing_at_a_popover_that_goes (void)
{
  GtkWidget *window = g_object_new (GTK_TYPE_WINDOW, "default-width", 50, "default-height", 50,
                                    "child", gtk_button_new (), NULL);
  g_autoptr (GtkWidget) popover =
      g_object_ref_sink (g_object_new (GTK_TYPE_POPOVER, "width-request", 400, "height-request",
                                       400, "child", gtk_button_new (), NULL));
  GtkEventController *pointer = gtk_event_controller_motion_new ();
  gboolean has_moved = FALSE, is_past_delay = FALSE;

  g_assert_true (g_spawn_command_line_sync ("xdotool mousemove 900 700", NULL, NULL, NULL, NULL));
  gtk_widget_set_parent (popover, gtk_window_get_child (GTK_WINDOW (window)));
  gtk_window_present (GTK_WINDOW (window));
  wait_for_frame (window);
  gtk_popover_popup (GTK_POPOVER (popover));
  wait_for_frame (popover);
  g_signal_connect_swapped (pointer, "motion", G_CALLBACK (note), &has_moved);
  gtk_widget_add_controller (popover, pointer);
  g_assert_true (g_spawn_command_line_sync ("xdotool mousemove 200 300 mousemove 201 301", NULL,
                                            NULL, NULL, NULL));
  wait_until (&has_moved);

  gtk_widget_unparent (popover);
  g_timeout_add_once (700, (GSourceOnceFunc) note, &is_past_delay);
  wait_until (&is_past_delay);
  g_assert_null (gtk_native_get_surface (GTK_NATIVE (popover)));
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_freeing_a_source_view (void)
{
  GtkWidget *view = g_object_new (GTK_SOURCE_TYPE_VIEW, "show-line-numbers", TRUE, NULL);
  GtkWidget *window = g_object_new (GTK_TYPE_WINDOW, "child", view, NULL);

  rt_source_view_end_with_parent (GTK_TEXT_VIEW (view));
  g_object_add_weak_pointer (G_OBJECT (view), (gpointer *) &view);
  gtk_widget_set_focusable (view, FALSE);
  gtk_window_present (GTK_WINDOW (window));
  wait_for_frame (window);
  gtk_window_destroy (GTK_WINDOW (window));
  g_assert_null (view);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gtk_init ();
  gtk_source_init ();
  rt_mend_quirks ();
  g_test_add_func ("/quirks/hiding-in-mid-glide", test_hiding_in_mid_glide);
  g_test_add_func ("/quirks/pointing-at-a-popover-that-goes", test_pointing_at_a_popover_that_goes);
  g_test_add_func ("/quirks/freeing-a-source-view", test_freeing_a_source_view);
  return g_test_run ();
}
