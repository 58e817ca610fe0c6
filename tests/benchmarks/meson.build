# Each benchmark prints its rows through support/bench.h, and fails only on a wrong answer.

# Spread into benchmark() with `kwargs:`.
benchmark_defaults = {'env': test_environment, 'timeout': 1800}
