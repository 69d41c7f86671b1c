/* Runs a program document plainly: on its cases, in a hunt, and on growing sizes. */
#include "base/objects.h"
#include "judge/hunt.h"
#include "model/program-document-private.h"

#include <glib/gi18n.h>

#define USUAL_ASKED_SIZE 14

typedef struct {
  RtProgramCopy *copy;
  int largest, n_tries; /* the first is also the size to estimate */

  GPtrArray *verdicts;
  RtHuntResult *found;
  RtGrowth *growth;
} Check;

static void
free_check (gpointer data)
{
  Check *self = data;

  rt_program_copy_unref (self->copy);
  g_ptr_array_unref (self->verdicts);
  g_clear_pointer (&self->found, rt_hunt_result_free);
  g_clear_pointer (&self->growth, rt_growth_free);
  g_free (self);
}

static void
start (RtProgramDocument *self, Check check, RtJobFunc func, GCallback on_finished,
       const char *title)
{
  check.copy = rt_program_copy_new (self);
  check.verdicts = g_ptr_array_new_with_free_func ((GDestroyNotify) rt_verdict_free);
  rt_program_document_start (
      self, rt_job_start (func, g_memdup2 (&check, sizeof check), free_check, on_finished, self),
      title);
}

static const RtProgram *
get_helper (const RtProgramCopy *copy, RtHelperRole role)
{
  return copy->helpers[role].source != NULL ? &copy->helpers[role] : NULL;
}

/* An input that is not the problem's is still run. */
static RtVerdict *
try_case (const RtProgramCopy *copy, const RtCase *one, const RtWork *work, GError **error)
{
  RtOracle oracle = rt_program_copy_get_oracle (copy, one->expected);
  g_autoptr (GError) refusal = NULL;
  g_autofree char *answer =
      rt_oracle_is_set (&oracle) ? rt_oracle_answer (&oracle, one->input, work, &refusal) : NULL;
  RtVerdict *verdict =
      rt_try_program (&copy->program, one->input, answer != NULL ? &oracle : &(RtOracle){ 0 },
                      copy->suite->limits, work, error);

  if (verdict != NULL && verdict->type == RT_VERDICT_UNCHECKED)
    rt_take_string (&verdict->sentence,
                    g_strjoin (" ", _ ("It has no expected output, so its answer is not checked."),
                               refusal != NULL ? refusal->message : NULL, NULL));
  return verdict;
}

/* One at a time, so that each is timed alone. */
static gboolean
run_cases (gpointer data, const RtWork *work, GError **error)
{
  Check *self = data;
  const RtSuite *suite = self->copy->suite;

  for (guint i = 0; i < suite->cases->len; i++) {
    const RtCase *one = &g_array_index (suite->cases, RtCase, i);

    g_autoptr (RtVerdict) verdict = try_case (self->copy, one, work, error);

    if (verdict == NULL)
      return FALSE;
    if (!verdict->has_started && i == 0)
      return rt_fail (error, RT_ERROR_INVALID, "%s", verdict->sentence);
    g_ptr_array_add (self->verdicts, g_steal_pointer (&verdict));
    rt_work_report (work, (i + 1.0) / suite->cases->len);
  }
  return TRUE;
}

static char *
summarize (const GPtrArray *verdicts, RtReport *report)
{
  guint counts[RT_VERDICT_LARGE + 1] = { 0 }, n_cases = verdicts->len;

  for (guint i = 0; i < n_cases; i++)
    counts[((const RtVerdict *) verdicts->pdata[i])->type]++;

  guint n_unchecked = counts[RT_VERDICT_UNCHECKED],
        n_failed = n_cases - counts[RT_VERDICT_RIGHT] - n_unchecked;

  report->is_good = n_failed == 0;
  report->is_unsure = n_unchecked > 0;
  if (n_cases == 1 && n_unchecked == 0)
    return g_strdup (n_failed > 0 ? _ ("The case fails.")
                                  : _ ("The case is right, within the limits."));
  if (n_failed > 0)
    return g_strdup_printf (
        ngettext ("%u of the %u cases fails.", "%u of the %u cases fail.", n_failed), n_failed,
        n_cases);
  if (n_unchecked > 0)
    return g_strdup_printf (ngettext ("No case fails, but %u has no expected output.",
                                      "No case fails, but %u have no expected output.",
                                      n_unchecked),
                            n_unchecked);
  return g_strdup_printf (ngettext ("%u case is right, within the limits.",
                                    "All %u cases are right, within the limits.", n_cases),
                          n_cases);
}

