export_lib = static_library(
  'retrace-export',
  files(
    'animation.c',
    'dot.c',
    'export.c',
    'figure-tree.c',
    'gif.c',
    'map-figure.c',
    'options.c',
    'pages.c',
    'paper.c',
    'replay.c',
    'sheet.c',
    'statistics.c',
    'still.c',
    'storyboard.c',
    'tree-figure.c',
    'walkthrough.c',
    'webm.c',
  ),
  dependencies: [files_dep, listing_dep, gif_dep, imagequant_dep],
)

export_dep = declare_dependency(link_with: export_lib, dependencies: files_dep)
