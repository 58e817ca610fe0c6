foreach name : ['measures', 'orderings', 'statistics']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [study_dep, support_dep]),
    suite: 'study',
    kwargs: test_defaults,
  )
endforeach
