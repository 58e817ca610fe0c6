foreach name : ['phone-phrases', 'phrases']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [phrases_dep, support_dep]),
    suite: 'phrases',
    kwargs: test_defaults,
  )
endforeach
