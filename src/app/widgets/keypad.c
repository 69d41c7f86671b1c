#include "app/widgets/keypad.h"

#include "app/compat/accessible.h"
#include "app/compat/adaptive.h"
#include "app/widgets/controls.h"

#include <glib/gi18n.h>
#include <math.h>

struct _RtKeypad {
  AdwBin parent_instance;
  int n_keys;
  gboolean is_narrow, keeps_square;
  char last_name[8]; /* which tells one set of symbols from another */
  GtkWidget *keys[RT_MAX_CHOICES];
  GtkLabel *counts[RT_MAX_CHOICES];
};

G_DEFINE_FINAL_TYPE (RtKeypad, rt_keypad, ADW_TYPE_BIN)

static void
place_key (RtKeypad *self, int index)
{
  int across = self->is_narrow && !self->keeps_square ? (self->n_keys == 12   ? 6
                                                         : self->n_keys == 16 ? 8
                                                                              : 9)
               : self->n_keys == 8                    ? 4
                                                      : (int) ceil (sqrt (self->n_keys));
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (adw_bin_get_child (ADW_BIN (self)));

  g_object_set (gtk_layout_manager_get_layout_child (layout, self->keys[index]), "column",
                index % across, "row", index / across, NULL);
}

static void
on_clicked (RtKeypad *self, GtkWidget *key)
{
  for (int i = 0; i < self->n_keys; i++)
    if (self->keys[i] == key)
      g_signal_emit_by_name (self, "pressed", i + 1);
}

static void
add_key (RtKeypad *self, const RtPuzzle *puzzle, int index)
{
  g_autofree char *name = puzzle->kind->view->name_choice (puzzle, index);
  GtkWidget *face = gtk_overlay_new ();
  GtkWidget *symbol = gtk_label_new (name);
  GtkWidget *count =
      g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *key = g_object_new (GTK_TYPE_BUTTON, "child", face, "focus-on-click", FALSE, NULL);

  gtk_widget_add_css_class (symbol, "symbol");
  gtk_widget_add_css_class (count, "count");
  gtk_overlay_set_child (GTK_OVERLAY (face), symbol);
  gtk_overlay_add_overlay (GTK_OVERLAY (face), count);
  rt_listen (key, "clicked", on_clicked, self);
  rt_set_accessible_name (key, name);
  gtk_grid_attach (GTK_GRID (adw_bin_get_child (ADW_BIN (self))), key, 0, 0, 1, 1);
  self->keys[index] = key;
  place_key (self, index);
  self->counts[index] = GTK_LABEL (count);
}

void
rt_keypad_show (RtKeypad *self, const RtPuzzle *puzzle)
{
  const RtPuzzleView *view = puzzle->kind->view;
  int n_keys = puzzle->kind->editor->count_symbols (puzzle);
  g_autofree char *last = view->name_choice (puzzle, n_keys - 1);

  rt_widget_set_class (self, "dense", n_keys > 9);
  if (n_keys != self->n_keys || !g_str_equal (last, self->last_name)) {
    g_strlcpy (self->last_name, last, sizeof self->last_name);
    self->n_keys = n_keys;
    adw_bin_set_child (ADW_BIN (self),
                       g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL));
    for (int i = 0; i < n_keys; i++)
      add_key (self, puzzle, i);
  }
  for (int i = 0; i < n_keys; i++) {
    int missing = MAX (0, puzzle->kind->editor->count_missing (puzzle, i + 1));
    g_autofree char *description =
        g_strdup_printf (ngettext ("%d still to place", "%d still to place", missing), missing);

    rt_label_take_text (self->counts[i], missing > 0 ? rt_format_plain (missing) : g_strdup (""));
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->keys[i]),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
    rt_widget_set_class (self->keys[i], "spent", missing == 0);
  }
}

void
rt_keypad_hold (RtKeypad *self, RtChoices held)
{
  for (int i = 0; i < self->n_keys; i++)
    rt_widget_set_held (self->keys[i], rt_choices_has (held, i));
}

void
rt_keypad_keep_square (RtKeypad *self)
{
  self->keeps_square = TRUE;
}

void
rt_keypad_take_focus (RtKeypad *self)
{
  gtk_widget_grab_focus (self->keys[0]);
}

static void
set_narrow (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  RtKeypad *self = RT_KEYPAD (object);

  self->is_narrow = g_value_get_boolean (value);
  for (int i = 0; i < self->n_keys; i++)
    place_key (self, i);
}

static void
rt_keypad_class_init (RtKeypadClass *klass)
{
  rt_class_install_narrow (klass, set_narrow);
  rt_signal_new_with (klass, "pressed", 1, G_TYPE_INT);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "keypad");
}

static void
rt_keypad_init (RtKeypad *self)
{
}
