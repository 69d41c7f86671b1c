/* Solvers that share no code with the product, and are too simple to be wrong.
 *
 * Each returns its solutions in lexicographic order, as lines of values parted by spaces.
 */
#pragma once

#include <glib.h>

/* Stops after `limit` solutions. */
GPtrArray *naive_sudoku (int box_width, int box_height, const guint8 *cells, guint limit);

/* `groups` lists sets of cells that hold no digit twice, besides the rows and columns. */
typedef struct {
  int sum; /* or 0 */
  int length;
  int cells[25];
} NaiveGroup;

GPtrArray *naive_variant (int size, const guint8 *cells, GArray *groups);

/* `fixed` has each row's column from 1, or 0. */
GPtrArray *naive_queens (int size, const guint8 *fixed);

/* How many of those solutions are left once the images of each under rotation and reflection are
 * struck out, counting only the symmetries that keep the fixed queens. */
guint naive_count_unique (int size, const guint8 *fixed, GPtrArray *solutions);

GPtrArray *naive_sequences (const int *values, int n_values, int length, gboolean ordered,
                            gboolean repeats);
GPtrArray *naive_passwords (const char *letters, int length, int vowels, int consonants);
