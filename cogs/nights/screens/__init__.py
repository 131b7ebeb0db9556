"""The messages of a rummy night."""
