test(
  'monkey',
  executable('test-monkey', 'test-monkey.c', 'antics.c', dependencies: desktop_dep),
  depends: compiled_schemas,
  suite: 'monkey',
  kwargs: test_defaults + {'env': chooser_environment, 'timeout': 1800},
)
