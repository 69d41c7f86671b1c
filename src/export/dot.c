/* A search tree in Graphviz's language. */
#include "export/figure-tree.h"
#include "export/writers.h"

/* Graphviz reads entities and backslashes even between quotes. */
static void
append_escaped (GString *line, const char *text)
{
  for (; *text != '\0'; text++) {
    if (*text == '"' || *text == '\\')
      g_string_append_c (line, '\\');
    if (*text == '&')
      g_string_append (line, "&amp;");
    else
      g_string_append_c (line, g_ascii_iscntrl (*text) ? ' ' : *text);
  }
}

static void
append_node (GString *line, const RtRun *run, const RtTreeNode *node, guint number)
{
  g_autofree char *label =
      node->depth > 0 ? run->class->name_choice (run, node->choice) : g_strdup ("");
  g_autofree char *size = rt_format_plain (node->size);

  g_string_append_printf (line, "  n%u [label=\"", number);
  append_escaped (line, label);
  g_string_append_printf (line, "%s%s\"", node->is_folded ? "\\n" : "",
                          node->is_folded ? size : "");
  if (node->is_folded)
    g_string_append (line, ", shape=triangle");
  else if (node->status == RT_TREE_PRUNED)
    g_string_append (line,
                     ", shape=square, style=dashed, color=\"#c01c28\", fontcolor=\"#c01c28\"");
  else if (node->is_cut)
    g_string_append (line, ", color=\"#c01c28\", fontcolor=\"#c01c28\"");
  else if (node->is_recalled)
    g_string_append (line, ", shape=hexagon");
  else if (node->status == RT_TREE_SOLUTION)
    g_string_append (line, ", shape=doublecircle");
  g_string_append (line, node->n_solutions > 0 ? ", color=\"#1b8553\", penwidth=2];\n" : "];\n");
  if (node->parent >= 0)
    g_string_append_printf (line, "  n%d -> n%u;\n", node->parent, number);
}

gboolean
rt_write_dot (const RtExportOptions *options, RtSink *sink, const RtWork *work, GError **error)
{
  g_autoptr (RtFigureTree) tree = rt_figure_tree_new (options, work, error);
  g_autoptr (GString) line = g_string_new (
      "digraph search {\n  ordering=out;\n  node [shape=circle];\n  edge [arrowhead=none];\n");

  if (tree == NULL)
    return FALSE;
  if (options->title != NULL) {
    g_string_append (line, "  labelloc=t;\n  label=\"");
    append_escaped (line, options->title);
    g_string_append (line, "\";\n");
  }
  for (guint i = 0; i < tree->nodes->len; i++) {
    append_node (line, tree->replay->run, rt_figure_tree_get_node (tree, i), i);
    rt_sink_print (sink, line->str);
    g_string_truncate (line, 0);
  }
  rt_sink_print (sink, "}\n");
  return TRUE;
}
