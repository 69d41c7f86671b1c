#include "recording/facts/outline.h"

#define MOST_NAMES 255

static void
free_site (gpointer data)
{
  RtSite *self = data;

  g_free (self->text);
  g_strfreev (self->names);
  g_free (self->named_variables);
  g_free (self);
}

RtOutline *
rt_outline_new (void)
{
  RtOutline *self = g_new0 (RtOutline, 1);

  self->sites = g_ptr_array_new_with_free_func (free_site);
  return self;
}

void
rt_outline_free (RtOutline *self)
{
  g_ptr_array_unref (self->sites);
  g_free (self);
}

int
rt_outline_find_variable (const RtOutline *self, const char *name)
{
  for (int i = 0; i < self->n_variables; i++)
    if ((self->variables[i]->flags & RT_SITE_IS_OWN) &&
        g_str_equal (self->variables[i]->text, name))
      return i;
  return -1;
}

void
rt_outline_define (RtOutline *self, RtFacts *facts)
{
  if (self->sites->len == RT_MAX_SITES)
    return;

  RtSite *site = g_new0 (RtSite, 1);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  site->number = rt_outline_get_end (self);
  site->kind = rt_facts_read_index (facts);
  site->line = rt_facts_read_index (facts);
  site->function = rt_facts_read_index (facts);
  site->loop = rt_facts_read_index (facts);
  site->link = rt_facts_read_index (facts);
  site->flags = rt_facts_read_index (facts);
  site->text = rt_facts_read_text (facts);
  for (; site->n_names < MOST_NAMES && facts->next < facts->end && *facts->next != RT_DATUM_END;
       site->n_names++) {
    g_autofree char *name = rt_facts_read_text (facts);

    g_strv_builder_add (names, name);
  }
  site->names = g_strv_builder_end (names);
  site->named_variables = g_new (int, site->n_names);
  for (guint i = 0; i < site->n_names; i++)
    site->named_variables[i] = rt_outline_find_variable (self, site->names[i]);
  site->variable = -1;
  if (site->kind == RT_SITE_VARIABLE && self->n_variables < RT_MAX_SITE_VARIABLES) {
    site->variable = self->n_variables++;
    self->variables[site->variable] = site;
  }
  g_ptr_array_add (self->sites, site);
}
