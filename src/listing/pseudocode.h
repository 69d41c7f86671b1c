/* The template of the pseudocode, in the person's language. */
#pragma once

char *rt_pseudocode_new_template (void);
