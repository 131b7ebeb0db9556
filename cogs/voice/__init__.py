"""A voice channel beside a table."""
