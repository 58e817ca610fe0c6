study_dep = declare_dependency(
  link_with: static_library(
    'study',
    'comparison.c',
    'curve.c',
    'data-set.c',
    'guess-order.c',
    'orderings.c',
    'recollection.c',
    'statistics.c',
    'study.c',
    'variety.c',
    dependencies: [rating_dep, recall_dep],
  ),
  dependencies: [rating_dep, recall_dep],
)
