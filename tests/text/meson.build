foreach name : ['phrases', 'reader', 'round-trip', 'saved-file']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, text_dep]),
    suite: 'text',
    kwargs: test_defaults,
  )
endforeach