static void
on_cases_run (RtProgramDocument *self, RtJob *job)
{
  g_set_object (&self->tester, job);
  if (rt_job_get_error (job) == NULL)
    rt_take_string (&self->report.sentence,
                    summarize (((Check *) rt_job_get_data (job))->verdicts, &self->report));
  rt_program_document_report_error (self, job);
  rt_program_document_emit_reported (self);
}

void
rt_program_document_run_cases (RtProgramDocument *self)
{
  g_return_if_fail (RT_IS_PROGRAM_DOCUMENT (self) && self->suite->cases->len > 0);

  g_clear_object (&self->tester);
  start (self, (Check){ 0 }, run_cases, G_CALLBACK (on_cases_run), _ ("Running the cases"));
}

const RtVerdict *
rt_program_document_get_verdict (RtProgramDocument *self, guint index)
{
  const Check *check = self->tester != NULL ? rt_job_get_data (self->tester) : NULL;
  const RtCase *wanted = &g_array_index (self->suite->cases, RtCase, index);

  /* Cases may have been taken out since, and so have moved up. */
  for (guint i = index; check != NULL && i < check->verdicts->len; i++)
    if (rt_case_equal (&g_array_index (check->copy->suite->cases, RtCase, i), wanted))
      return check->verdicts->pdata[i];
  return NULL;
}

static gboolean
is_stale (RtProgramDocument *self, RtJob *job)
{
  const RtProgramCopy *copy = ((Check *) rt_job_get_data (job))->copy;

  return copy->program.source != self->source ||
         copy->program.toolchain != rt_program_document_get_toolchain (self) ||
         copy->suite->judge != self->suite->judge ||
         copy->suite->any_order != self->suite->any_order ||
         copy->suite->limits.seconds != self->suite->limits.seconds ||
         copy->suite->limits.megabytes != self->suite->limits.megabytes;
}

gboolean
rt_program_document_are_verdicts_stale (RtProgramDocument *self)
{
  return self->tester != NULL && ((Check *) rt_job_get_data (self->tester))->verdicts->len > 0 &&
         is_stale (self, self->tester);
}

static gboolean
hunt (gpointer data, const RtWork *work, GError **error)
{
  Check *self = data;
  const RtProgramCopy *copy = self->copy;
  RtHunt plan = {
    .program = &copy->program,
    .oracle = rt_program_copy_get_oracle (copy, NULL),
    .inputs = { get_helper (copy, RT_HELPER_GENERATOR), copy->suite->judge },
    .limits = copy->suite->limits,
    .largest = get_helper (copy, RT_HELPER_GENERATOR) != NULL ? self->largest : G_MAXINT,
    .n_tries = self->n_tries,
  };

  plan.oracle.reference = get_helper (copy, RT_HELPER_REFERENCE);
  return (self->found = rt_hunt (&plan, work, error)) != NULL;
}

static void
keep_as_case (RtProgramDocument *self, const RtHuntResult *found)
{
  /* An empty text leaves the answer to the problem. */
  RtCase one = { found->input, found->expected == NULL    ? ""
                               : *found->expected != '\0' ? found->expected
                                                          : "\n" };
  RtSuite *suite = rt_suite_copy (self->suite);
  int place = rt_suite_find_case (suite, one.input);
  g_autoptr (RtDifference) difference =
      place >= 0 && found->expected != NULL
          ? rt_difference_find (g_array_index (suite->cases, RtCase, place).expected, one.expected,
                                suite->any_order, TRUE)
          : NULL;

  if (place < 0 || difference != NULL)
    rt_suite_add_case (suite, one.input, one.expected);
  rt_program_document_take_suite (self, suite);
}

