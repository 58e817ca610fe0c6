foreach name : ['families', 'guess-numbers', 'meters', 'verdict']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [rating_dep, support_dep]),
    suite: 'rating',
    kwargs: test_defaults,
  )
endforeach

rating_test = executable('test-rating', 'test-rating.c', dependencies: [rating_dep, support_dep])
test('rating', rating_test, suite: ['rating', 'threads'], kwargs: test_defaults)
