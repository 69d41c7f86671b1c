/* A row for each of a puzzle's settings. Text that is refused stays in its row, with the reason. */
#pragma once

#include "model/puzzle-document.h"

#include <adwaita.h>

#define RT_TYPE_SETTING_LIST (rt_setting_list_get_type ())
G_DECLARE_FINAL_TYPE (RtSettingList, rt_setting_list, RT, SETTING_LIST, GtkBox)

/* Call it after each edit too. The document must live until the next call. */
void rt_setting_list_show (RtSettingList *self, RtPuzzleDocument *document);
