"""Rummy nights in Discord: planning one, its threads, its public message and its event."""
