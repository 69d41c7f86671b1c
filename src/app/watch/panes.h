/* The panes that can be chosen in Watch. */
#pragma once

#include <glib.h>

typedef enum {
  RT_SHOWS_BOARD = 1 << 0,
  RT_SHOWS_TREE = 1 << 1,
  RT_SHOWS_CODE = 1 << 2,
  RT_SHOWS_MAP = 1 << 3,
} RtPanes;
