/* What a job is given of a program's document. */
#include "model/program-document-private.h"

/* Takes the source. */
static RtProgram
describe (const RtToolchain *toolchain, const char *path, const char *stem, GBytes *source)
{
  return (RtProgram){
    .toolchain = toolchain,
    .name = path != NULL ? g_strdup (path) : g_strconcat (stem, toolchain->extensions[0], NULL),
    .source = source,
    .asked_at = g_get_real_time (),
    .time_limit = RT_DEFAULT_TIME_LIMIT,
    .log_limit = RT_DEFAULT_LOG_LIMIT,
  };
}

RtProgramCopy *
rt_program_copy_new (RtProgramDocument *document)
{
  static const char *const stems[RT_N_HELPERS] = { "reference", "generator" };
  GFile *file = rt_document_get_file (RT_DOCUMENT (document));
  const char *path = file != NULL ? g_file_peek_path (file) : NULL;
  g_autofree char *folder = path != NULL ? g_path_get_dirname (path) : NULL;
  RtProgramCopy *self = g_atomic_rc_box_new0 (RtProgramCopy);

  self->program = describe (rt_program_document_get_toolchain (document), path, "program",
                            g_bytes_ref (document->source));
  self->program.input = g_strdup (document->input);
  self->program.folder =
      folder != NULL && g_file_test (folder, G_FILE_TEST_IS_DIR) ? g_steal_pointer (&folder) : NULL;
  self->suite = rt_suite_copy (document->suite);
  for (RtHelperRole role = 0; role < RT_N_HELPERS; role++) {
    const RtHelper *helper = &self->suite->helpers[role];

    self->helpers[role] = describe (helper->toolchain, NULL, stems[role],
                                    rt_helper_is_written (helper)
                                        ? g_bytes_new (helper->source, strlen (helper->source))
                                        : NULL);
    self->helpers[role].folder = self->program.folder;
  }
  return self;
}

static void
clear_program (RtProgram *program)
{
  g_free ((char *) program->name);
  g_bytes_unref (program->source);
}

static void
clear_copy (gpointer data)
{
  RtProgramCopy *self = data;
  for (RtHelperRole role = 0; role < RT_N_HELPERS; role++)
    clear_program (&self->helpers[role]);
  clear_program (&self->program);
  g_free ((char *) self->program.input);
  g_free ((char *) self->program.folder);
  g_free (self->expected);
  rt_suite_free (self->suite);
}

RtProgramCopy *
rt_program_copy_ref (RtProgramCopy *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
rt_program_copy_unref (RtProgramCopy *self)
{
  g_atomic_rc_box_release_full (self, clear_copy);
}

RtOracle
rt_program_copy_get_oracle (const RtProgramCopy *self, const char *expected)
{
  gboolean is_given = expected != NULL && *expected != '\0';

  return (RtOracle){ is_given ? expected : NULL, NULL, self->suite->judge, self->suite->any_order,
                     rt_program_may_be_function (&self->program) };
}
