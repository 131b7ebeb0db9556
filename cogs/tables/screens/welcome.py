"""What a server is told before its first game."""

from cogs.framework.components import Screen, Style, button, lines, row, screen, small
from cogs.framework.custom_ids import custom_id
from cogs.tables.ids import Action
from rummy_bot.locales import Words


def welcome(words: Words, *others: Words) -> Screen:
    """The welcome to a server.

    Each other language gets a line and a button, in case the server speaks it.
    """
    plays = [button(words("button-play-page"), custom_id(0, Action.PLAY_PAGE), Style.GREEN)]
    plays += [
        button(each("button-play-page"), custom_id(0, Action.PLAY_PAGE, each.language), Style.GREEN)
        for each in others
    ]
    briefly = (each("welcome-brief") for each in others)
    return screen(lines(words("welcome"), *briefly, small(words("welcome-admins"))), row(*plays))
