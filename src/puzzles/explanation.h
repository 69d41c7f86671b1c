/* A puzzle explained in words and pictures: how a person would solve it, or why nobody can. */
#pragma once

#include "puzzles/puzzle.h"

#define RT_LEADING_OFFERS 3 /* that a remark's own figure points out */

/* A change that the person may accept. */
typedef struct {
  char *label;
  RtPuzzle *puzzle;
  GBytes *figure; /* that points the change out */
} RtOffer;

typedef struct {
  char *title, *sentence;
  GBytes *figure;    /* for a scene; only the puzzle's kind can read it */
  GPtrArray *offers; /* the likeliest first */

  /* The whole argument, where the sentence gives only its upshot; or NULL. */
  char *proof;
  GBytes *proof_figure;
} RtRemark;

typedef struct {
  char *verdict; /* "Hard · 58 steps" */
  gboolean is_solvable;
  gboolean is_stepwise; /* whether the remarks are the steps of a solution */
  GPtrArray *remarks;   /* at least one */
} RtExplanation;

/* The optional part of a kind that can be explained. */
struct RtExplainer {
  void (*explain) (const RtPuzzle *puzzle, guint limit, RtExplanation *explanation,
                   const RtWork *work);

  /* The difficulty of a puzzle with one solution, as a translated word. */
  const char *(*rate) (const RtPuzzle *puzzle);
};

void rt_explanation_free (RtExplanation *self);

/* Each takes all that it is given. */
RtRemark *rt_explanation_add (RtExplanation *self, char *title, char *sentence, GBytes *figure);
void rt_remark_offer (RtRemark *self, char *label, RtPuzzle *puzzle, GBytes *figure);

/* Ends after `limit` remarks. Fails for a kind that has no explanations, or if it is cancelled. */
RtExplanation *rt_puzzle_explain (const RtPuzzle *self, guint limit, const RtWork *work,
                                  GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtExplanation, rt_explanation_free)
