test(
  'export',
  executable('test-export', 'test-export.c', dependencies: [export_dep, support_dep]),
  suite: 'export',
  kwargs: test_defaults,
)
