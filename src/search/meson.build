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
    'map.c',
    'method.c',
    'node-cost.c',
    'pace.c',
    'position.c',
    'problem-tree.c',
    'problem.c',
    'run.c',
    'source-code.c',
    'subtree-sizes.c',
    'survey.c',
    'timeline.c',
    'tree-layout.c',
    'tree.c',
  ),
  dependencies: base_dep,
)

search_dep = declare_dependency(link_with: search_lib, dependencies: base_dep)
