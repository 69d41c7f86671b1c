files_lib = static_library(
  'retrace-files',
  files(
    'contents.c',
    'copy.c',
    'puzzle-file.c',
  ),
  dependencies: languages_dep,
)

files_dep = declare_dependency(link_with: files_lib, dependencies: languages_dep)
