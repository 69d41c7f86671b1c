#include "app/application.h"
#include "app/dialogs/preferences.h"
#include "base/installation.h"

#include <unistd.h>

int
main (int argc, char **argv)
{
  g_auto (GStrv) environment = g_get_environ ();

  rt_preferences_choose_language ();
  rt_set_up_locale ();
  gtk_disable_setlocale ();
  g_set_application_name ("Retrace");

  g_autoptr (GApplication) application = rt_application_new ();
  int status = g_application_run (application, argc, argv);

  if (rt_application_wants_restart (RT_APPLICATION (application))) {
    g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

    execve (program != NULL ? program : argv[0], (char *[]){ argv[0], NULL }, environment);
  }
  return status;
}
