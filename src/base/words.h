/* The words of a list that a person typed. */
#pragma once

#include <glib.h>

/* Splits at spaces and commas, with no empty words. */
GStrv rt_split_words (const char *text);
