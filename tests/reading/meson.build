foreach name : ['reader', 'tables', 'table-properties']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', 'cases.c', dependencies: [phrases_dep, reading_dep, support_dep]),
    suite: 'reading',
    kwargs: test_defaults,
  )
endforeach
