"""The review of a hand in Discord."""
