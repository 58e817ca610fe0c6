search_dep = declare_dependency(
  link_with: static_library(
    'search',
    'census-estimate.c',
    'census-exact.c',
    'census-kernel.c',
    'census-layout.c',
    'census-ways.c',
    'census.c',
    'error.c',
    dependencies: core_dep,
  ),
  dependencies: core_dep,
)
