saved_dep = declare_dependency(
  link_with: static_library(
    'saved',
    'clue-text.c',
    'log-text.c',
    'memory-text.c',
    'private-file.c',
    'saved-file.c',
    'work.c',
    dependencies: [phrases_dep, reading_dep],
  ),
  dependencies: [phrases_dep, reading_dep],
)
