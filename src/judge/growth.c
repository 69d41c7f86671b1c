#include "judge/growth.h"

#include "base/objects.h"
#include "recording/meaning/analyser.h"

#include <glib/gi18n.h>
#include <math.h>

#define FEWEST_POINTS 3
#define POINTS_FITTED 5
#define SEEDS_TRIED 4
#define ENOUGH_SECONDS                                                                             \
  0.4                      /* beyond a program's start: it can be timed, and the next may be slow  \
                            */
#define LEAST_SECONDS 0.05 /* that can be told from a program's start */
#define FEWEST_CALLS 1000
#define ENOUGH_CALLS 2e7
#define MOST_FAILURES                                                                              \
  6                    /* at the start, where a size may be too small for the rest of the input    \
                        */
#define DENSE_SIZES 16 /* past this, cheap sizes are tried at widening gaps */
#define HUGE_COUNT 1e300

void
rt_growth_free (RtGrowth *self)
{
  g_array_unref (self->points);
  g_free (self->last_input);
  g_free (self->sentence);
  g_free (self);
}

static const RtGrowthPoint *
get_last (const GArray *points)
{
  return &g_array_index (points, RtGrowthPoint, points->len - 1);
}

/* What the last size takes beyond the program's start, or 0 if that is lost in the noise. The first
 * few sizes tell both. */
static double
find_search_seconds (const GArray *points)
{
  double least = INFINITY, most = 0;

  for (guint i = 0; i < FEWEST_POINTS && i + 1 < points->len; i++) {
    least = fmin (least, g_array_index (points, RtGrowthPoint, i).seconds);
    most = fmax (most, g_array_index (points, RtGrowthPoint, i).seconds);
  }

  double seconds = get_last (points)->seconds - least;

  return seconds > ENOUGH_SECONDS || (seconds > fmax (LEAST_SECONDS, 4 * (most - least)) &&
                                      get_last (points)->n_calls > FEWEST_CALLS)
             ? seconds
             : 0;
}

/* A least-squares line. */
typedef struct {
  double n, x, y, xx, xy;
} Fit;

static void
fit_add (Fit *self, double x, double y)
{
  *self = (Fit){ self->n + 1, self->x + x, self->y + y, self->xx + x * x, self->xy + x * y };
}

static double
fit_get_slope (const Fit *self)
{
  return (self->n * self->xy - self->x * self->y) / (self->n * self->xx - self->x * self->x);
}

/* The factor from one size to the next is taken to be a power of the size: the 0th for 2^n, and the
 * first for n!. A factor that falls is a polynomial's, and goes by the degree instead. */
static double
estimate_factor (const GArray *points, int size)
{
  const RtGrowthPoint *last = get_last (points);
  Fit factors = { 0 }, degree = { 0 };

  for (guint i = points->len - MIN (points->len, POINTS_FITTED); i + 1 < points->len; i++) {
    const RtGrowthPoint *from = &g_array_index (points, RtGrowthPoint, i), *to = from + 1;

    fit_add (&factors, log ((from->size + to->size + 1) / 2.0),
             log (to->n_calls / from->n_calls) / (to->size - from->size));
    fit_add (&degree, log (from->size), log (from->n_calls));
  }
  fit_add (&degree, log (last->size), log (last->n_calls));

  double mean = factors.y / factors.n, power = fit_get_slope (&factors), exponent = 0;

  if (power < -mean / 2)
    return pow ((double) size / last->size, fmax (0, fit_get_slope (&degree)));
  for (int next = last->size + 1; next <= size; next++)
    exponent += fmax (0, mean + CLAMP (power, 0, 1) * (log (next) - factors.x / factors.n));
  return exp (exponent);
}

RtGrowthPoint
rt_growth_estimate (const GArray *points, int size)
{
  const RtGrowthPoint *last = get_last (points);
  double factor = estimate_factor (points, size), seconds = find_search_seconds (points);

  return (RtGrowthPoint){ size, fmin (last->n_calls * factor, HUGE_COUNT),
                          seconds > 0 ? fmin (last->seconds + seconds * (factor - 1), HUGE_COUNT)
                                      : 0 };
}

