/* One toast at a time in an overlay: the newest takes the place of the last. libadwaita 1.2 has no
 * call that dismisses whichever is on show. */
#pragma once

#include <adwaita.h>

/* The text is not markup. The overlay keeps the toast that is returned. */
AdwToast *rt_show_toast (AdwToastOverlay *overlay, const char *text);
void rt_dismiss_toast (AdwToastOverlay *overlay);
