/* Paints a Sudoku as a scene shows it: while it is edited, searched or explained. */
#pragma once

#include "puzzles/sudoku/picture/handwriting.h"
#include "puzzles/sudoku/puzzle/puzzle.h"

/* NULL if the scene has none. */
static inline const RtHandwriting *
rt_scene_get_handwriting (const RtScene *scene)
{
  return scene->handwriting != NULL ? g_bytes_get_data (scene->handwriting, NULL) : NULL;
}

/* The clues, and whatever the scene adds to them. */
RtGrid rt_sudoku_get_shown (const RtScene *scene);

void rt_sudoku_paint (const RtScene *scene, RtCanvas *canvas, double side);
