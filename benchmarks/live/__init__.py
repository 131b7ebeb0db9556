"""What the soak, load and history benchmarks share to play on the real process."""
