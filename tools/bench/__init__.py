"""Benchmarks. Run each as `python -m tools.bench.NAME`."""
