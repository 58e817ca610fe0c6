foreach name : ['guess-numbers', 'meters', 'waits']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [rating_dep, support_dep]),
    suite: 'rating',
    kwargs: test_defaults,
  )
endforeach
