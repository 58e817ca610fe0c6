# The simulated owners and the plain scoring, which the benchmarks use too.
owners_dep = declare_dependency(
  link_with: static_library(
    'owners',
    'owners.c',
    'plain-recall.c',
    'slips-of-owners.c',
    dependencies: [phrases_dep, support_dep],
  ),
  dependencies: [phrases_dep, support_dep],
)
