/* The JSON lines of `trace`, which any program can print. Their variables become the cells of one
 * list. */
#include "recording/formats/text.h"
#include "recording/recording-private.h"
#include "search/method.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

/* This also bounds how deep the parser can recurse. */
#define LONGEST_LINE 2000

typedef struct {
  RtRecording *recording;
  JsonParser *parser;
  GHashTable *numbers; /* of texts */
  guint32 n_cells;
  GArray *filled; /* the operations that set a cell on the path, and the calls between them */
} Importer;

static guint32
intern (Importer *self, const char *text)
{
  const guint32 *known = g_hash_table_lookup (self->numbers, text);
  guint32 number = known != NULL ? *known : rt_recording_add_text (self->recording, text);

  if (known == NULL)
    g_hash_table_insert (self->numbers, g_strdup (text), g_memdup2 (&number, sizeof number));
  return number;
}

static char *
get_text (JsonObject *object, const char *name)
{
  JsonNode *node = json_object_get_member (object, name);

  return node == NULL                                       ? g_strdup ("")
         : json_node_get_value_type (node) == G_TYPE_STRING ? json_node_dup_string (node)
                                                            : json_to_string (node, FALSE);
}

static gboolean
set_cell (Importer *self, RtOp step, guint32 text, GError **error)
{
  if (step.variable > self->n_cells) {
    self->n_cells = step.variable;
    if (!rt_recording_add (self->recording,
                           (RtOp){ .code = RT_OP_SHAPE, .rows = 1, .columns = self->n_cells },
                           error))
      return FALSE;
  }
  return step.variable == 0 ||
         rt_recording_add (self->recording,
                           (RtOp){ .code = RT_OP_SET, .cell = step.variable - 1, .text = text },
                           error);
}

/* Taking a choice back takes its deductions with it. */
static gboolean
add_step (Importer *self, RtOp step, GError **error)
{
  if (step.code == RT_OP_CALL || step.code == RT_OP_DEDUCE) {
    g_array_append_val (self->filled, step);
    if (!set_cell (self, step, step.label, error))
      return FALSE;
  }
  for (RtOp last = { 0 }; step.code == RT_OP_RETURN && last.code != RT_OP_CALL;) {
    if (self->filled->len == 0)
      return rt_fail (error, RT_ERROR_INVALID, _ ("This takes back what was never placed"));
    last = g_array_index (self->filled, RtOp, self->filled->len - 1);
    g_array_set_size (self->filled, self->filled->len - 1);
    if (!set_cell (self, last, 0, error))
      return FALSE;
    step = last.code == RT_OP_CALL
               ? (RtOp){ .code = RT_OP_RETURN, .variable = last.variable, .label = last.label }
               : step;
  }
  return rt_recording_add (self->recording, step, error);
}

/* Where one object ends and another starts. Braces inside strings do not count. */
static gpointer
compile_pattern (gpointer unused)
{
  return g_regex_new ("\"(?:\\\\.|[^\"\\\\])*\"(*SKIP)(*FAIL)|\\}\\s*\\{", G_REGEX_RAW, 0, NULL);
}

/* JSON-GLib would keep only the last of them. */
static gboolean
has_several_objects (const char *text)
{
  static GOnce pattern = G_ONCE_INIT;

  return strchr (text, '{') != strrchr (text, '{') &&
         g_regex_match (g_once (&pattern, compile_pattern, NULL), text, 0, NULL);
}

static gboolean
read_line (Importer *self, const char *line, GError **error)
{
  static const RtOpCode codes[] = { RT_OP_CALL, RT_OP_RETURN, RT_OP_PRUNE, RT_OP_SOLUTION,
                                    RT_OP_DEDUCE };
  g_autofree char *text = rt_text_decode (line);

  if (has_several_objects (text))
    return rt_fail (error, RT_ERROR_INVALID, _ ("Each step needs a line of its own"));
  if (strlen (text) > LONGEST_LINE || !json_parser_load_from_data (self->parser, text, -1, NULL) ||
      json_parser_get_root (self->parser) == NULL ||
      !JSON_NODE_HOLDS_OBJECT (json_parser_get_root (self->parser)))
    return rt_fail (error, RT_ERROR_INVALID, _ ("This is not a JSON object of at most %d bytes"),
                    LONGEST_LINE);

  JsonObject *object = json_node_get_object (json_parser_get_root (self->parser));
  g_autofree char *event = get_text (object, "event");
  g_autofree char *variable = get_text (object, "variable");
  g_autofree char *value = get_text (object, "value");
  g_autofree char *reason = get_text (object, "reason");
  g_autofree char *call = g_strdup_printf ("[%s] ← %s", variable, value);
  gint64 cell = -1;

  if (*g_strstrip (event) == '\0')
    return rt_fail (error, RT_ERROR_INVALID, _ ("This step has no “event”"));
  if (g_str_equal (event, "dequeue"))
    return rt_fail (error, RT_ERROR_INVALID, _ ("Only a depth-first trace can be opened"));
  for (guint i = 0; i < G_N_ELEMENTS (codes); i++)
    if (g_ascii_strcasecmp (event, rt_event_get_name (rt_op_get_event (codes[i]))) == 0)
      return (*variable == '\0' ||
              rt_parse_number (variable, "variable", 0, RT_MAX_LIST_CELLS - 1, &cell, error)) &&
             add_step (self,
                       (RtOp){ .code = codes[i],
                               .variable = cell + 1,
                               .label = intern (self, value),
                               .text = intern (self, codes[i] == RT_OP_CALL ? call : reason) },
                       error);
  return TRUE;
}

/* The start of the first object that has one of the members. */
static const char *
find_object (const char *line, const char *const *members)
{
  for (const char *member = NULL; strchr (line, '{') != NULL && *members != NULL; members++)
    if ((member = strstr (strchr (line, '{'), *members)) != NULL)
      return line[strspn (line, " \t")] == '{' && line[strspn (line, " \t{")] == '"'
                 ? line
                 : memrchr (line, '{', member - line);
  return NULL;
}

gboolean
rt_line_is_event (const char *line, gsize length)
{
  return memchr (line, '{', length) != NULL &&
         find_object (line, (const char *[]){ "\"event\"", NULL }) != NULL;
}

/* One that has a step's other members is a step with a slip, and gets its message. */
static const char *
find_step (const char *line)
{
  return find_object (line, (const char *[]){ "\"event\"", "\"variable\"", NULL });
}

gboolean
rt_recording_read_json (RtRecording *self, RtTextSource *source, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GHashTable) numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GArray) filled = g_array_new (FALSE, FALSE, sizeof (RtOp));
  Importer importer = { self, parser, numbers, 0, filled };

  GError *failure = NULL;
  gsize length = 0;

  rt_recording_add (self, (RtOp){ .code = RT_OP_TRACE }, NULL);
  rt_recording_add (self, (RtOp){ .code = RT_OP_VARIABLE, .text = intern (&importer, "values") },
                    NULL);
  rt_recording_add (self, (RtOp){ .code = RT_OP_SHAPE, .rows = 1 }, NULL);
  g_mutex_lock (&self->lock);
  self->n_settled = 1;
  g_mutex_unlock (&self->lock);
  for (const char *line;
       failure == NULL && (line = rt_text_source_next (source, &length, &failure)) != NULL;) {
    const char *step = find_step (line);

    /* Anything else is the program's own output. */
    if (step != NULL && !read_line (&importer, step, &failure))
      g_prefix_error (&failure, _ ("Line %llu: "), rt_text_source_count_lines (source));
  }
  if (failure != NULL)
    g_propagate_error (error, failure);
  return failure == NULL;
}
