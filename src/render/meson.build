render_dependencies = [core_dep, pangocairo_dep]

render_dep = declare_dependency(
  link_with: static_library(
    'render',
    'badges.c',
    'geometry.c',
    'lettering.c',
    'overlay.c',
    'palette.c',
    'scene.c',
    'sheet-pages.c',
    'sheet.c',
    dependencies: render_dependencies,
  ),
  dependencies: render_dependencies,
)
