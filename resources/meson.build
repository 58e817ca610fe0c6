listed = configuration_data(identity)
listed.set('FILES', run_command('sh', '-c', 'ls *.css | sed "s|.*|<file>&</file>|"; ls ../ui | sed \'s|.*|<file preprocess="xml-stripblanks">&</file>|\'', check: true).stdout())
listed.set('ICONS', run_command('sh', '-c', 'ls icons | sed \'s|.*|<file alias="&">icons/&</file>|\'', check: true).stdout())
resources = gnome.compile_resources(
  'resources',
  configure_file(
    input: 'resources.gresource.xml.in',
    output: 'resources.gresource.xml',
    configuration: listed,
  ),
  source_dir: ['.', '..' / 'ui', '..' / 'data'],
  c_name: 'sw',
)
