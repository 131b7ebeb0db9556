"""What the bot keeps up in a game's channel."""
