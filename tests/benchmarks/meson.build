# Each benchmark prints its rows through support/bench.h, and fails only on a wrong answer.

# Spread into benchmark() with `kwargs:`.
benchmark_defaults = {'env': benchmark_environment, 'timeout': 1800}

benchmark(
  'census',
  executable('bench-census', 'bench-census.c', dependencies: [census_dep, support_dep]),
  kwargs: benchmark_defaults,
)

benchmark(
  'search',
  executable('bench-search', 'bench-search.c', dependencies: [search_dep, support_dep]),
  kwargs: benchmark_defaults,
)

benchmark(
  'suggest',
  executable('bench-suggest', 'bench-suggest.c', dependencies: [rating_dep, support_dep]),
  kwargs: benchmark_defaults,
)

benchmark(
  'rate',
  executable('bench-rate', 'bench-rate.c', dependencies: [program_dep, rating_dep]),
  depends: cli_program,
  kwargs: benchmark_defaults,
)

foreach name : ['recall', 'owners']
  benchmark(
    name,
    executable('bench-' + name, 'bench-' + name + '.c', dependencies: owners_dep),
    kwargs: benchmark_defaults,
  )
endforeach

benchmark(
  'text',
  executable('bench-text', 'bench-text.c', dependencies: [program_dep, saved_dep]),
  depends: cli_program,
  kwargs: benchmark_defaults,
)

benchmark(
  'study',
  executable('bench-study', 'bench-study.c', dependencies: [program_dep, phrases_dep]),
  depends: cli_program,
  kwargs: benchmark_defaults,
)

benchmark(
  'window',
  executable('bench-window', 'bench-window.c', dependencies: desktop_dep),
  depends: compiled_schemas,
  kwargs: benchmark_defaults,
)

benchmark(
  'recover-page',
  executable('bench-recover-page', 'bench-recover-page.c', dependencies: desktop_dep),
  depends: compiled_schemas,
  kwargs: benchmark_defaults,
)

benchmark(
  'start-up',
  executable('bench-start-up', 'bench-start-up.c', dependencies: desktop_dep),
  args: [swipeways, executable('empty-window', 'empty-window.c', dependencies: adwaita_dep)],
  depends: compiled_schemas,
  kwargs: benchmark_defaults,
)
