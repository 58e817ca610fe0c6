rating_dep = declare_dependency(
  link_with: static_library(
    'rating',
    'guess-count.c',
    'guess-curve.c',
    'guess-pool.c',
    'guess-table.c',
    'guesses.c',
    'improvements.c',
    'meters.c',
    'rating.c',
    'suggestions.c',
    'traits.c',
    'verdict.c',
    'waits.c',
    dependencies: search_dep,
  ),
  dependencies: search_dep,
)
