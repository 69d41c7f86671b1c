/* The primer's lessons. Each has a small search, and a question about what that does next, whose
 * answer is read from the search itself. */
#pragma once

#include "model/document.h"

#define RT_N_LESSONS 5

typedef enum {
  RT_ANSWER_BY_NODE,   /* of the tree */
  RT_ANSWER_BY_SQUARE, /* of a board with a row for each variable */
  RT_ANSWER_BY_YES_OR_NO,
  RT_ANSWER_BY_CHOICE,
} RtAnswerForm;

/* The texts are marked with N_(). */
typedef struct {
  const char *title, *text;

  const char *figure; /* a spec */
  RtMethod method;
  guint64 first_step;

  guint events; /* a bit for each RtEventType that is asked about */
  RtAnswerForm form;
  const char *question; /* takes a row and a column for yes or no, or else a variable's name */
  const char *tip;      /* after a wrong answer */

  const char *example_title, *example;
  RtPlan plan;
} RtLesson;

extern const RtLesson rt_lessons[RT_N_LESSONS];

RtRun *rt_lesson_new_run (const RtLesson *self);
RtDocument *rt_lesson_new_example (const RtLesson *self);

/* The step that is asked about once `step` is on show, or NULL if none is left. */
RtFrame *rt_lesson_find_subject (const RtLesson *self, RtRun *run, guint64 step);
char *rt_lesson_ask (const RtLesson *self, const RtRun *run, const RtFrame *subject);

/* The right answer as a number: a cell, 1 for yes, or a choice. */
int rt_lesson_get_answer (const RtLesson *self, const RtFrame *subject);

gboolean rt_lesson_is_subject (const RtFrame *subject, const RtTree *tree, int node);
