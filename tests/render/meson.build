foreach name : run_command('sh', '-c', 'ls test-*.c | sed "s/^test-//; s/.c$//"', check: true).stdout().split()
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, render_dep]),
    suite: 'render',
    kwargs: test_defaults,
  )
endforeach
