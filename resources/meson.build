resources = gnome.compile_resources(
  'resources',
  configure_file(
    input: 'resources.gresource.xml.in',
    output: 'resources.gresource.xml',
    configuration: identity,
  ),
  source_dir: ['.', '..' / 'ui', '..' / 'data'],
  c_name: 'sw',
)
