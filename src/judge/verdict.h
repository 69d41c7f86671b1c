/* Holds a program's output against a judge's problem. */
#pragma once

#include "judge/judge.h"
#include "languages/runner.h"

typedef struct {
  guint64 wrong_line; /* from 1, or 0 if the output is right */
  char *sentence;
  char *input; /* that the program fails on, from rt_hunt_failure(); or NULL */
} RtVerdict;

void rt_verdict_free (RtVerdict *self);

/* Space at the ends of lines and of the output does not count. Fails if the input is not the
 * problem's. */
RtVerdict *rt_judge_output (const RtJudge *judge, const char *input, const char *output,
                            const RtWork *work, GError **error);

/* Runs the program on ever larger inputs, up to the first that it gets wrong. */
RtVerdict *rt_hunt_failure (const RtJudge *judge, const RtProgram *program, const RtWork *work,
                            GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtVerdict, rt_verdict_free)
