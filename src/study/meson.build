study_dep = declare_dependency(
  link_with: static_library(
    'study',
    'comparison.c',
    'curve.c',
    'data-set.c',
    'guess-order.c',
    'orderings.c',
    'study.c',
    dependencies: rating_dep,
  ),
  dependencies: rating_dep,
)
