"""The extension for a server's moderators."""
