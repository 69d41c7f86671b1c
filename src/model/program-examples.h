/* The example programs, whose code is in resources/examples. */
#pragma once

#include <glib.h>

typedef struct {
  const char *name;
  const char *title, *comment; /* marked with N_() */
} RtProgramExample;

/* Ends with an entry of zeros. The first is the template. */
extern const RtProgramExample rt_program_examples[];

/* The source under its translated comment, or NULL if there is no such example. */
char *rt_program_example_read (const char *name);
