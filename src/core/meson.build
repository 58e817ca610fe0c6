core_dependencies = [gio_dep, math_dep]

core_dep = declare_dependency(
  link_with: static_library(
    'core',
    run_command('sh', '-c', 'ls *.c', check: true).stdout().split(),
    include_directories: project_includes,
    dependencies: core_dependencies,
  ),
  include_directories: project_includes,
  dependencies: core_dependencies,
)
