"""What a server is told before its first game."""

from cogs.transport.components import Screen, link, row, screen
from rummy_bot.locales import Words


def bot_absent(words: Words, invite_link: str) -> Screen:
    return screen(words("bot-absent"), row(link(words("button-add-bot"), invite_link)))
