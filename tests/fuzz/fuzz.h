/* What libFuzzer calls, and what the targets share. */
#pragma once

#include "files/contents.h"

int LLVMFuzzerTestOneInput (const guint8 *bytes, size_t length);

/* Opens the bytes, after `prefix`, as a file would be opened. Whatever is read must be sound, and
 * must read back the same once it is written. */
void rt_fuzz_open (const char *prefix, const guint8 *bytes, size_t length);

/* Takes a puzzle through a document, a spec and the first steps of its search. */
void rt_fuzz_use (const RtPuzzle *puzzle);

/* Paints and narrates steps from the whole length of a recording. */
void rt_fuzz_watch (RtRecording *recording);
