foreach name : ['enlarge', 'grid', 'pattern', 'query', 'shape']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    suite: 'core',
    kwargs: test_defaults,
  )
endforeach

foreach name : ['fit', 'likelihood']
  test(
    name,
    executable(
      'test-' + name,
      'test-' + name + '.c',
      'plain-model.c',
      dependencies: [support_dep, fitting_dep],
    ),
    suite: 'core',
    kwargs: test_defaults,
  )
endforeach
