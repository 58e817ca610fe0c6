export_dependencies = [render_dep, saved_dep]

export_dep = declare_dependency(
  link_with: static_library(
    'export',
    'captions.c',
    'findings.c',
    'list.c',
    'picture.c',
    dependencies: export_dependencies,
  ),
  dependencies: export_dependencies,
)
