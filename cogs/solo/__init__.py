"""The rating against computers in Discord."""
