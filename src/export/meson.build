export_dependencies = [render_dep, saved_dep]

export_dep = declare_dependency(
  link_with: static_library(
    'export',
    'axes.c',
    'captions.c',
    'data-set-csv.c',
    'data-set-rows.c',
    'findings.c',
    'list.c',
    'measures.c',
    'ordering-charts.c',
    'picture.c',
    'study-charts.c',
    'tries-sheet.c',
    dependencies: export_dependencies,
  ),
  dependencies: export_dependencies,
)