static void
report_hunt (RtProgramDocument *self, const RtHuntResult *found)
{
  g_autofree char *excerpt = found->input != NULL ? rt_input_excerpt (found->input) : NULL;

  if (found->input != NULL &&
      (found->expected == NULL || strlen (found->expected) <= RT_JUDGE_MAX_INPUT))
    keep_as_case (self, found);
  rt_take_string (&self->output,
                  found->input != NULL
                      ? g_strdup_printf (_ ("The smallest input that it fails on:\n%s\n%s"),
                                         found->input, found->sentence)
                      : g_strdup (found->sentence));
  rt_take_string (&self->report.sentence,
                  found->input != NULL
                      ? g_strdup_printf (_ ("It first fails on “%s”. %s"), excerpt, found->sentence)
                      : g_strdup (found->sentence));
  self->report.is_good = found->input == NULL;
  self->report.is_unsure = found->type == RT_VERDICT_UNCHECKED;
  self->report.failing_input = g_strdup (found->input);
}

static void
on_hunted (RtProgramDocument *self, RtJob *job)
{
  const RtHuntResult *found = ((Check *) rt_job_get_data (job))->found;

  if (found != NULL)
    report_hunt (self, found);
  rt_program_document_report_error (self, job);
  rt_program_document_emit_reported (self);
}

gboolean
rt_program_document_can_hunt (RtProgramDocument *self)
{
  return self->suite->judge != NULL ||
         (rt_helper_is_written (&self->suite->helpers[RT_HELPER_REFERENCE]) &&
          rt_helper_is_written (&self->suite->helpers[RT_HELPER_GENERATOR]));
}

void
rt_program_document_hunt (RtProgramDocument *self, int largest, int n_tries)
{
  g_return_if_fail (RT_IS_PROGRAM_DOCUMENT (self) && rt_program_document_can_hunt (self));

  start (self, (Check){ .largest = largest, .n_tries = n_tries }, hunt, G_CALLBACK (on_hunted),
         _ ("Trying ever larger inputs"));
}

int
rt_program_document_get_asked_size (RtProgramDocument *self)
{
  if (self->suite->asked_size > 0 || self->suite->judge == NULL)
    return self->suite->asked_size > 0 ? self->suite->asked_size : USUAL_ASKED_SIZE;

  g_autoptr (GArray) sizes =
      rt_inputs_list_sizes (&(RtInputs){ .judge = self->suite->judge }, G_MAXINT, NULL);

  return g_array_index (sizes, int, sizes->len - 1);
}

static gboolean
measure_growth (gpointer data, const RtWork *work, GError **error)
{
  Check *self = data;
  const RtProgramCopy *copy = self->copy;
  RtInputs inputs = { get_helper (copy, RT_HELPER_GENERATOR), copy->suite->judge,
                      copy->program.input };

  self->growth = rt_growth_measure (&copy->program, &inputs, self->largest, self->largest,
                                    copy->suite->limits, work, error);
  return self->growth != NULL;
}

static void
on_measured (RtProgramDocument *self, RtJob *job)
{
  g_set_object (&self->measurer, job);
  rt_program_document_report_error (self, job);
  rt_program_document_emit_reported (self);
}

void
rt_program_document_measure_growth (RtProgramDocument *self)
{
  g_return_if_fail (RT_IS_PROGRAM_DOCUMENT (self));

  g_clear_object (&self->measurer);
  start (self, (Check){ .largest = rt_program_document_get_asked_size (self) }, measure_growth,
         G_CALLBACK (on_measured), _ ("Measuring growing sizes"));
}

const RtGrowth *
rt_program_document_get_growth (RtProgramDocument *self)
{
  return self->measurer != NULL ? ((Check *) rt_job_get_data (self->measurer))->growth : NULL;
}

gboolean
rt_program_document_is_growth_stale (RtProgramDocument *self)
{
  return self->measurer != NULL && is_stale (self, self->measurer);
}
