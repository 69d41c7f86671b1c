#include "languages/toolchain.h"

extern const RtToolchain rt_python_toolchain;

static const RtToolchain *const toolchains[] = { &rt_python_toolchain };

const RtToolchain *
rt_toolchain_find (const char *name, GError **error)
{
  const char *names[G_N_ELEMENTS (toolchains) + 1] = { NULL };

  for (guint i = 0; i < G_N_ELEMENTS (toolchains); i++)
    names[i] = toolchains[i]->name;

  int place = rt_find_name (names, name, error);

  return place >= 0 ? toolchains[place] : NULL;
}

const RtToolchain *
rt_toolchain_for_file (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (toolchains); i++)
    for (const char *const *extension = toolchains[i]->extensions; *extension != NULL; extension++)
      if (g_str_has_suffix (name, *extension))
        return toolchains[i];
  return NULL;
}

const RtToolchain *
rt_toolchain_get_default (void)
{
  return toolchains[0];
}
