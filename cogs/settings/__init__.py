"""A person's settings and data, and a server's settings."""
