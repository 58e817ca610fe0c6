foreach name : [
  'document',
  'practice',
  'recovery',
  'runner',
  'saver',
  'solver',
  'stroke',
  'way-list',
  'workspace',
]
  test(
    name,
    executable('test-' + name, f'test-@name@.c', dependencies: [app_dep, support_dep]),
    suite: name in ['recovery', 'runner', 'saver', 'solver', 'workspace'] ? ['app', 'threads'] : ['app'],
    kwargs: test_defaults,
  )
endforeach

foreach name : [
  'announcements',
  'clue-controls',
  'clues',
  'count-page',
  'data-set',
  'drawing',
  'files',
  'help',
  'keyboard',
  'layout',
  'logout',
  'lost-work',
  'notices',
  'pages',
  'practice-view',
  'privacy',
  'rate-page',
  'reading-choice',
  'recover-layout',
  'recover-page',
  'recover-touch',
  'recover-tries',
  'screen-reader',
  'searching',
  'shape-entry',
  'solve-layout',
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

# GTK's file chooser leaks, in too many places to suppress. Our own objects are still checked.
chooser_environment = test_environment
chooser_environment.set('LSAN_OPTIONS', 'detect_leaks=0')
test(
  'file-chooser',
  executable('test-window-file-chooser', 'test-file-chooser.c', dependencies: desktop_dep),
  depends: compiled_schemas,
  suite: 'window',
  kwargs: test_defaults + {'env': chooser_environment},
)

# flatpak/check-offline installs the bundle, and then runs this suite.
test(
  'flatpak',
  executable('test-flatpak', 'test-flatpak.c', dependencies: desktop_dep),
  suite: 'flatpak',
  kwargs: test_defaults,
)
