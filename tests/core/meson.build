foreach name : ['grid', 'likelihood', 'pattern', 'query', 'shape']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    suite: 'core',
    kwargs: test_defaults,
  )
endforeach
