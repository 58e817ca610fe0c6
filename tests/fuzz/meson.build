# `.ci/run fuzz` has the options to build these with.
# What a run adds to the seeds goes to the build folder.
foreach name : ['text', 'saved-file']
  test(
    name,
    find_program('run'),
    args: [
      executable(
        'fuzz-' + name,
        'fuzz-' + name + '.c',
        dependencies: saved_dep,
        link_args: '-fsanitize=fuzzer',
      ),
      meson.current_source_dir() / 'seeds' / name,
    ],
    suite: 'fuzz',
    env: test_environment,
    timeout: 0,
  )
endforeach
