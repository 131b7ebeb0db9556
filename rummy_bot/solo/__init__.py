"""The rating against computers, which playing alone moves."""
