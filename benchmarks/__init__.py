"""Measurements of speed and playing strength. Run one with `python -m benchmarks.KIND.NAME`."""
