search_dep = declare_dependency(
  link_with: static_library(
    'search',
    run_command('sh', '-c', 'ls *.c', check: true).stdout().split(),
    dependencies: census_dep,
  ),
  dependencies: census_dep,
)
