/* What Retrace needs to know of a language, to record a program that is written in it. */
#pragma once

#include "base/error.h"

#include <signal.h>

#define RT_MAX_SOURCE_SIZE (1 << 20)

/* The descriptors that a program starts with, beside the usual three. */
enum {
  RT_FD_FACTS = 3, /* it writes packets here: four bytes of length, little-endian, and the body */
  RT_FD_BRIEF,     /* what its toolchain wants it to have */
  RT_FD_ROOM,      /* reaches its end when the log is full, and the program should only count */
};

/* Asks a program that has been silent for a while to send the facts that it holds. */
#define RT_NUDGE_SIGNAL SIGURG

typedef struct RtToolchain RtToolchain;

typedef struct {
  const RtToolchain *toolchain;
  const char *name;   /* of its file */
  const char *folder; /* to run in, or NULL for our own */
  GBytes *source;     /* as its file has it */
  const char *input;  /* or NULL for our own standard input */
  const char *entry;  /* the function to call; or NULL to go by the source */
  int time_limit;     /* seconds */
  int log_limit;      /* MB */
  gboolean is_plain;  /* reports no facts, and runs at its own speed */

  /* Gets what the program writes to descriptors 1 and 2; may be NULL. */
  void (*echo) (int descriptor, const char *bytes, gsize length, gpointer data);
  gpointer data;
} RtProgram;

struct RtToolchain {
  const char *name; /* for files and scripts */
  const char *title;
  const char *const *extensions;
  const char *spellings[3];  /* of false, true and none */
  const char *encoding_line; /* a pattern for the start of a source that names its encoding */

  const char *function_line; /* and one that tells a program from mere data */
  const char *syntax;        /* as GtkSourceView names it */

  /* Fails, and says what to install, if a tool is missing. */
  gboolean (*check) (GError **error);

  /* Returns the command to run, and fills in its brief. */
  GStrv (*prepare) (const RtProgram *program, const char *source, GString *brief);

  /* Appends the facts in a packet. An end comes alone, and has a third datum: the toolchain's own
   * number for why it refused the program, or 0. */
  gboolean (*translate) (const guint8 *packet, gsize length, GByteArray *facts);

  /* The problem of an end, in words for the person. */
  char *(*explain) (const char *problem, int refusal);
};

/* By its name, or NULL with an error that lists them. */
const RtToolchain *rt_toolchain_find (const char *name, GError **error);

/* By a file's extension, or NULL. */
const RtToolchain *rt_toolchain_for_file (const char *name);

/* For a program that does not say what it is. */
const RtToolchain *rt_toolchain_get_default (void);
