"""Discord's API, and everything that relies on discord.py's insides."""
