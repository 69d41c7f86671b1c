recording_lib = static_library(
  'retrace-recording',
  files(
    'boards.c',
    'engine.c',
    'json.c',
    'moment.c',
    'painter.c',
    'recorded-run.c',
    'recording.c',
    'runner.c',
    'snapshot.c',
    'text.c',
    'tree.c',
  ),
  tracer_resources,
  dependencies: [puzzles_dep, json_dep],
)

recording_dep = declare_dependency(link_with: recording_lib, dependencies: puzzles_dep)
