#include "app/widgets/gallery.h"

#include "app/compat/accessible.h"

#include <glib/gi18n.h>
#include <math.h>

struct _RtGallery {
  GtkGrid parent_instance;
  GtkWidget *buttons[RT_GALLERY_PAGE];
  guint n_places;
};

G_DEFINE_FINAL_TYPE (RtGallery, rt_gallery, GTK_TYPE_GRID)

static void
add_buttons (RtGallery *self, guint n_places)
{
  int across = (int) ceil (sqrt (n_places));

  for (guint i = 0; i < self->n_places; i++)
    gtk_grid_remove (GTK_GRID (self), self->buttons[i]);
  self->n_places = n_places;
  for (int i = 0; i < (int) n_places; i++) {
    self->buttons[i] = g_object_new (GTK_TYPE_BUTTON, "child", rt_board_new_thumbnail (-1),
                                     "has-frame", FALSE, NULL);
    gtk_grid_attach (GTK_GRID (self), self->buttons[i], i % across, i / across, 1, 1);
  }
}

void
rt_gallery_lay_out (RtGallery *self, guint first, guint64 n_solutions, const char *action)
{
  if (self->n_places != MIN (n_solutions, RT_GALLERY_PAGE))
    add_buttons (self, MIN (n_solutions, RT_GALLERY_PAGE));
  for (guint i = 0; i < self->n_places; i++) {
    GtkWidget *button = self->buttons[i];
    g_autofree char *name = g_strdup_printf (_ ("Solution %u"), first + i + 1);

    /* Not hidden outright, so that a short last page keeps the size of its boards. */
    gtk_widget_set_child_visible (button, first + i < n_solutions);
    gtk_widget_set_tooltip_text (button, name);
    rt_set_accessible_name (button, name);
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", first + i);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  }
}

RtBoard *
rt_gallery_get_board (RtGallery *self, guint place)
{
  g_return_val_if_fail (place < self->n_places, NULL);

  return RT_BOARD (gtk_button_get_child (GTK_BUTTON (self->buttons[place])));
}

static void
rt_gallery_class_init (RtGalleryClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "gallery");
}

static void
rt_gallery_init (RtGallery *self)
{
  g_object_set (self, "row-homogeneous", TRUE, "column-homogeneous", TRUE, NULL);
}
