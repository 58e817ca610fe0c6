# The files here take their names and contents from the application id.
identity = {
  'APPLICATION_ID': application_id,
  'RESOURCE_PATH': '/' + application_id.replace('.', '/'),
}

schema = configure_file(
  input: 'app.gschema.xml.in',
  output: application_id + '.gschema.xml',
  configuration: identity,
  install_dir: get_option('datadir') / 'glib-2.0' / 'schemas',
)

# GSettings aborts without its schema, so whatever runs from the build folder needs this copy.
schema_dir = meson.current_build_dir()
compiled_schemas = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', schema_dir],
  build_by_default: true,
)
meson.add_devenv({'GSETTINGS_SCHEMA_DIR': schema_dir})

translated = {}
foreach ending, folder : {
  'desktop': 'applications',
  'metainfo.xml': 'metainfo',
  'mime.xml': 'mime' / 'packages',
}
  translated += {
    ending: i18n.merge_file(
      input: configure_file(
        input: f'app.@ending@.in.in',
        output: f'app.@ending@.in',
        configuration: identity,
      ),
      output: f'@application_id@.@ending@',
      type: ending == 'desktop' ? 'desktop' : 'xml',
      po_dir: meson.project_source_root() / 'po',
      install: true,
      install_dir: get_option('datadir') / folder,
    ),
  }
endforeach

foreach ending, size : {'.svg': 'scalable', '-symbolic.svg': 'symbolic'}
  install_data(
    f'icons/app@ending@',
    rename: application_id + ending,
    install_dir: get_option('datadir') / 'icons' / 'hicolor' / size / 'apps',
  )
endforeach

# The two optional tools only refresh caches, which a system without them does not have.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program(
    'gtk4-update-icon-cache',
    'gtk-update-icon-cache',
    required: false,
  ).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: true,
)

install_man('swipeways-cli.1')
