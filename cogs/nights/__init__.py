"""What the bot keeps up in Discord for a rummy night."""
