"""What is stored about the voice channels that the bot made."""
