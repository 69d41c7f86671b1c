/* What the views of sequences and passwords share. While editing, the cells are the pool's tiles;
 * otherwise they are the slots. */
#pragma once

#include "puzzles/slots/slots.h"

#define RT_N_LETTERS 26
#define RT_NO_ITEM (-1)

/* While editing, every letter has a tile, and numbers are followed by a tile that adds one. */
int rt_slots_count_tiles (const RtScene *scene);
int rt_slots_get_tile_item (const RtScene *scene, int tile);

/* On a board whose side is 1. */
RtRect rt_slots_locate_tile (const RtScene *scene, int tile);
RtRect rt_slots_locate_slot (const RtScene *scene, int slot);

void rt_slots_paint (const RtScene *scene, RtCanvas *canvas, double side);
int rt_slots_count_cells (const RtScene *scene);
RtRect rt_slots_locate_cell (const RtScene *scene, int cell);
char *rt_slots_describe_cell (const RtScene *scene, int cell);

char *rt_slots_find_obstacle (const RtPuzzle *puzzle);
char *rt_slots_narrate (const RtScene *scene);
char *rt_slots_name_variable (const RtPuzzle *puzzle, int slot);
char *rt_slots_name_choice (const RtPuzzle *puzzle, int item);

#define RT_SLOTS_VIEW_FUNCS                                                                        \
  .paint = rt_slots_paint, .count_cells = rt_slots_count_cells,                                    \
  .locate_cell = rt_slots_locate_cell, .describe_cell = rt_slots_describe_cell,                    \
  .find_obstacle = rt_slots_find_obstacle, .narrate = rt_slots_narrate,                            \
  .name_variable = rt_slots_name_variable, .name_choice = rt_slots_name_choice
