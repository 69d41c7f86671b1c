cli = executable(
  'retrace-cli',
  files(
    'arguments.c',
    'convert.c',
    'export.c',
    'input.c',
    'judge.c',
    'main.c',
    'program.c',
    'queens.c',
    'solve.c',
    'terminal.c',
    'trace.c',
  ),
  dependencies: export_dep,
  install: true,
)
