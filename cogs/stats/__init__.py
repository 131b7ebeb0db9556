"""Stats, past matches and leaderboards."""
