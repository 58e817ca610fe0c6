app_dependencies = [
  export_dep,
  adwaita_dep,
  dependency('gio-unix-2.0', include_type: 'system'),
  dependency('gtk4-unix-print', include_type: 'system'),
]

# All but main(), so that the tests can link it. Whole, as nothing refers to the resources by name.
app_dep = declare_dependency(
  link_whole: static_library(
    'app',
    run_command('sh', '-c', 'ls *.c */*.c | grep -vx main.c', check: true).stdout().split(),
    resources,
    dependencies: app_dependencies,
  ),
  dependencies: app_dependencies,
)

swipeways = executable('swipeways', 'main.c', dependencies: app_dep, install: true)
