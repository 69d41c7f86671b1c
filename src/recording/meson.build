recording_lib = static_library(
  'retrace-recording',
  files(
    'disguise.c',
    'engine.c',
    'json.c',
    'moment.c',
    'nodes.c',
    'painter.c',
    'program.c',
    'recording.c',
    'runner.c',
    'snapshot.c',
    'text.c',
  ),
  tracer_resources,
  dependencies: [puzzles_dep, json_dep],
)

recording_dep = declare_dependency(link_with: recording_lib, dependencies: puzzles_dep)
