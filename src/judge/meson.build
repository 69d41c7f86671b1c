judge_lib = static_library(
  'retrace-judge',
  files(
    'judge.c',
    'passwords.c',
    'queens.c',
    'sequences.c',
    'sudoku.c',
    'verdict.c',
  ),
  dependencies: languages_dep,
)

judge_dep = declare_dependency(link_with: judge_lib, dependencies: languages_dep)
