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

foreach name : [
  'cases',
  'commands',
  'json',
  'limits',
  'memory',
  'rate-and-census',
  'recover',
  'streams',
  'study',
]
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [program_dep, json_glib_dep]),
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

localedef = find_program('localedef', required: false)
if localedef.found() and import('fs').is_file('/usr/share/i18n/locales/de_DE')
  german_locale = custom_target(
    output: 'de_DE.UTF-8',
    command: [localedef, '--inputfile=de_DE', '--charmap=UTF-8', '@OUTPUT@'],
  )
  test(
    'locale',
    executable('test-locale', 'test-locale.c', dependencies: program_dep),
    depends: [cli_program, german_locale],
    suite: 'cli',
    kwargs: test_defaults,
  )
else
  warning('The locale test is left out: it needs localedef and the locale sources')
endif
