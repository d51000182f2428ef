"""What several files of tests, and the benchmarks, have in common."""
