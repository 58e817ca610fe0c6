# Everything here is optional, so that the project builds where the window cannot be tested.
libexec_dirs = ['/usr/libexec', '/usr/lib', '/usr/lib/at-spi2-core']
desktop_programs = {
  'SW_ATSPI_REGISTRY': find_program('at-spi2-registryd', dirs: libexec_dirs, required: false),
  'SW_DBUS_DAEMON': find_program('dbus-daemon', required: false),
  'SW_XVFB': find_program('Xvfb', required: false),
}
wayland_scanner = find_program('wayland-scanner', required: false)
wayland_protocols_dep = dependency('wayland-protocols', required: false)
wayland_server_dep = dependency('wayland-server', include_type: 'system', required: false)
xtest_deps = [
  dependency('x11', include_type: 'system', required: false),
  dependency('xtst', include_type: 'system', required: false),
]

needs = [wayland_scanner, wayland_protocols_dep, wayland_server_dep] + xtest_deps
foreach macro, program : desktop_programs
  needs += program
endforeach
foreach need : needs
  if not need.found()
    warning('The window\'s tests are left out: they need what was not found just above')
    desktop_dep = disabler()
    subdir_done()
  endif
endforeach

xdg_shell = []
foreach kind, output : {'private-code': 'xdg-shell.c', 'server-header': 'xdg-shell.h'}
  xdg_shell += custom_target(
    input: wayland_protocols_dep.get_variable('pkgdatadir') / 'stable/xdg-shell/xdg-shell.xml',
    output: output,
    command: [wayland_scanner, kind, '@INPUT@', '@OUTPUT@'],
  )
endforeach

touch_compositor = executable(
  'touch-compositor',
  'touch-compositor.c',
  xdg_shell,
  include_directories: test_includes,
  dependencies: [gio_dep, wayland_server_dep],
)

desktop_paths = configuration_data()
desktop_paths.set_quoted('SW_BUS_CONFIGURATION', meson.current_source_dir() / 'bus.conf')
foreach macro, program : desktop_programs + {'SW_TOUCH_COMPOSITOR': touch_compositor}
  desktop_paths.set_quoted(macro, program.full_path())
endforeach
configure_file(output: 'paths.h', configuration: desktop_paths)

desktop_dependencies = [support_dep] + xtest_deps
desktop_dep = declare_dependency(
  link_with: static_library(
    'desktop',
    'app.c',
    'layout.c',
    'recover.c',
    'screen-reader.c',
    'session.c',
    'touchscreen.c',
    'user.c',
    'widgets.c',
    'xvfb.c',
    link_depends: touch_compositor,
    dependencies: [desktop_dependencies, app_dependencies],
  ),
  dependencies: [desktop_dependencies, app_dep],
)
