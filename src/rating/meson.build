rating_dep = declare_dependency(
  link_with: static_library(
    'rating',
    'guess-curve.c',
    'guess-table.c',
    'guesses.c',
    'meters.c',
    'rating.c',
    'suggestions.c',
    'traits.c',
    'verdict.c',
    dependencies: search_dep,
  ),
  dependencies: [phone_dep, search_dep],
)
