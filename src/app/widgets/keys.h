/* Keys under other layouts and input methods. */
#pragma once

#include <gtk/gtk.h>

/* The key as a Latin keyboard would have it, whatever layout or input method is on. */
guint rt_key_to_latin (guint key);
