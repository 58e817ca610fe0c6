census_dep = declare_dependency(
  link_with: static_library(
    'census',
    'census.c',
    'estimate.c',
    'exact.c',
    'kernel.c',
    'layout.c',
    'ways.c',
    dependencies: core_dep,
  ),
  dependencies: core_dep,
)
