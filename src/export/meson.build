export_dependencies = [render_dep, saved_dep]

export_dep = declare_dependency(
  link_with: static_library(
    'export',
    run_command('sh', '-c', 'ls *.c', check: true).stdout().split(),
    dependencies: export_dependencies,
  ),
  dependencies: export_dependencies,
)
