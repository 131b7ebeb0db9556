"""The messages that notify a person."""

from cogs.screens import phrases
from cogs.screens.buttons import action_button
from cogs.transport.components import (
    Accent,
    Screen,
    Style,
    row,
    screen,
)
from cogs.transport.custom_ids import Action
from rummy_bot.locales import Words
from rummy_bot.tables.player.table_view import TableView


def turn_ping(words: Words, table: TableView, user_id: int) -> Screen:
    ends = words("deadline", when=phrases.timestamp(table.deadline)) if table.deadline else ""
    return screen(
        f"{words('ping', mention=f'<@{user_id}>')} {ends}".strip(),
        row(action_button(words, table, Action.HAND, Style.GREEN)),
        accent=Accent.GOLD,
    )
