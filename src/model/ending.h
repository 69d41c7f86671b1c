/* What a search that has ended has shown: its solutions, what pruning saved, its costliest wrong
 * guess, and what another strategy needs. Workers find each in turn. Emits "changed". */
#pragma once

#include "search/run.h"

#include <glib-object.h>

#define RT_SOLUTIONS_PER_PAGE 12

typedef enum {
  RT_INSIGHT_SAVING,
  RT_INSIGHT_MISTAKE,
  RT_INSIGHT_RIVAL,
  RT_N_INSIGHTS,
} RtInsightType;

typedef struct {
  char *sentence;  /* NULL if it does not apply, or is not known yet */
  guint64 step;    /* that makes the wrong guess, or 0 */
  RtMethod method; /* of the rival */
} RtInsight;

/* "92 solutions in 17,868 steps". */
char *rt_describe_end (const RtRun *run, const RtPosition *end);

#define RT_TYPE_ENDING (rt_ending_get_type ())
G_DECLARE_FINAL_TYPE (RtEnding, rt_ending, RT, ENDING, GObject)

/* `end` is the run's last position, up to which it must be indexed. */
RtEnding *rt_ending_new (RtRun *run, const RtPosition *end);

RtRun *rt_ending_get_run (RtEnding *self);
char *rt_ending_dup_headline (RtEnding *self);
const RtInsight *rt_ending_get_insight (RtEnding *self, RtInsightType type);
gboolean rt_ending_is_complete (RtEnding *self);

/* Whether there is more to say than the headline, or soon will be. */
gboolean rt_ending_has_insights (RtEnding *self);

guint64 rt_ending_count_solutions (RtEnding *self);

/* The frames of a page of solutions, and the number of the first of them, from 0. */
GPtrArray *rt_ending_get_page (RtEnding *self, guint64 *first);
void rt_ending_turn_to (RtEnding *self, guint64 first);
