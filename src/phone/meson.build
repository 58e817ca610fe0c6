phone_dep = declare_dependency(
  link_with: static_library('phone', 'log.c', 'status.c', 'waits.c', dependencies: core_dep),
  dependencies: core_dep,
)
