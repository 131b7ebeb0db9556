"""Rummy for Discord. Every Python name in this project is internal."""
