foreach name : ['private-file', 'round-trip', 'saved-file']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [saved_dep, support_dep]),
    suite: 'saved',
    kwargs: test_defaults,
  )
endforeach