/* The log is kept small, so that nearly all the calls are only counted. Returns -1 if that is late.
 */
static double
count_calls (RtProgram program, const char *input, const RtWork *work)
{
  g_autoptr (RtLog) log = rt_log_new ();
  g_autoptr (RtRecording) recording = rt_recording_new ();
  RtWork quiet = { work != NULL ? work->cancellable : NULL };

  program.input = input;
  program.log_limit = 1;
  program.echo = NULL;

  g_autoptr (RtResult) result = rt_program_run (&program, log, &quiet, NULL);

  if (result == NULL || *result->problem != '\0')
    return result != NULL && result->usage.is_late ? -1 : 0;
  rt_analyse (log, NULL, recording, &quiet);

  RtSummary summary = rt_recording_summarize (recording);

  return (double) (summary.n_calls + summary.beyond.n_calls);
}

/* A problem's last input of a size is its hardest. Of a generator's, a few are tried. */
static char *
find_hardest (const RtProgram *program, const RtInputs *inputs, RtGrowthPoint *point,
              const RtWork *work, GError **error)
{
  int last = rt_inputs_count_seeds (inputs, point->size, SEEDS_TRIED);
  g_autofree char *hardest = NULL;

  for (int seed = inputs->generator != NULL ? 1 : last; seed <= last && point->n_calls >= 0;
       seed++) {
    g_autofree char *input = rt_inputs_make (inputs, point->size, seed, work, error);

    if (input == NULL)
      return NULL;

    double n_calls =
        g_strcmp0 (input, hardest) != 0 ? count_calls (*program, input, work) : point->n_calls;

    if (hardest == NULL || n_calls < 0 || n_calls > point->n_calls) {
      rt_take_string (&hardest, g_steal_pointer (&input));
      point->n_calls = n_calls;
    }
  }
  return g_steal_pointer (&hardest);
}

static gboolean
add_point (RtGrowth *self, const RtProgram *program, const RtInputs *inputs, int size,
           const RtWork *work, GError **error)
{
  RtGrowthPoint point = { size };
  g_autofree char *input = find_hardest (program, inputs, &point, work, error);

  if (input != NULL && point.n_calls < 0)
    return rt_fail (error, RT_ERROR_LIMIT, _ ("At size %d its calls take too long to count."),
                    size);

  g_autoptr (RtVerdict) verdict = input != NULL ? rt_try_program (program, input, &(RtOracle){ 0 },
                                                                  (RtLimits){ 0 }, work, error)
                                                : NULL;
  g_autofree char *excerpt = input != NULL ? rt_input_excerpt (input) : NULL;

  if (verdict == NULL)
    return FALSE;
  if (verdict->type != RT_VERDICT_UNCHECKED)
    return rt_fail (
        error, verdict->usage.is_late || !verdict->has_started ? RT_ERROR_LIMIT : RT_ERROR_INVALID,
        _ ("At size %d, on the input “%s”: %s"), size, excerpt, verdict->sentence);
  if (point.n_calls == 0)
    return rt_fail (error, RT_ERROR_INVALID, _ ("At size %d no recursive call was recorded."),
                    size);
  point.seconds = verdict->usage.seconds;
  g_array_append_val (self->points, point);
  rt_take_string (&self->last_input, g_steal_pointer (&excerpt));
  return TRUE;
}

static gboolean
has_enough (const GArray *points)
{
  return points->len >= FEWEST_POINTS && (find_search_seconds (points) > ENOUGH_SECONDS ||
                                          get_last (points)->n_calls > ENOUGH_CALLS);
}

static gboolean
can_skip (const GArray *points, int size, int largest)
{
  if (points->len < FEWEST_POINTS || size <= DENSE_SIZES || size == largest)
    return FALSE;
  return size < get_last (points)->size * 3 / 2 &&
         rt_growth_estimate (points, size + 1).n_calls < 4 * get_last (points)->n_calls;
}

static char *
describe_time (double seconds)
{
  return seconds < 60    ? rt_format_seconds (seconds < 1 ? seconds : round (seconds))
         : seconds < 1e9 ? rt_format_duration (seconds)
                         : g_strdup (_ ("more than a lifetime"));
}

