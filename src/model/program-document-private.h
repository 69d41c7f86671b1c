/* program-document.c keeps the texts and program-tests.c the tests. program-running.c records the
 * program, and program-checking.c runs it plainly. */
#pragma once

#include "model/program-document.h"

/* All that a job needs of the document, as it was when the job began. */
typedef struct {
  RtProgram program, helpers[RT_N_HELPERS]; /* a helper that is not written has no source */
  RtSuite *suite;
  char *expected; /* for its input, or NULL */
} RtProgramCopy;

struct _RtProgramDocument {
  RtDocument parent_instance;

  GBytes *source;
  const RtToolchain *chosen, *guessed; /* the first may be NULL */
  char *input;
  gboolean was_typed;
  gboolean has_passed_on_input; /* to the document that replaced it, whose draft now keeps that */

  RtSuite *suite;
  char *suite_text, *saved_suite_text;

  RtJob *job, *timer;
  GArray *runs;
  GBytes *recorded_source;
  gboolean is_announced; /* whether "recorded" was emitted for the latest run */
  gboolean has_timed, goes_to_fault;
  char *output;
  RtReport report;

  RtJob *tester, *measurer; /* the latest that have ended, which hold the verdicts and the growth */
};

/* Announces the properties that tell of the run, and emits "reported". */
void rt_program_document_emit_reported (RtProgramDocument *self);

/* program-tests.c */
RtDocumentWriter rt_program_document_new_writer (RtDocument *document);
void rt_program_document_take_over_suite (RtDocument *document, RtDocument *earlier);
void rt_program_document_write_suite (RtProgramDocument *self, RtDraft *draft);
gboolean rt_program_document_read_suite (RtProgramDocument *self, const RtDraft *draft,
                                         GError **error);

/* program-copy.c */
RtProgramCopy *rt_program_copy_new (RtProgramDocument *document);
RtProgramCopy *rt_program_copy_ref (RtProgramCopy *self);
void rt_program_copy_unref (RtProgramCopy *self);

/* The case's expected output; or if that is NULL or empty, the problem's. */
RtOracle rt_program_copy_get_oracle (const RtProgramCopy *self, const char *expected);

/* program-running.c. The job replaces the last one, and its report. */
GArray *rt_program_runs_new (void);
void rt_program_document_start (RtProgramDocument *self, RtJob *job, const char *title);

/* Has the report say the job's error, unless it has none or was cancelled. */
void rt_program_document_report_error (RtProgramDocument *self, RtJob *job);
