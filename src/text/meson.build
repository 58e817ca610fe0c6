text_dep = declare_dependency(
  link_with: static_library(
    'text',
    'numbers.c',
    'phrases.c',
    'rating-phrases.c',
    dependencies: search_dep,
  ),
  dependencies: search_dep,
)
