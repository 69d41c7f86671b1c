/* Runs a person's Python program in a process group of its own, under the tracer in
 * resources/tracer. */
#pragma once

#include "recording/recording.h"

#define RT_DEFAULT_TIME_LIMIT 120 /* seconds */
#define RT_MEMORY_LIMIT_MB 2048
#define RT_MAX_SOURCE_SIZE (1 << 20)

/* A pattern for the start of a source that names its encoding (PEP 263). */
#define RT_ENCODING_LINE "^(.*\\r?\\n)?[ \\t\\f]*#.*coding[:=]"

typedef struct {
  const char *name;   /* of its file */
  const char *folder; /* to run in, or NULL for our own */
  GBytes *source;     /* as its file has it */
  const char *input;  /* or NULL for our own standard input */
  int time_limit;
  gboolean is_plain; /* records only the output, at the program's own speed */

  /* Gets what the program writes to descriptors 1 and 2; may be NULL. */
  void (*echo) (int descriptor, const char *text, gpointer data);
  gpointer data;
} RtProgram;

/* The source with LF line ends, in its own encoding unless that is UTF-16 or UTF-32. Fails if it is
 * past the limit, or is not text. */
char *rt_program_read_source (GBytes *bytes, GError **error);

/* Fails, and says what to install, if there is no Python. */
gboolean rt_check_python (GError **error);

/* Fills a new recording, and closes it. Fails only if the program cannot be started: whatever ends
 * it is the recording's last step, a cancellation too. */
gboolean rt_program_record (const RtProgram *program, RtRecording *recording, const RtWork *work,
                            GError **error);
