env = {
  'G_DEBUG': 'gc-friendly',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': 'C',
  # GCC 12's sanitizer can misjudge where a loaded module's thread-local data lies, and then crashes.
  'LSAN_OPTIONS': 'intercept_tls_get_addr=0:print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'TSAN_OPTIONS': 'halt_on_error=1',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'PYTHONDONTWRITEBYTECODE': '1',
  'RETRACE': app.full_path(),
  'RETRACE_CLI': cli.full_path(),
  'RETRACE_PARTNER': meson.current_build_dir() / 'window' / 'partner',
  'RETRACE_TEST_CACHE': meson.current_build_dir() / 'cache',
  'RETRACE_WEIGHED': meson.current_build_dir() / 'window' / 'retrace-weighed',
}

support_dep = declare_dependency(
  link_with: static_library(
    'support',
    files('support/naive.c', 'support/six-by-six.c', 'support/support.c'),
    dependencies: files_dep,
  ),
  include_directories: 'support',
  dependencies: files_dep,
)
desk_dep = declare_dependency(
  link_with: static_library('desk', 'model/desk.c', dependencies: [support_dep, model_dep]),
  dependencies: [support_dep, model_dep],
)

# The seed is fixed, so that a run can be repeated. Pass --test-args=--seed=… for another.
seed = '--seed=R02S5eed5eed5eed5eed5eed5eed5eed5eed'

# These share data between threads, and so also run under ThreadSanitizer.
threaded = ['base/job', 'puzzles/kernels', 'recording/playback', 'search/map', 'search/timeline']
threaded_programs = []
subdir('threads')

foreach path : [
  'base/job',
  'base/numbers',
  'base/output',
  'base/spool',
  'files/importers',
  'files/puzzle-file',
  'files/reader',
  'files/rules',
  'listing/programs',
  'model/documents',
  'model/endings',
  'model/games',
  'model/killing',
  'model/languages',
  'model/nothing-is-lost',
  'model/released',
  'model/session',
  'model/watching',
  'puzzles/agreement',
  'puzzles/games',
  'puzzles/kernels',
  'puzzles/techniques',
  'puzzles/variants',
  'puzzles/views',
  'recording/playback',
  'search/map',
  'search/timeline',
  'search/tree',
]
  name = path.replace('/', '-')
  dependencies = path.startswith('model/') ? [desk_dep] : [support_dep]
  dependencies += path in ['puzzles/views', 'search/tree'] ? [export_dep] : []
  program = executable(name, path + '.c', dependencies: [dependencies, glib_order_dep])
  options = {'args': seed, 'protocol': 'tap', 'timeout': 300}
  threaded_programs += path in threaded ? [program] : []
  test(name, program, env: env, suite: path in threaded ? ['unit', 'threads'] : 'unit', kwargs: options)
  if name == 'puzzles-kernels'
    test(name + '-portable', program, env: env + {'RETRACE_PORTABLE': '1'}, suite: 'unit', kwargs: options)
  endif
endforeach
alias_target('threaded-tests', threaded_programs)

# Debian's own, because that is the one with the AT-SPI bindings.
python = find_program('/usr/bin/python3', 'python3', required: false, disabler: true)
options = {'env': env, 'protocol': 'tap', 'timeout': 400}

foreach name : [
  'c_and_cpp',
  'checking',
  'collections_of_real_puzzles',
  'commands',
  'exports',
  'findings',
  'java',
  'pictures',
  'programs',
  'puzzle_programs',
  'recordings',
  'sudoku_in_depth',
]
  args = files('tap.py', 'cli' / name + '.py')
  test(name, python, args: args, depends: [cli, c_support, picture_reader], suite: 'cli', kwargs: options)
endforeach

subdir('judge')
subdir('pictures')
subdir('window')
subdir('bench')
subdir('fuzz')
