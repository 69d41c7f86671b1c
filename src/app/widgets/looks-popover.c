#include "app/widgets/looks-popover.h"

#include "app/compat/accessible.h"
#include "app/widgets/controls.h"

#include <glib/gi18n.h>

static void
on_chosen (RtWorkspace *workspace, GParamSpec *property, GtkDropDown *choice)
{
  rt_workspace_set_look (workspace, g_object_get_data (G_OBJECT (choice), "variable"),
                         gtk_drop_down_get_selected (choice));
}

GtkWidget *
rt_looks_popover_new (RtWorkspace *workspace)
{
  const char *const titles[] = { _ ("Automatic"),   _ ("Hidden"),    _ ("Shown"),
                                 _ ("As a Sudoku"), _ ("As Queens"), NULL };
  gpointer document = rt_workspace_get_document (workspace);

  if (!RT_IS_RECORDING_DOCUMENT (document))
    return NULL;

  g_autoptr (GPtrArray) names = rt_recording_list_variables (rt_recording_document_get (document));
  RtLooks looks = rt_recording_document_get_looks (document, rt_workspace_get_state (workspace));
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 18, NULL);

  if (names->len == 0)
    gtk_grid_attach (grid, gtk_label_new (_ ("None Yet")), 0, 0, 1, 1);
  for (guint i = 0; i < names->len; i++) {
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", names->pdata[i], "xalign", 0.0F,
                                     "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 18, NULL);
    GtkWidget *choice = gtk_drop_down_new_from_strings (titles);

    gtk_drop_down_set_selected (GTK_DROP_DOWN (choice), looks.of_variable[i]);
    g_object_set_data_full (G_OBJECT (choice), "variable", g_strdup (names->pdata[i]), g_free);
    rt_set_accessible_name (choice, names->pdata[i]);
    rt_listen (choice, "notify::selected", on_chosen, workspace);
    gtk_grid_attach (grid, label, 0, (int) i, 1, 1);
    gtk_grid_attach (grid, choice, 1, (int) i, 1, 1);
  }

  return rt_popover_new_scrolling (GTK_WIDGET (grid));
}
