/* What the module in reader/ gives to the program that loads it. */
#pragma once

#include "pictures/scanner.h"

/* A grid as it looks, before the solver has had its say. */
typedef struct {
  RtScan scan; /* with the likeliest digits, and as yet no doubts */
  float chances[RT_GRID_MAX_CELLS][RT_GRID_MAX_SIZE + 1]; /* of a blank, and of each digit */
  guint8 is_illegible[RT_GRID_MAX_CELLS];   /* hidden, out of place, or like no digit */
  guint8 is_entry[RT_GRID_MAX_CELLS];       /* its digit is styled unlike the clues */
  guint8 has_odd_ink[RT_GRID_MAX_CELLS];    /* which may be a player's, or only faded */
  guint8 is_highlighted[RT_GRID_MAX_CELLS]; /* so its tint does not tell whether it is a clue */
  gboolean has_tinted_diagonals;
  gboolean has_shading;        /* in a pattern, which may be those diagonals */
  gboolean lacks_boxes;        /* no lines are heavy, so colours may mark its regions */
  gboolean has_corner_numbers; /* which are sums, or else pencil marks */
} RtSighting;

typedef struct RtPages RtPages;

typedef struct {
  RtPages *(*open) (GBytes *file, const RtWork *work, GError **error);
  void (*close) (RtPages *pages);
  int (*count_pages) (const RtPages *pages);
  gboolean (*is_animated) (const RtPages *pages);
  GBytes *(*show) (RtPages *pages, int page, GError **error);
  /* Returns RtSightings, which may be none. With `corners` there is exactly one. */
  GPtrArray *(*look) (RtPages *pages, int page, const RtPoint *corners, const RtWork *work,
                      GError **error);
} RtPictureReader;

/* The one symbol that the module exports. */
extern const RtPictureReader rt_picture_reader;
