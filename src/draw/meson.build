draw_lib = static_library(
  'retrace-draw',
  files(
    'canvas.c',
    'depth-chart.c',
    'map-picture.c',
    'palette.c',
    'profile-picture.c',
    'square-grid.c',
    'tree-picture.c',
    'tree-viewport.c',
    'word-breaks.c',
  ),
  dependencies: [search_dep, pango_dep],
)

draw_dep = declare_dependency(link_with: draw_lib, dependencies: [search_dep, pango_dep])
