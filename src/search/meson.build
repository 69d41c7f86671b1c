search_lib = static_library(
  'retrace-search',
  files(
    'breadth-first.c',
    'depth-first.c',
    'engine.c',
    'estimate.c',
    'frame.c',
    'goal.c',
    'index.c',
    'position.c',
    'problem.c',
    'subtree-sizes.c',
    'timeline.c',
    'tree-layout.c',
    'tree.c',
  ),
  include_directories: src_include,
  dependencies: glib_dep,
)

search_dep = declare_dependency(
  link_with: search_lib,
  include_directories: src_include,
  dependencies: glib_dep,
)
