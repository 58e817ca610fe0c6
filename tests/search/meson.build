# Each test, with the Meson suites that it is in besides `search`.
search_tests = {
  'cancel': ['threads'],
  'diagnosis': [],
  'estimator': [],
  'large-grids': [],
  'queries': [],
  'shapes': [],
  'similar': [],
  'suggest': [],
  'walkers': [],
}

foreach name, suites : search_tests
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [search_dep, support_dep]),
    suite: ['search'] + suites,
    kwargs: test_defaults,
  )
endforeach
