foreach name : run_command('sh', '-c', 'ls test-*.c | sed "s/^test-//; s/.c$//"', check: true).stdout().split()
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [saved_dep, support_dep]),
    suite: 'saved',
    kwargs: test_defaults,
  )
endforeach
