project(
  'swipeways',
  'c',
  version: '0.3.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

application_id = 'io.github.swipeways.Swipeways'

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

if not cc.has_type('unsigned __int128')
  error('Swipeways needs a 64-bit processor and GCC or Clang: it counts in 128-bit integers')
endif
if not cc.has_function('getrandom', prefix: '#include <sys/random.h>')
  error('Swipeways needs getrandom(), as on Linux, to suggest patterns that nobody can predict')
endif

add_project_arguments(
  cc.get_supported_arguments(
    # Signal handlers and virtual functions have fixed signatures.
    '-Wno-unused-parameter',
    '-Wcast-align',
    '-Wformat=2',
    '-Wmissing-declarations',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  '-DG_LOG_DOMAIN="Swipeways"',
  language: 'c',
)

config = configuration_data()
config.set_quoted('SW_APPLICATION_ID', application_id)
config.set_quoted('SW_RESOURCE_PATH', '/' + application_id.replace('.', '/'))
config.set_quoted('SW_VERSION', meson.project_version())
config.set_quoted('SW_LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
configure_file(output: 'config.h', configuration: config)

gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
pangocairo_dep = dependency('pangocairo', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
icu_dep = dependency('icu-i18n', include_type: 'system')
icu_common_dep = dependency('icu-uc', include_type: 'system')
json_glib_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
math_dep = cc.find_library('m', required: false)
project_includes = include_directories('.', 'src')

subdir('data')
subdir('resources')
subdir('src')
subdir('po')
if get_option('tests')
  subdir('tests')
endif
