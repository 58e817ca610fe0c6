foreach name : run_command('sh', '-c', 'ls test-*.c | sed "s/^test-//; s/.c$//"', check: true).stdout().split()
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [phrases_dep, support_dep]),
    suite: 'phrases',
    kwargs: test_defaults,
  )
endforeach
