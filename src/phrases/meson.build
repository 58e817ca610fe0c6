phrases_dep = declare_dependency(
  link_with: static_library(
    'phrases',
    run_command('sh', '-c', 'ls *.c', check: true).stdout().split(),
    dependencies: [phone_dep, recall_dep, study_dep],
  ),
  dependencies: [phone_dep, recall_dep, study_dep],
)
