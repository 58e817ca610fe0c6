phrases_dep = declare_dependency(
  link_with: static_library(
    'phrases',
    'clue-phrases.c',
    'json.c',
    'numbers.c',
    'phone-advice.c',
    'phone-phrases.c',
    'phrases.c',
    'question-phrases.c',
    'rating-phrases.c',
    'recall-phrases.c',
    'study-phrases.c',
    'writer.c',
    dependencies: [phone_dep, recall_dep, study_dep],
  ),
  dependencies: [phone_dep, recall_dep, study_dep],
)
