json_glib_dep = dependency('json-glib-1.0', include_type: 'system')

program_dep = declare_dependency(
  link_with: static_library(
    'program',
    'excesses.c',
    'program.c',
    c_args: [
      '-DSW_CLI_PATH="@0@"'.format(cli_program.full_path()),
      '-DSW_IS_SANITIZED=@0@'.format((get_option('b_sanitize') != 'none').to_int()),
    ],
    dependencies: support_dep,
  ),
  dependencies: support_dep,
)

foreach name : ['cases', 'commands', 'json', 'limits', 'rate-and-census', 'streams']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [json_glib_dep, program_dep]),
    depends: cli_program,
    suite: 'cli',
    kwargs: test_defaults,
  )
endforeach

test(
  'giving-up',
  executable('test-giving-up', 'test-giving-up.c', dependencies: program_dep),
  depends: cli_program,
  suite: 'slow',
  kwargs: test_defaults,
)
