search_dep = declare_dependency(
  link_with: static_library(
    'search',
    'error.c',
    dependencies: core_dep,
  ),
  dependencies: core_dep,
)
