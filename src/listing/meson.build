listing_lib = static_library(
  'retrace-listing',
  files(
    'listing.c',
    'pseudocode.c',
    'stack.c',
    'template.c',
  ),
  program_resources,
  dependencies: puzzles_dep,
)

listing_dep = declare_dependency(link_with: listing_lib, dependencies: puzzles_dep)
