saved_dep = declare_dependency(
  link_with: static_library(
    'saved',
    run_command('sh', '-c', 'ls *.c', check: true).stdout().split(),
    dependencies: [phrases_dep, reading_dep],
  ),
  dependencies: [phrases_dep, reading_dep],
)
