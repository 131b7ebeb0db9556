"""What a server is told before its first game."""

from cogs.framework.components import Screen, Style, button, lines, link, row, screen, small
from cogs.framework.custom_ids import Action, custom_id
from rummy_bot.locales import Words


def welcome(words: Words) -> Screen:
    play = button(words("button-play-page"), custom_id(0, Action.PLAY_PAGE), Style.GREEN)
    return screen(lines(words("welcome"), small(words("welcome-admins"))), row(play))


def bot_absent(words: Words, invite_link: str) -> Screen:
    return screen(words("bot-absent"), row(link(words("button-add-bot"), invite_link)))
