test_includes = include_directories('..')

test_environment = environment(
  {
    'GSETTINGS_BACKEND': 'memory',
    'GSETTINGS_SCHEMA_DIR': schema_dir,
    'G_DEBUG': 'fatal-warnings',
    'G_SLICE': 'always-malloc',
    'G_TEST_BUILDDIR': meson.project_build_root(),
    'G_TEST_SRCDIR': meson.project_source_root(),
    'LC_ALL': 'C.UTF-8',
  },
)

# Spread into test() with `kwargs:`.
test_defaults = {'env': test_environment, 'protocol': 'tap', 'timeout': 600}

support_dep = declare_dependency(
  link_with: static_library(
    'support',
    'bench.c',
    'literals.c',
    include_directories: test_includes,
    dependencies: core_dep,
  ),
  include_directories: test_includes,
  dependencies: core_dep,
)
