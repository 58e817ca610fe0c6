phrases_dep = declare_dependency(
  link_with: static_library(
    'phrases',
    'clue-phrases.c',
    'json.c',
    'next-tries.c',
    'numbers.c',
    'phrases.c',
    'question-phrases.c',
    'rating-phrases.c',
    'recall-phrases.c',
    'writer.c',
    dependencies: [rating_dep, recall_dep],
  ),
  dependencies: [rating_dep, recall_dep],
)
