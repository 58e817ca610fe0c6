reading_dep = declare_dependency(
  link_with: static_library(
    'reading',
    'brackets.c',
    'chains.c',
    'characters.c',
    'error.c',
    'input.c',
    'meaning.c',
    'names.c',
    'reader.c',
    'scanner.c',
    'shape-text.c',
    'titles.c',
    'values.c',
    dependencies: core_dep,
  ),
  dependencies: core_dep,
)
