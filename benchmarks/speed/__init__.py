"""What the bot and its costly parts take in time and memory."""
