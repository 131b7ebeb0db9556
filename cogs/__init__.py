"""All that knows Discord: the bot, its commands, its messages and their delivery."""
