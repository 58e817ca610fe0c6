render_dependencies = [core_dep, pangocairo_dep]

render_dep = declare_dependency(
  link_with: static_library(
    'render',
    run_command('sh', '-c', 'ls *.c', check: true).stdout().split(),
    dependencies: render_dependencies,
  ),
  dependencies: render_dependencies,
)
