model_lib = static_library(
  'retrace-model',
  files(
    'answers.c',
    'collection-list.c',
    'draft.c',
    'lane.c',
    'player.c',
    'program-examples.c',
    'state.c',
  ),
  example_resources,
  dependencies: [export_dep, judge_dep],
)

model_dep = declare_dependency(link_with: model_lib, dependencies: [export_dep, judge_dep])
