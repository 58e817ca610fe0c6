foreach name : ['charts', 'export']
  test(
    name,
    executable('test-' + name, f'test-@name@.c', dependencies: [export_dep, support_dep]),
    suite: 'export',
    kwargs: test_defaults,
  )
endforeach
