files_lib = static_library(
  'retrace-files',
  files(
    'collection.c',
    'copy.c',
    'document.c',
    'installation.c',
    'open.c',
    'output.c',
  ),
  dependencies: recording_dep,
)

files_dep = declare_dependency(link_with: files_lib, dependencies: recording_dep)
