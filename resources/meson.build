program_resources = gnome.compile_resources(
  'program-resources',
  'programs.gresource.xml',
  c_name: 'rt_programs',
)

example_resources = gnome.compile_resources(
  'example-resources',
  'examples.gresource.xml',
  c_name: 'rt_examples',
)

app_resources = gnome.compile_resources(
  'app-resources',
  'app.gresource.xml',
  source_dir: ['.', '../ui'],
  c_name: 'rt_app',
)

app_icon = files('icons' / app_id + '.svg')
