#include "listing/listing.h"

#include "listing/pseudocode.h"
#include "listing/template.h"
#include "program-resources.h"

#include <glib/gi18n.h>

const char *const rt_language_names[] = { "pseudocode", "python", "c", NULL };

static char *
load_template (const char *name, RtLanguage language)
{
  g_autofree char *path = g_strdup_printf ("/org/retrace/Retrace/programs/%s.%s.in", name,
                                           language == RT_LANGUAGE_PYTHON ? "py" : "c");
  g_autoptr (GBytes) bytes = g_resource_lookup_data (rt_programs_get_resource (), path, 0, NULL);

  return g_strdup (g_bytes_get_data (bytes, NULL));
}

static RtListing *
list_source (const char *source)
{
  RtListing *self = g_new0 (RtListing, 1);
  g_autofree char **lines =
      g_strsplit (*source != '\0' ? source : _ ("# This search came without its code."), "\n", -1);

  self->lines = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  self->is_recorded = TRUE;
  for (int i = 0; lines[i] != NULL; i++)
    g_ptr_array_add (self->lines, lines[i]);
  return self;
}

int
rt_listing_get_line (const RtListing *self, const RtFrame *frame)
{
  return !self->is_recorded                      ? self->line_of[frame->event.type]
         : frame->line <= (int) self->lines->len ? frame->line - 1
                                                 : -1;
}

RtListing *
rt_listing_new (const RtPuzzle *puzzle, const RtMethod *method, RtLanguage language)
{
  if (rt_puzzle_is_recorded (puzzle))
    return list_source (puzzle->kind->get_source (puzzle));
  const RtPuzzleKind *kind = puzzle->kind;
  RtListing *self = g_new0 (RtListing, 1);
  g_autoptr (GHashTable) values = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  gboolean is_prose = language == RT_LANGUAGE_PSEUDOCODE;
  g_autofree char *template =
      is_prose ? rt_pseudocode_new_template () : load_template ("search", language);

  g_hash_table_insert (values, (char *) rt_strategy_get_name (method->strategy), g_strdup (""));
  g_hash_table_insert (values, (char *) rt_order_get_name (method->order), g_strdup (""));
  g_hash_table_insert (values, method->first_only ? "first" : "all", g_strdup (""));
  g_hash_table_insert (values, "variable",
                       g_strdup (is_prose ? _ (kind->variable_word) : kind->variable_word));
  g_hash_table_insert (values, "value",
                       g_strdup (is_prose ? _ (kind->value_word) : kind->value_word));
  if (!is_prose)
    g_hash_table_insert (values, "RULES", load_template (kind->program, language));
  kind->fill_program (puzzle, values);

  self->lines = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  rt_template_expand (template, values, self);
  return self;
}

void
rt_listing_free (RtListing *self)
{
  g_ptr_array_unref (self->lines);
  g_free (self);
}

char *
rt_listing_to_string (const RtListing *self)
{
  return g_strjoinv ("\n", (char **) self->lines->pdata);
}
