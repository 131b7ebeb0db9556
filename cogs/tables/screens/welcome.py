"""What a server is told before its first game."""

from cogs.framework.components import Screen, Style, button, lines, row, screen, small
from cogs.framework.custom_ids import custom_id
from cogs.tables.ids import Action
from rummy_bot.locales import Words


def welcome(words: Words) -> Screen:
    play = button(words("button-play-page"), custom_id(0, Action.PLAY_PAGE), Style.GREEN)
    return screen(lines(words("welcome"), small(words("welcome-admins"))), row(play))
