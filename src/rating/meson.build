rating_dep = declare_dependency(
  link_with: static_library(
    'rating',
    'meters.c',
    'waits.c',
    dependencies: search_dep,
  ),
  dependencies: search_dep,
)
