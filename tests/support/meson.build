test_includes = include_directories('..')

benchmark_environment = {
  # Tests load none of the machine's modules, and GIO leaks its record of them.
  'GIO_MODULE_DIR': meson.current_build_dir() / 'no-modules',
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': schema_dir,
  'G_DEBUG': 'fatal-warnings',
  'G_TEST_BUILDDIR': meson.project_build_root(),
  'G_TEST_SRCDIR': meson.project_source_root(),
  'LC_ALL': 'C.UTF-8',
}
# What the sanitizers need. Users, and so the benchmarks, have GLib's faster allocator.
test_environment = environment(
  benchmark_environment + {
    'G_SLICE': 'always-malloc',
    'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp',
    'TSAN_OPTIONS': 'halt_on_error=1:suppressions=' + meson.current_source_dir() / 'tsan.supp',
    'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  },
)

# Spread into test() with `kwargs:`.
test_defaults = {'env': test_environment, 'protocol': 'tap', 'timeout': 600}

support_dep = declare_dependency(
  link_with: static_library(
    'support',
    'bench.c',
    'literals.c',
    'oracle.c',
    'plain-census.c',
    'scratch.c',
    'queries.c',
    include_directories: test_includes,
    dependencies: core_dep,
  ),
  include_directories: test_includes,
  dependencies: core_dep,
)

subdir('desktop')
