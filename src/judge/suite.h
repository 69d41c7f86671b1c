/* A program's own tests: its cases, its problem, its limits, and the two programs of its hunt. They
 * are saved beside it, in a file of their own (docs/formats.md). */
#pragma once

#include "judge/verdict.h"

#define RT_SUITE_EXTENSION ".tests"
#define RT_MAX_SUITE_SIZE 16000000
#define RT_DEFAULT_LIMITS ((RtLimits){ 2, 256 })
#define RT_MAX_LIMITS ((RtLimits){ 60, RT_MEMORY_LIMIT_MB })

typedef struct {
  char *input, *expected;
} RtCase;

static inline gboolean
rt_case_equal (const RtCase *self, const RtCase *other)
{
  return g_str_equal (self->input, other->input) && g_str_equal (self->expected, other->expected);
}

typedef enum {
  RT_HELPER_REFERENCE,
  RT_HELPER_GENERATOR,
  RT_N_HELPERS,
} RtHelperRole;

typedef struct {
  const RtToolchain *toolchain;
  char *source; /* "" for none */
} RtHelper;

static inline gboolean
rt_helper_is_written (const RtHelper *self)
{
  return self->source[strspn (self->source, " \t\r\n")] != '\0';
}

typedef struct {
  GArray *cases;
  const RtJudge *judge; /* the built-in problem that it answers, or NULL */
  gboolean any_order;
  RtLimits limits;
  int asked_size; /* the largest that the problem asks for, or 0 if that has not been said */
  RtHelper helpers[RT_N_HELPERS];
} RtSuite;

RtSuite *rt_suite_new (void);
RtSuite *rt_suite_copy (const RtSuite *self);
void rt_suite_free (RtSuite *self);

void rt_suite_add_case (RtSuite *self, const char *input, const char *expected);

gboolean rt_suite_has_case (const RtSuite *self, const RtCase *wanted);

/* The last case that has this input, but for space at its ends; or -1. */
int rt_suite_find_case (const RtSuite *self, const char *input);

/* Returns "" for a suite that is as a new one. */
char *rt_suite_format (const RtSuite *self);
RtSuite *rt_suite_parse (const char *text, GError **error);

/* The file beside a program's. One that is not there reads as a new suite. */
RtSuite *rt_suite_read_beside (GFile *program, GCancellable *cancellable, GError **error);
gboolean rt_suite_write_beside (const RtSuite *self, GFile *program, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtSuite, rt_suite_free)
