/* Each lane backtracks by itself. All lanes deduce together; then each that is stuck guesses, and
 * each that is dead or solved goes back to its last guess, or on to the next grid. */
#include "puzzles/sudoku/kernel/lanes.h"

#include "puzzles/sudoku/kernel/clauses.h"
#include "puzzles/sudoku/kernel/propagation.h"

#ifdef __SSE2__
#include <immintrin.h>
#endif

#define SIZE RT_CLASSIC_SIZE
#define N_CELLS RT_CLASSIC_CELLS
#define SOLVED_SUM (SIZE * ALL_DIGITS)
#define TASKS_PER_CLAIM 16
#define PASSES_PER_POLL 256

/* The dead ends in a row after which a lane is taken to be lost. The hardest puzzles that are known
 * have far fewer, and a few grids with a dozen clues have hundreds of millions. */
#define PATIENCE 4000

/* A cell's rank as a place to guess: its number, below its weight, below a flag for a pair. A
 * solved cell's rank is negative. */
#define WEIGHT_UNIT 0x80
#define IS_PAIR 0x4000

typedef struct {
  RtGridTask *task;
  int depth;
  int n_dead_ends;                /* since the last solution */
  gint16 saved[N_CELLS][N_CELLS]; /* the other side of each guess */
} Lane;

typedef struct {
  Lanes cells[N_CELLS];
  Lane *lanes;
  RtChoices busy;
  RtChoices was_full; /* after the last pass, so that this one checks a whole board both ways */
  RtTaskQueue *queue;
  gsize next, end; /* the tasks that this thread has claimed */
} Solver;

/* A bit for each lane of a comparison. */
static inline RtChoices
list_lanes (Lanes mask)
{
#if defined __AVX2__
  return _mm_movemask_epi8 (_mm_packs_epi16 (_mm256_castsi256_si128 ((__m256i) mask),
                                             _mm256_extracti128_si256 ((__m256i) mask, 1)));
#elif defined __SSE2__
  return _mm_movemask_epi8 (_mm_packs_epi16 ((__m128i) mask, _mm_setzero_si128 ()));
#else
  RtChoices set = 0;

  for (int lane = 0; lane < N_LANES; lane++)
    set |= (RtChoices) (mask[lane] & 1) << lane;
  return set;
#endif
}

static inline Lanes
larger (Lanes first, Lanes second)
{
#ifdef __AVX2__
  return (Lanes) _mm256_max_epi16 ((__m256i) first, (__m256i) second);
#else
  return second ^ ((first ^ second) & (first > second));
#endif
}

/* Prefers a cell with two candidates, among as many others like it as can be: either guess there
 * sets off the most deductions. */
static Lanes
rank_cells (const Lanes *cells)
{
  Lanes pairs[N_CELLS], rows[SIZE] = { 0 }, columns[SIZE] = { 0 }, boxes[3][3] = { 0 };
  Lanes best = { 0 };

  for (int row = 0; row < SIZE; row++) {
    UNROLLED for (int column = 0; column < SIZE; column++)
    {
      Lanes rest = without_lowest (cells[row * SIZE + column]);
      Lanes is_pair = (rest != 0) & (without_lowest (rest) == 0);

      pairs[row * SIZE + column] = (is_pair & IS_PAIR) | ((rest == 0) & G_MININT16);
      rows[row] -= is_pair;
      columns[column] -= is_pair;
      boxes[row / 3][column / 3] -= is_pair;
    }
  }
  for (int row = 0; row < SIZE; row++) {
    UNROLLED for (int column = 0; column < SIZE; column++)
    {
      Lanes weight = (rows[row] + columns[column] + boxes[row / 3][column / 3]) * WEIGHT_UNIT;

      best = larger (best, pairs[row * SIZE + column] | weight | (gint16) (row * SIZE + column));
    }
  }
  return best;
}

static void
guess (Solver *self, int lane, int cell)
{
  gint16 *saved = self->lanes[lane].saved[self->lanes[lane].depth++];
  int candidates = self->cells[cell][lane];

  UNROLLED for (int i = 0; i < N_CELLS; i++) saved[i] = self->cells[i][lane];
  saved[cell] = (gint16) (candidates & (candidates - 1));
  self->cells[cell][lane] = (gint16) (candidates & -candidates);
}

