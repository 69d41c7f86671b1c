/* The parts of the reader. Each line, folded to ASCII, goes to the first that can use it:
 *
 *     xml.c          OpenSudoku, and KSudoku (ksudoku.c)  -> entries
 *     solo.c         game IDs and specs                   -> entries
 *     sizes.c        lines and rows of the other sizes    -> entries
 *     runs.c         81 cells in a row, amid any text     -> entries
 *     code.c         lists and strings                    -> rows
 *     row.c          one row, drawn in any way            -> rows
 *
 * symbols.c reads the cells for sizes.c, and block.c gathers rows into entries.
 */
#pragma once

#include "base/error.h"
#include "puzzles/sudoku/formats/reader.h"

#define RT_NOT_A_CELL (-1)
#define RT_LONGEST_GAME_ID 10000
#define RT_BLOCK_CAPACITY (2 * RT_CLASSIC_SIZE)

typedef struct {
  guint8 cells[RT_CLASSIC_CELLS];
  int n_cells; /* may be more than are kept */
  char blank;  /* how its first blank is written, or 0 */
  int fault;   /* the column of something that is not a cell, or 0 */
  guint64 line;
} RtRow;

typedef struct {
  RtRow rows[RT_BLOCK_CAPACITY];
  int n_rows;
  int group_start; /* the first row after an empty line */
  gboolean is_code;
  gboolean has_header_rule; /* as a Markdown table has under its first row */
} RtBlock;

typedef struct {
  int depth;
  int block_depth; /* of the rows in the block */
  RtRow list;
  gboolean list_is_bracketed; /* so that it may go on over several lines */
} RtCode;

typedef struct {
  GPtrArray *lines; /* NULL while none are held */
  GArray *symbols;
  guint size;
  guint64 first_line;
  gboolean follows_grid; /* of its own size, with no line between */
  guint64 last_grid_end;
} RtHeld;

typedef struct {
  RtEntryFunc func;
  gpointer data;
  gboolean stopped;
  guint64 line;
  guint64 n_entries;

  guint8 last[RT_CLASSIC_CELLS]; /* the latest good entry */
  guint64 last_one_liner;        /* the line of the latest entry that took only one */
  gboolean expects_solution;     /* a word has announced one */
  guint64 announcing_line;       /* which may hold its puzzle first */
  gboolean skips_section;
  char *near_miss; /* what came closest, in case there is no entry at all */

  RtBlock block;
  RtCode code;
  RtHeld held;
  GMarkupParseContext *xml;
  gsize xml_pending; /* bytes since the last game */
  gboolean xml_has_ended, xml_has_failed;
} RtReader;

/* A digit, 0 for a blank, or RT_NOT_A_CELL. */
static inline int
rt_read_cell (char character)
{
  if (g_ascii_isdigit (character))
    return character - '0';
  return character != '\0' && strchr (".xX*_-", character) != NULL ? 0 : RT_NOT_A_CELL;
}

/* Reads a whole word, such as 5, 5.0, -1 or None, as one cell. */
int rt_read_word (const char *word, gsize length);

void rt_row_add (RtRow *self, int cell, char written);
int rt_row_count_clues (const RtRow *self);

/* Each returns FALSE if the text is not of its form. */
gboolean rt_row_read (RtRow *self, const char *text);
gboolean rt_row_read_fields (RtRow *self, const char *text);
gboolean rt_reader_read_runs (RtReader *self, const char *text);

gboolean rt_reader_read_game_id (RtReader *self, const char *text);

/* The first falls back on the second. */
gboolean rt_reader_read_any_size (RtReader *self, char *text, GError **error);
gboolean rt_reader_read_classic (RtReader *self, char *text, GError **error);
gboolean rt_reader_release_held (RtReader *self, GError **error);

gboolean rt_reader_read_code (RtReader *self, const char *text, GError **error);
void rt_reader_end_list (RtReader *self);

gboolean rt_reader_starts_xml (const char *text);
gboolean rt_reader_read_xml (RtReader *self, const char *text, GError **error);
gboolean rt_reader_end_xml (RtReader *self, GError **error);
gboolean rt_reader_check_nesting (GMarkupParseContext *context, GError **error);
void rt_reader_start_ksudoku (RtReader *self, GMarkupParseContext *context);
void rt_reader_end_ksudoku (RtReader *self, GMarkupParseContext *context);

void rt_reader_add_row (RtReader *self, const RtRow *row);
void rt_reader_add_rule (RtReader *self);
void rt_reader_add_gap (RtReader *self);
void rt_reader_end_block (RtReader *self);

/* Both take `problem`, which is NULL for a good entry. */
void rt_reader_emit (RtReader *self, const guint8 *cells, char *problem);

void rt_reader_emit_grid (RtReader *self, const RtGrid *grid, char *problem);

/* A game that came with its own layout, or why it could not be read. */
void rt_reader_emit_game (RtReader *self, const RtGrid *grid, const GError *error);

/* Emits a row that stands for a whole puzzle, be it good or bad. */
void rt_reader_emit_line (RtReader *self, const RtRow *row);

/* Says what is wrong with a row that should have had `expected` cells, or returns NULL. */
char *rt_row_find_problem (const RtRow *self, int expected);

/* Whether `cells` is full, and agrees with the latest entry. */
gboolean rt_reader_is_solution (const RtReader *self, const guint8 *cells);
