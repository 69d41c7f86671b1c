/* A set of up to 64 choices in one word: bit k stands for choice k. */
#pragma once

#include <glib.h>

#define RT_MAX_CHOICES 64
#define RT_NO_CHOICE (-1)
#define RT_ALL_CHOICES G_MAXUINT64

typedef guint64 RtChoices;

static inline RtChoices
rt_choice (int choice)
{
  return (RtChoices) 1 << choice;
}

/* The choices from 0 to n - 1. */
static inline RtChoices
rt_choices_below (int n)
{
  return n >= RT_MAX_CHOICES ? RT_ALL_CHOICES : rt_choice (n) - 1;
}

static inline gboolean
rt_choices_has (RtChoices set, int choice)
{
  return (set & rt_choice (choice)) != 0;
}

static inline gboolean
rt_choices_is_single (RtChoices set)
{
  return set != 0 && (set & (set - 1)) == 0;
}

/* The set must not be empty. */
static inline int
rt_choices_first (RtChoices set)
{
  return __builtin_ctzll (set);
}

/* The set must not be empty. */
static inline int
rt_choices_last (RtChoices set)
{
  return RT_MAX_CHOICES - 1 - __builtin_clzll (set);
}

/* Takes the lowest choice out of a set that is not empty. */
static inline int
rt_choices_pop (RtChoices *set)
{
  int choice = rt_choices_first (*set);

  *set &= *set - 1;
  return choice;
}

/* Spelt out because baseline x86-64 has no instruction for it, and the builtin is a call there. */
static inline int
rt_choices_count (RtChoices set)
{
  set -= (set >> 1) & 0x5555555555555555;
  set = (set & 0x3333333333333333) + ((set >> 2) & 0x3333333333333333);
  set = (set + (set >> 4)) & 0x0f0f0f0f0f0f0f0f;
  return (int) ((set * 0x0101010101010101) >> 56);
}

/* One at random, from a set that is not empty. */
static inline int
rt_choices_pick (RtChoices set, GRand *random)
{
  for (int skip = g_rand_int_range (random, 0, rt_choices_count (set)); skip > 0; skip--)
    rt_choices_pop (&set);
  return rt_choices_first (set);
}
