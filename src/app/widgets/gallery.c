#include "app/widgets/gallery.h"

#include "app/compat/accessible.h"
#include "app/widgets/board.h"

#include <glib/gi18n.h>

#define ACROSS 4

struct _RtGallery {
  GtkGrid parent_instance;
  GtkWidget *buttons[RT_GALLERY_PAGE];
};

G_DEFINE_FINAL_TYPE (RtGallery, rt_gallery, GTK_TYPE_GRID)

static void
add_buttons (RtGallery *self)
{
  for (int i = 0; i < RT_GALLERY_PAGE; i++) {
    self->buttons[i] = g_object_new (GTK_TYPE_BUTTON, "child", rt_board_new_thumbnail (-1),
                                     "has-frame", FALSE, NULL);
    gtk_grid_attach (GTK_GRID (self), self->buttons[i], i % ACROSS, i / ACROSS, 1, 1);
  }
}

void
rt_gallery_show (RtGallery *self, RtAnswers *answers, guint first)
{
  if (self->buttons[0] == NULL)
    add_buttons (self);
  for (guint i = 0; i < RT_GALLERY_PAGE; i++) {
    GtkWidget *button = self->buttons[i];
    RtScene scene = rt_scene (rt_answers_get_puzzle (answers));
    g_autofree char *name = g_strdup_printf (_ ("Solution %u"), first + i + 1);

    scene.solution = rt_answers_get_solution (answers, first + i);
    scene.is_miniature = TRUE;
    /* Not hidden outright, so that a short page keeps the size of its boards. */
    gtk_widget_set_child_visible (button, scene.solution != NULL);
    gtk_widget_set_tooltip_text (button, name);
    rt_set_accessible_name (button, name);
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", first + i);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "edit.show-solution");
    rt_board_show (RT_BOARD (gtk_button_get_child (GTK_BUTTON (button))), &scene);
  }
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
