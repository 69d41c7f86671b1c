/* The preferences, which all windows share: the style and the language. They are kept in GSettings.
 */
#pragma once

#include <adwaita.h>

#define RT_TYPE_PREFERENCES (rt_preferences_get_type ())
G_DECLARE_FINAL_TYPE (RtPreferences, rt_preferences, RT, PREFERENCES, AdwPreferencesWindow)

/* Sets the environment, and so comes before anything is translated. */
void rt_preferences_choose_language (void);

/* From now on. */
void rt_preferences_follow_style (void);

void rt_preferences_present (GtkWindow *parent);
