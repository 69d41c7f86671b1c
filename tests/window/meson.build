session = find_program('session.sh')
partner = executable('partner', 'partner.c', dependencies: adwaita_dep)
weighed = executable(
  'retrace-weighed',
  ['first-tables.c', 'scales.c'],
  objects: app.extract_objects('main.c'),
  dependencies: app_dep,
)
options += {'suite': 'window', 'priority': 1}

names = ['editing', 'explaining', 'exporting', 'keeping', 'picturing', 'programming', 'reaching', 'soak', 'solving', 'watching']

foreach name : names
  args = [python.full_path(), files('../tap.py', name + '.py')]
  test(name, session, args: args, depends: [product, partner, weighed], kwargs: options)
endforeach

quirks = executable('quirks', 'quirks.c', dependencies: app_dep)
test('quirks', session, args: ['env', 'ASAN_OPTIONS=detect_leaks=0', 'GTK_A11Y=none', quirks], kwargs: options)
