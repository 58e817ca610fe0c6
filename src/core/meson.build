core_dependencies = [gio_dep, math_dep]

core_dep = declare_dependency(
  link_with: static_library(
    'core',
    'clues.c',
    'count.c',
    'counted-habits.c',
    'direction.c',
    'enlarge.c',
    'families.c',
    'grid.c',
    'likelihood.c',
    'memory.c',
    'naming.c',
    'pattern.c',
    'query.c',
    'rules.c',
    'search-error.c',
    'shape.c',
    'step-costs.c',
    'transform.c',
    'weights.c',
    include_directories: project_includes,
    dependencies: core_dependencies,
  ),
  include_directories: project_includes,
  dependencies: core_dependencies,
)
