"""One computer against another."""
