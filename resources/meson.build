program_resources = gnome.compile_resources(
  'program-resources',
  'programs.gresource.xml',
  c_name: 'rt_programs',
)
