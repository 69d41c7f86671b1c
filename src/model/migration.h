/* Brings forward the window states of version 1, each of which was one puzzle file with the program
 * and the other kinds' puzzles inside it. */
#pragma once

#include <glib.h>

/* Writes a state and drafts for each that no process has open, and then renames it. Adds to
 * `problems` whatever the person has to be told. */
void rt_migrate_states (const char *folder, const char *drafts_folder, GPtrArray *problems);
