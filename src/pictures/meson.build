gmodule_dep = dependency('gmodule-no-export-2.0', include_type: 'system')
pixbuf_dep = dependency('gdk-pixbuf-2.0', version: '>= 2.42', include_type: 'system')
leptonica_dep = dependency('lept', version: '>= 1.82', include_type: 'system')
poppler_dep = dependency('poppler-glib', version: '>= 22.12', include_type: 'system')

network_lib = static_library(
  'retrace-network',
  files('reader/matrix.c', 'reader/network.c', 'reader/patch.c'),
  dependencies: base_dep,
  gnu_symbol_visibility: 'hidden',
)

# Only this links the image libraries, and scanner.c loads it when the first picture is read.
picture_reader = shared_module(
  'retrace-pictures',
  files(
    'reader/alphabet.c',
    'reader/cells.c',
    'reader/colour.c',
    'reader/corners.c',
    'reader/covers.c',
    'reader/decode.c',
    'reader/finder.c',
    'reader/lattice.c',
    'reader/lines.c',
    'reader/mesh.c',
    'reader/module.c',
    'reader/neighbours.c',
    'reader/pages.c',
    'reader/pyramid.c',
    'reader/regions.c',
    'reader/seeds.c',
    'reader/shadows.c',
    'reader/square.c',
    'reader/styles.c',
    'reader/tiff.c',
    'signature.c',
  ),
  gnome.compile_resources('weights', 'reader/weights.gresource.xml', source_dir: 'reader', c_name: 'rt_weights'),
  link_with: network_lib,
  dependencies: [puzzles_dep, pixbuf_dep, leptonica_dep, poppler_dep],
  gnu_symbol_visibility: 'hidden',
  install: true,
  install_dir: 'lib/retrace',
)

pictures_lib = static_library(
  'retrace-scan',
  files('scanner.c', 'settle.c', 'signature.c'),
  c_args: '-DRT_PREFIX="@0@"'.format(get_option('prefix')),
  dependencies: [puzzles_dep, gmodule_dep],
)

pictures_dep = declare_dependency(link_with: pictures_lib, dependencies: [puzzles_dep, gmodule_dep])

executable(
  'train-cells',
  files(
    'training/camera.c',
    'training/learning.c',
    'training/main.c',
    'training/samples.c',
    'training/sketch.c',
    'training/typefaces.c',
  ),
  c_args: '-fno-math-errno',
  link_with: network_lib,
  dependencies: [base_dep, pango_dep],
  build_by_default: false,
)
