"""These benchmarks run with `make bench`. docs/performance.md gives the method and figures."""
