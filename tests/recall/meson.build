# The simulated owners and the plain scoring, which the benchmarks use too.
owners_dep = declare_dependency(
  link_with: static_library(
    'owners',
    'memories.c',
    'owners.c',
    'plain-recall.c',
    'slips-of-owners.c',
    dependencies: [phrases_dep, support_dep],
  ),
  dependencies: [phrases_dep, support_dep],
)

# Each test, with the Meson suites that it is in besides `recall`.
recall_tests = {
  'grounds': [],
  'letters': [],
  'plain-scoring': [],
  'questions': [],
  'recall': [],
  'recall-threads': ['threads'],
  'remarks': [],
  'variants': [],
  'wanderers': [],
}

foreach name, suites : recall_tests
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: owners_dep),
    suite: ['recall'] + suites,
    kwargs: test_defaults,
  )
endforeach
