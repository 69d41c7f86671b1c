/* The map of the whole search, or of any stretch of it. A click goes to a node. */
#pragma once

#include "app/watch/search-view.h"

#define RT_TYPE_MAP_VIEW (rt_map_view_get_type ())
G_DECLARE_FINAL_TYPE (RtMapView, rt_map_view, RT, MAP_VIEW, RtSearchView)
