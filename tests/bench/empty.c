/* A libadwaita window of Retrace's size with only a header bar: the least that its start-up could
 * take. */
#include <adwaita.h>

static void
activate (GtkApplication *application)
{
  GtkWidget *header = g_object_new (ADW_TYPE_HEADER_BAR, "valign", GTK_ALIGN_START, NULL);

  adw_header_bar_pack_start (ADW_HEADER_BAR (header), gtk_button_new_with_label ("Empty"));
  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "content", header, "default-width", 1280, "default-height", 800,
                                    NULL));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application = adw_application_new ("org.retrace.Empty", 0);

  g_signal_connect (application, "activate", G_CALLBACK (activate), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
