/* The text of a program in the editor, with its undo history. Each document has one for life.
 *
 * It decodes the document's bytes, and gives each edit back in the same encoding and line ends.
 */
#pragma once

#include "model/program-document.h"

#include <gtksourceview/gtksource.h>

#define RT_TYPE_PROGRAM_BUFFER (rt_program_buffer_get_type ())
G_DECLARE_FINAL_TYPE (RtProgramBuffer, rt_program_buffer, RT, PROGRAM_BUFFER, GtkSourceBuffer)

/* The document keeps the result. Its property "editable" is set once the text is there. */
GtkTextBuffer *rt_program_buffer_get_for (RtProgramDocument *document);
