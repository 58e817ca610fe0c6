check = find_program('check')

# Each check, and the tools that it needs beyond those that build the project.
foreach name, tools : {
  'catalogues': [],
  'desktop-file': ['desktop-file-validate'],
  'icons': ['rsvg-convert'],
  'install': [],
  'manifest': ['jq'],
  'metainfo': ['appstreamcli'],
  'mime-type': [],
  'no-sudo': ['setpriv'],
  'potfiles': [],
  'schema': [],
  'translated': ['msgcmp', 'xgettext'],
}
  has_tools = true
  foreach tool : tools
    if not find_program(tool, required: false).found()
      warning(f'The @name@ test is left out: it needs @tool@')
      has_tools = false
    endif
  endforeach
  if has_tools
    test(
      name,
      check,
      args: [name, application_id, meson.project_version()],
      depends: [translated['desktop'], translated['metainfo.xml'], translated['mime.xml']],
      env: test_environment,
      suite: 'data',
      timeout: 120,
    )
  endif
endforeach
