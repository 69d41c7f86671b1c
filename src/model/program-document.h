/* A person's program, with its input, its tests, the judge's problem to check it against, and its
 * latest runs.
 *
 * The source is bytes, as its file has them. Its editor decodes them, and keeps the undo history.
 * Nothing runs until one of the functions of program-running.c or program-checking.c is called.
 *
 * Emits "reported" when the report or any other result changes, "recorded" when a run has something
 * to watch, which may be long before it ends, and "blamed" when the report's step is to be shown.
 */
#pragma once

#include "judge/growth.h"
#include "judge/suite.h"
#include "model/recording-document.h"

#define RT_PROGRAM_KIND "program"

/* How the latest run or check went. */
typedef struct {
  char *sentence;              /* or NULL if there is nothing to say */
  gboolean is_good, is_unsure; /* the second has found no fault, but has not checked all */
  int line;                    /* at fault, from 1; or 0 */
  guint64 step;                /* to go to, or 0 */
  char *failing_input;         /* that a hunt found, or NULL */

  gboolean is_stale;  /* the source has changed since it began */
  char *caveat;       /* or NULL */
  gboolean is_of_run; /* that has ended, and whose findings go with it */
  RtVerdict *verdict; /* on its output, or NULL */
  RtVerdict *timing;  /* of a plain run on the same input, or NULL */
  gboolean is_timing, is_stopped;
} RtReport;

typedef struct {
  int number; /* from 1 */
  RtRecordingDocument *recording;
  char *input;
  gboolean is_right;
} RtProgramRun;

#define RT_TYPE_PROGRAM_DOCUMENT (rt_program_document_get_type ())
G_DECLARE_FINAL_TYPE (RtProgramDocument, rt_program_document, RT, PROGRAM_DOCUMENT, RtDocument)

RtDocument *rt_program_document_new (GBytes *source);

/* NULL if there is no such example. */
RtDocument *rt_program_document_new_example (const char *name, const RtToolchain *toolchain);

/* The one that was set; or else that of its file's extension, or of its text. */
const RtToolchain *rt_program_document_get_toolchain (RtProgramDocument *self);
void rt_program_document_set_toolchain (RtProgramDocument *self, const RtToolchain *toolchain);

/* For after a paste: takes the language that the text now speaks for. */
void rt_program_document_follow_text (RtProgramDocument *self);

GBytes *rt_program_document_get_source (RtProgramDocument *self);
void rt_program_document_set_source (RtProgramDocument *self, GBytes *source);
const char *rt_program_document_get_input (RtProgramDocument *self);
void rt_program_document_set_input (RtProgramDocument *self, const char *input);

/* NULL for none. A sample input follows its problem, but the person's own input stays. */
const RtJudge *rt_program_document_get_judge (RtProgramDocument *self);
void rt_program_document_set_judge (RtProgramDocument *self, const RtJudge *judge);

/* Whether any of its source was written here, and so may be nowhere else if its file is replaced.
 */
gboolean rt_program_document_was_typed (RtProgramDocument *self);

/* Its tests: program-tests.c. Save writes them beside the file, and until then the draft has them.
 */

const RtSuite *rt_program_document_get_suite (RtProgramDocument *self);
void rt_program_document_take_suite (RtProgramDocument *self, RtSuite *suite);
void rt_program_document_take_saved_suite (RtProgramDocument *self, RtSuite *suite);
gboolean rt_program_document_has_unsaved_suite (RtProgramDocument *self);

/* Replaces the input. One that the person typed becomes a case. */
void rt_program_document_swap_input (RtProgramDocument *self, const char *input);

/* Running: program-running.c. A program with a file runs in that file's folder. */

/* Records it, and then times it with nothing recorded. The second goes on to the step to blame.
 * Its expected output may be NULL, for that of the case with this input. */
void rt_program_document_run (RtProgramDocument *self);
void rt_program_document_run_to_fault (RtProgramDocument *self, const char *input,
                                       const char *expected);
void rt_program_document_stop (RtProgramDocument *self);

/* Of the latest run or check; the first two may be NULL. */
RtJob *rt_program_document_get_job (RtProgramDocument *self);
RtRecordingDocument *rt_program_document_get_recording (RtProgramDocument *self);
const RtReport *rt_program_document_get_report (RtProgramDocument *self);
void rt_program_document_clear_report (RtProgramDocument *self);

/* Of the latest run, if that has ended and the source is still the same; or NULL. */
const RtRunDiagnosis *rt_program_document_get_diagnosis (RtProgramDocument *self);

/* Of RtProgramRun: the last few, with the latest at the end. The next program takes them over. */
const GArray *rt_program_document_get_runs (RtProgramDocument *self);

/* Checking: program-checking.c. */

void rt_program_document_run_cases (RtProgramDocument *self);

/* NULL unless the case has been run as it stands. It is stale once the program has changed. */
const RtVerdict *rt_program_document_get_verdict (RtProgramDocument *self, guint index);
gboolean rt_program_document_are_verdicts_stale (RtProgramDocument *self);

/* It needs a sure program and a generator, or a problem in their place. What it finds with a sure
 * program becomes a case. */
gboolean rt_program_document_can_hunt (RtProgramDocument *self);
void rt_program_document_hunt (RtProgramDocument *self, int largest, int n_tries);

/* The size that the suite names, or else the problem's largest, or else a guess to start from. */
int rt_program_document_get_asked_size (RtProgramDocument *self);
void rt_program_document_measure_growth (RtProgramDocument *self);
const RtGrowth *rt_program_document_get_growth (RtProgramDocument *self); /* or NULL */
gboolean rt_program_document_is_growth_stale (RtProgramDocument *self);