static RtGridTask *
take_task (Solver *self)
{
  for (;;) {
    if (self->next == self->end) {
      self->next = atomic_fetch_add (&self->queue->next, TASKS_PER_CLAIM);
      self->end = self->next + TASKS_PER_CLAIM;
    }
    if (self->next >= self->queue->n_tasks)
      return NULL;

    RtGridTask *task = &self->queue->tasks[self->next++];

    if (task->grid != NULL)
      continue;
    task->n_solutions = 0;
    if (!task->is_skipped)
      return task;
  }
}

static void
start_next_task (Solver *self, int lane)
{
  static const gint16 candidates_of[] = { ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256 };
  RtGridTask *task = take_task (self);

  self->lanes[lane].task = task;
  self->lanes[lane].depth = self->lanes[lane].n_dead_ends = 0;
  if (task == NULL) {
    self->busy &= ~rt_choice (lane);
    return;
  }
  UNROLLED for (int i = 0; i < N_CELLS; i++) self->cells[i][lane] = candidates_of[task->cells[i]];
}

/* Only what holds no solution is passed over, so the solutions and their order stay the same. */
static void
skip_barren_guesses (Lane *lane, const RtWork *work)
{
  while (lane->depth > 0 && !rt_clauses_can_solve_classic (lane->saved[lane->depth - 1], work))
    lane->depth--;
}

static void
backtrack (Solver *self, int lane)
{
  if (G_UNLIKELY (++self->lanes[lane].n_dead_ends > PATIENCE))
    skip_barren_guesses (&self->lanes[lane], self->queue->work);
  if (self->lanes[lane].depth == 0) {
    start_next_task (self, lane);
    return;
  }

  const gint16 *saved = self->lanes[lane].saved[--self->lanes[lane].depth];

  UNROLLED for (int i = 0; i < N_CELLS; i++) self->cells[i][lane] = saved[i];
}

static void
read_digits (const Solver *self, int lane, guint8 *digits)
{
  UNROLLED for (int i = 0; i < N_CELLS; i++) digits[i] = __builtin_ctz (self->cells[i][lane]) + 1;
}

static void
record_solution (Solver *self, int lane)
{
  const RtTaskQueue *queue = self->queue;
  RtGridTask *task = self->lanes[lane].task;
  guint8 digits[N_CELLS];

  self->lanes[lane].n_dead_ends = 0;
  if (task->n_solutions++ == 0)
    read_digits (self, lane, task->cells);
  if (queue->func != NULL)
    read_digits (self, lane, digits);
  if ((queue->func != NULL && !queue->func (digits, queue->data)) ||
      task->n_solutions == queue->limit)
    self->lanes[lane].depth = 0;
}

/* A lane guesses as soon as the sweep down adds nothing to the sweep across. To wait for a whole
 * pass that adds nothing would save hardly a guess. */
static void
run_pass (Solver *self)
{
  Outcome across = sweep (self->cells, 1, SIZE);
  Outcome down = sweep (self->cells, SIZE, 1);
  RtChoices dead = list_lanes ((across.dead | down.dead) != 0) & self->busy;
  RtChoices still = list_lanes ((Lanes) (across.sum == down.sum)) & self->busy & ~dead;
  RtChoices full = list_lanes ((Lanes) (down.sum == SOLVED_SUM));
  RtChoices solved = full & self->was_full & still;

  self->was_full = full & ~(dead | solved);
  if (still & ~full) {
    Lanes ranks = rank_cells (self->cells);

    for (RtChoices left = still & ~full; left != 0;) {
      int lane = rt_choices_pop (&left);

      guess (self, lane, ranks[lane] % WEIGHT_UNIT);
    }
  }
  for (RtChoices left = solved; left != 0;)
    record_solution (self, rt_choices_pop (&left));
  for (RtChoices left = dead | solved; left != 0;)
    backtrack (self, rt_choices_pop (&left));
}

void
RT_LANES_SOLVE (RtTaskQueue *queue)
{
  g_autofree Lane *lanes = g_new (Lane, N_LANES);
  Solver self = { .lanes = lanes, .busy = rt_choices_below (N_LANES), .queue = queue };

  for (int lane = 0; lane < N_LANES; lane++)
    start_next_task (&self, lane);
  for (guint pass = 1;
       self.busy != 0 && (pass % PASSES_PER_POLL != 0 || !rt_work_is_cancelled (queue->work));
       pass++)
    run_pass (&self);
}
