#include "puzzles/explanation.h"

#include <glib/gi18n.h>

static void
free_offer (gpointer data)
{
  RtOffer *offer = data;

  g_free (offer->label);
  rt_puzzle_free (offer->puzzle);
  g_bytes_unref (offer->figure);
  g_free (offer);
}

static void
free_remark (gpointer data)
{
  RtRemark *remark = data;

  g_free (remark->title);
  g_free (remark->sentence);
  g_bytes_unref (remark->figure);
  g_ptr_array_unref (remark->offers);
  g_free (remark->proof);
  g_bytes_unref (remark->proof_figure);
  g_free (remark);
}

static RtExplanation *
new_explanation (void)
{
  RtExplanation *self = g_new0 (RtExplanation, 1);

  self->remarks = g_ptr_array_new_with_free_func (free_remark);
  return self;
}

void
rt_explanation_free (RtExplanation *self)
{
  g_free (self->verdict);
  g_ptr_array_unref (self->remarks);
  g_free (self);
}

RtRemark *
rt_explanation_add (RtExplanation *self, char *title, char *sentence, GBytes *figure)
{
  RtRemark *remark = g_new (RtRemark, 1);

  *remark = (RtRemark){ .title = title,
                        .sentence = sentence,
                        .figure = figure,
                        .offers = g_ptr_array_new_with_free_func (free_offer) };
  g_ptr_array_add (self->remarks, remark);
  return remark;
}

void
rt_remark_offer (RtRemark *self, char *label, RtPuzzle *puzzle, GBytes *figure)
{
  RtOffer offer = { .label = label, .puzzle = puzzle, .figure = figure };

  g_ptr_array_add (self->offers, g_memdup2 (&offer, sizeof offer));
}

RtExplanation *
rt_puzzle_explain (const RtPuzzle *self, guint limit, const RtWork *work, GError **error)
{
  if (self->kind->explainer == NULL) {
    rt_fail (error, RT_ERROR_INVALID, _ ("There are no explanations for %s"),
             _ (self->kind->title));
    return NULL;
  }

  g_autoptr (RtExplanation) explanation = new_explanation ();

  self->kind->explainer->explain (self, limit, explanation, work);
  return rt_work_check (work, error) ? g_steal_pointer (&explanation) : NULL;
}
