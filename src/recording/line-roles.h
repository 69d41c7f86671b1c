/* What lines of a program are taken for: by the analyser, or by a person who corrects it. */
#pragma once

#include <glib.h>

typedef enum {
  RT_ROLE_AUTOMATIC,
  RT_ROLE_SOLUTION,
  RT_ROLE_PRUNE,
  RT_ROLE_CUT,
  RT_ROLE_NOTHING,
  RT_N_ROLES,
} RtRole;

/* For files and scripts; ends with NULL. */
extern const char *const rt_role_names[];

typedef struct {
  int line; /* from 1 */
  RtRole role;

  /* These are the analyser's. */
  guint offered; /* a bit for each role that the line could have */
  guint64 count; /* of the steps that it has its role in */
} RtLineRole;

/* In the order of the lines. */
typedef GArray RtLineRoles;

RtLineRoles *rt_line_roles_new (void);
RtLineRoles *rt_line_roles_copy (const RtLineRoles *self); /* of NULL, an empty one */

/* Adds the line if it is not there. The result lasts until the next one is added. */
RtLineRole *rt_line_roles_ensure (RtLineRoles *self, int line);

/* NULL, and RT_ROLE_AUTOMATIC, for a line that is not there. The roles may be NULL. */
const RtLineRole *rt_line_roles_find (const RtLineRoles *self, int line);
RtRole rt_line_roles_get (const RtLineRoles *self, int line);

/* Reads a correction such as "12=solution". */
gboolean rt_line_roles_parse (RtLineRoles *self, const char *text, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtLineRoles, g_array_unref)
