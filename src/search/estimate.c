#include "search/estimate.h"

static void
probe (const RtProblem *problem, gpointer state, GRand *random, RtEstimate *sum)
{
  double weight = 1;
  RtBranch branch;

  problem->init (problem, state);
  for (;;) {
    sum->nodes += weight;
    sum->steps += weight * rt_problem_deduce (problem, state, RT_ALL_DEDUCTIONS, &branch);
    if (branch.kind == RT_NODE_SOLVED)
      sum->steps += weight;
    if (branch.kind != RT_NODE_OPEN)
      return;

    /* Each candidate is tried, and each legal one is taken back too. */
    sum->steps += weight * (rt_choices_count (branch.candidates) + rt_choices_count (branch.legal));
    if (branch.legal == 0)
      return;

    weight *= rt_choices_count (branch.legal);
    problem->apply (problem, state, branch.variable, rt_choices_pick (branch.legal, random));
  }
}

RtEstimate
rt_estimate (const RtProblem *problem, int n_probes)
{

  g_autoptr (GRand) random = g_rand_new_with_seed (1975);
  g_autofree gpointer state = rt_problem_new_state (problem);
  RtEstimate sum = { 0 };

  for (int i = 0; i < n_probes; i++)
    probe (problem, state, random, &sum);
  return (RtEstimate){ sum.nodes / n_probes, sum.steps / n_probes };
}
