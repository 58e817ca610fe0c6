# The model needs no display.
foreach name, suite : {
  'document': 'app',
  'runner': ['app', 'threads'],
  'solver': ['app', 'threads'],
  'way-list': 'app',
}
  test(
    name,
    executable('test-' + name, f'test-@name@.c', dependencies: [app_dep, support_dep]),
    suite: suite,
    kwargs: test_defaults,
  )
endforeach

foreach name : [
  'clues',
  'count-page',
  'drawing',
  'files',
  'keyboard',
  'layout',
  'privacy',
  'rate-page',
  'screen-reader',
  'searching',
  'shape-entry',
  'touch',
]
  test(
    name,
    executable('test-window-' + name, f'test-@name@.c', dependencies: desktop_dep),
    depends: compiled_schemas,
    suite: 'window',
    kwargs: test_defaults,
  )
endforeach

# flatpak/check-offline installs the bundle, and then runs this suite.
test(
  'flatpak',
  executable('test-flatpak', 'test-flatpak.c', dependencies: desktop_dep),
  suite: 'flatpak',
  kwargs: test_defaults,
)
