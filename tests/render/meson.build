foreach name : ['geometry', 'scene', 'sheet']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, render_dep]),
    suite: 'render',
    kwargs: test_defaults,
  )
endforeach
