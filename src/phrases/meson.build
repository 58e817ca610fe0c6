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
    'study-phrases.c',
    'try-times.c',
    'writer.c',
    dependencies: [recall_dep, study_dep],
  ),
  dependencies: [recall_dep, study_dep],
)
