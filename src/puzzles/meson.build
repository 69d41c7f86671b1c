# The Sudoku kernel is compiled for each instruction set, and cpu.c picks one at run time.
instruction_sets = {'portable': []}
if host_machine.cpu_family() == 'x86_64'
  instruction_sets += {'avx2': ['-mavx2', '-mbmi', '-mbmi2', '-mpopcnt']}
endif

lane_libs = []
foreach name, flags : instruction_sets
  lane_libs += static_library(
    'retrace-lanes-' + name,
    'sudoku/kernel/lanes.c',
    c_args: [flags, '-DRT_LANES_SOLVE=rt_lanes_solve_' + name],
    dependencies: [draw_dep, gio_dep],
  )
endforeach

puzzles_lib = static_library(
  'retrace-puzzles',
  files(
    'cpu.c',
    'error.c',
    'judge.c',
    'puzzle.c',
    'registry.c',
    'setting.c',
    'sink.c',
    'strategy.c',
    'text-source.c',
    'view.c',
    'work.c',
    'passwords/passwords.c',
    'queens/board.c',
    'queens/count.c',
    'queens/judges.c',
    'queens/list.c',
    'queens/painter.c',
    'queens/queens.c',
    'queens/rules.c',
    'queens/sweep.c',
    'queens/view.c',
    'sequences/judges.c',
    'sequences/sequences.c',
    'slots/kernel.c',
    'slots/painter.c',
    'slots/rules.c',
    'slots/view.c',
    'sudoku/formats/block.c',
    'sudoku/formats/code.c',
    'sudoku/formats/opensudoku.c',
    'sudoku/formats/reader.c',
    'sudoku/formats/row.c',
    'sudoku/formats/runs.c',
    'sudoku/formats/writer.c',
    'sudoku/grid.c',
    'sudoku/judges.c',
    'sudoku/kernel/general.c',
    'sudoku/kernel/kernel.c',
    'sudoku/painter.c',
    'sudoku/rules.c',
    'sudoku/sudoku.c',
    'sudoku/view.c',
  ),
  link_whole: lane_libs,
  dependencies: [draw_dep, gio_dep],
)

puzzles_dep = declare_dependency(link_with: puzzles_lib, dependencies: [draw_dep, gio_dep])
