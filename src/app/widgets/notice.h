/* A bar of news that stays until it is dismissed or replaced. */
#pragma once

#include <adwaita.h>

#define RT_TYPE_NOTICE (rt_notice_get_type ())
G_DECLARE_FINAL_TYPE (RtNotice, rt_notice, RT, NOTICE, AdwBin)

void rt_notice_show (RtNotice *self, const char *text, gboolean is_good);

/* Adds a button to the news on show. */
void rt_notice_offer (RtNotice *self, const char *label, const char *action, const char *target);
void rt_notice_clear (RtNotice *self);
