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

gnome.post_install(glib_compile_schemas: true)
