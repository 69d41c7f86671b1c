#include "recording/line-roles.h"

#include "base/error.h"

#define LAST_LINE 1000000

const char *const rt_role_names[] = { "automatic", "solution", "prune", "cut", "nothing", NULL };

RtLineRoles *
rt_line_roles_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (RtLineRole));
}

RtLineRoles *
rt_line_roles_copy (const RtLineRoles *self)
{
  return self != NULL ? g_array_copy ((GArray *) self) : rt_line_roles_new ();
}

/* Where the line is, or would be. */
static guint
locate (const RtLineRoles *self, int line)
{
  guint low = 0, high = self->len;

  while (low < high) {
    guint middle = (low + high) / 2;

    if (g_array_index (self, RtLineRole, middle).line < line)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

const RtLineRole *
rt_line_roles_find (const RtLineRoles *self, int line)
{
  guint place = self != NULL ? locate (self, line) : 0;

  return self != NULL && place < self->len && g_array_index (self, RtLineRole, place).line == line
             ? &g_array_index (self, RtLineRole, place)
             : NULL;
}

RtLineRole *
rt_line_roles_ensure (RtLineRoles *self, int line)
{
  guint place = locate (self, line);

  if (rt_line_roles_find (self, line) == NULL)
    g_array_insert_vals (self, place, &(RtLineRole){ line }, 1);
  return &g_array_index (self, RtLineRole, place);
}

RtRole
rt_line_roles_get (const RtLineRoles *self, int line)
{
  const RtLineRole *found = rt_line_roles_find (self, line);

  return found != NULL ? found->role : RT_ROLE_AUTOMATIC;
}

gboolean
rt_line_roles_parse (RtLineRoles *self, const char *text, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (*text != '\0' ? text : "=", "=", 2);
  gint64 line = 0;
  int role =
      rt_parse_number (g_strstrip (parts[0]), "line", 1, LAST_LINE, &line, error)
          ? rt_find_name (rt_role_names, parts[1] != NULL ? g_strstrip (parts[1]) : "", error)
          : -1;

  if (role >= 0)
    rt_line_roles_ensure (self, (int) line)->role = role;
  return role >= 0;
}
