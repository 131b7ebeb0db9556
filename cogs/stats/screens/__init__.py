"""The pages of stats, past matches and leaderboards."""
