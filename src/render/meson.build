render_dependencies = [core_dep, pangocairo_dep]

render_dep = declare_dependency(
  link_with: static_library(
    'render',
    'badges.c',
    'canvas.c',
    'chart-sheet.c',
    'chart.c',
    'figure-table.c',
    'geometry.c',
    'heat-maps.c',
    'lettering.c',
    'overlay.c',
    'palette.c',
    'picture-file.c',
    'plot.c',
    'scene.c',
    'sheet-pages.c',
    'sheet.c',
    'thumbnails.c',
    dependencies: render_dependencies,
  ),
  dependencies: render_dependencies,
)
