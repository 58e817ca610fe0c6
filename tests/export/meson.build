foreach name : run_command('sh', '-c', 'ls test-*.c | sed "s/^test-//; s/.c$//"', check: true).stdout().split()
  test(
    name,
    executable('test-' + name, f'test-@name@.c', dependencies: [export_dep, support_dep]),
    suite: 'export',
    kwargs: test_defaults,
  )
endforeach
