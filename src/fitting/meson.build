fitting_dep = declare_dependency(
  link_with: static_library('fitting', 'fit.c', dependencies: core_dep),
  dependencies: core_dep,
)

# Writes data/weights.inc. It is not installed.
executable('fit-weights', 'main.c', dependencies: fitting_dep, build_by_default: false)
