drawing_dep = declare_dependency(
  link_with: static_library('drawing', files('drawing.c', 'scanning.c'), dependencies: pictures_dep),
  dependencies: pictures_dep,
)
photograph_dep = declare_dependency(
  link_with: static_library('photograph', 'photograph.c', dependencies: [drawing_dep, pixbuf_dep]),
  dependencies: [drawing_dep, pixbuf_dep],
)

foreach name : ['opening', 'reading', 'refusing', 'saving', 'settling', 'warning']
  dependency = {'opening': [drawing_dep, desk_dep], 'reading': photograph_dep}.get(name, drawing_dep)
  test(
    'pictures-' + name,
    executable('pictures-' + name, name + '.c', dependencies: [support_dep, dependency]),
    args: seed,
    depends: [picture_reader, cli],
    env: env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 300,
  )
endforeach

executable(
  'bench-pictures',
  files('../bench/report.c', 'bench.c', 'tesseract.c'),
  dependencies: photograph_dep,
  link_depends: picture_reader,
)
