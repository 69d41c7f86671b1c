listing_lib = static_library(
  'retrace-listing',
  files(
    'listing.c',
    'pseudocode.c',
    'template.c',
  ),
  program_resources,
  dependencies: search_dep,
)

listing_dep = declare_dependency(link_with: listing_lib, dependencies: search_dep)
