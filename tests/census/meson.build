census_test = executable('test-census', 'test-census.c', dependencies: [census_dep, support_dep])
test('census', census_test, suite: ['census', 'threads'], kwargs: test_defaults)
test('census-of-large-grids', census_test, args: ['-m', 'slow'], suite: 'slow', kwargs: test_defaults)
