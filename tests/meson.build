# These suites run only when asked for, as in `meson test --suite slow`.
add_test_setup('default', exclude_suites: ['flatpak', 'fuzz', 'monkey', 'slow'], is_default: true)

subdir('support')

subdir('core')
subdir('census')
subdir('search')
subdir('rating')
subdir('study')
subdir('reading')
subdir('phrases')
subdir('saved')
subdir('recall')
subdir('render')
subdir('export')
subdir('cli')
subdir('app')
subdir('monkey')
subdir('data')
subdir('benchmarks')
if get_option('fuzzers')
  subdir('fuzz')
endif
