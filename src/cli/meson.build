cli_program = executable(
  'swipeways-cli',
  run_command('sh', '-c', 'ls *.c', check: true).stdout().split(),
  dependencies: [
    export_dep,
    rating_dep,
    dependency('gio-unix-2.0', include_type: 'system'),
  ],
  install: true,
)
