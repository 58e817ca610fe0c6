foreach name : ['log', 'simulated-phone', 'waits']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [phone_dep, support_dep]),
    suite: 'phone',
    kwargs: test_defaults,
  )
endforeach