static char *
describe (const RtGrowth *self, RtLimits limits)
{
  const RtGrowthPoint *target = &self->target, *last = get_last (self->points);
  gboolean is_measured = !self->is_estimate;
  g_autofree char *calls = is_measured ? rt_format_count ((RtCount) target->n_calls)
                                       : rt_format_roughly (target->n_calls);
  g_autofree char *time =
      is_measured ? rt_format_seconds (target->seconds) : describe_time (target->seconds);
  g_autofree char *limit = rt_format_seconds (limits.seconds);
  g_autofree char *figures =
      is_measured ? g_strdup_printf (_ ("Size %d was measured: %s calls and %s."), target->size,
                                     calls, time)
      : target->seconds == 0
          ? g_strdup_printf (_ ("An estimate from sizes up to %d: size %d would take about %s "
                                "calls. The runs were too short to estimate the time."),
                             last->size, target->size, calls)
          : g_strdup_printf (
                _ ("An estimate from sizes up to %d: size %d would take about %s calls and %s."),
                last->size, target->size, calls, time);
  g_autofree char *breach = self->is_slow ? g_strdup_printf (_ ("The limit is %s."), limit) : NULL;
  g_autofree char *size = rt_format_plain (last->size);
  g_autofree char *doubt =
      g_str_equal (size, self->last_input)
          ? NULL
          : g_strdup_printf (_ ("The last input was “%s”, and others of its size may take longer."),
                             self->last_input);

  return breach != NULL ? g_strjoin (" ", figures, breach, doubt, NULL)
                        : g_strjoin (" ", figures, doubt, NULL);
}

/* Leaves why it ended early in `failure`. */
static void
measure (RtGrowth *self, const RtProgram *program, const RtInputs *inputs, const GArray *sizes,
         const RtWork *work, GError **failure)
{
  for (guint i = 0; i < sizes->len && !has_enough (self->points); i++) {
    int size = g_array_index (sizes, int, i);

    if (can_skip (self->points, size, g_array_index (sizes, int, sizes->len - 1)))
      continue;
    g_clear_error (failure);
    rt_work_report (work, -1);
    if (add_point (self, program, inputs, size, work, failure))
      continue;
    if (self->points->len == 0 && i >= MOST_FAILURES)
      g_prefix_error (
          failure, "%s ",
          _ ("No size runs. An input with more in it than its size needs a generator."));
    if (self->points->len > 0 || i >= MOST_FAILURES || (*failure)->domain != RT_ERROR ||
        (*failure)->code == RT_ERROR_LIMIT)
      break;
  }
}

RtGrowth *
rt_growth_measure (const RtProgram *program, const RtInputs *inputs, int largest, int target,
                   RtLimits limits, const RtWork *work, GError **error)
{
  g_autoptr (GArray) sizes = rt_inputs_list_sizes (inputs, MIN (largest, target), error);
  g_autoptr (RtGrowth) self = g_new0 (RtGrowth, 1);
  g_autoptr (GError) failure = NULL;
  RtProgram hurried = *program;
  GArray *points = self->points = g_array_new (FALSE, FALSE, sizeof (RtGrowthPoint));

  if (sizes == NULL)
    return NULL;
  hurried.patience = RT_SURE_SECONDS;
  measure (self, &hurried, inputs, sizes, work, &failure);
  if (!rt_work_check (work, error))
    return NULL;
  /* A program that breaks at a size has no figure to estimate. One that is late there has. */
  if (points->len < FEWEST_POINTS || (failure != NULL && failure->code != RT_ERROR_LIMIT)) {
    rt_fail (error, RT_ERROR_INVALID,
             points->len >= FEWEST_POINTS
                 ? _ ("Smaller sizes ran, so lower the size if the problem does not go so far. %s")
                 : "%s",
             failure != NULL ? failure->message : _ ("An estimate needs at least three sizes"));
    return NULL;
  }
  self->is_estimate = get_last (points)->size != target;
  self->target = self->is_estimate ? rt_growth_estimate (points, target) : *get_last (points);
  self->is_slow = limits.seconds > 0 && self->target.seconds > limits.seconds;
  self->sentence = describe (self, limits);
  return g_steal_pointer (&self);
}
