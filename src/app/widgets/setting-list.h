/* A row for each of a puzzle's settings. Text that is refused stays in its row, with the reason. */
#pragma once

#include "model/draft.h"

#include <adwaita.h>

#define RT_TYPE_SETTING_LIST (rt_setting_list_get_type ())
G_DECLARE_FINAL_TYPE (RtSettingList, rt_setting_list, RT, SETTING_LIST, GtkBox)

/* The draft must outlive the list. */
void rt_setting_list_set_draft (RtSettingList *self, RtDraft *draft);
