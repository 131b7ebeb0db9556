"""The parts that hold locks, caches and timers, and that reach the database."""
