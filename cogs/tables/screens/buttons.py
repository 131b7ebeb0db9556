"""Buttons that several of a table's messages share."""

from cogs.framework.components import (
    Part,
    Style,
    button,
)
from cogs.framework.custom_ids import Action, custom_id
from cogs.tables.screens import phrases
from rummy_bot.locales import Words
from rummy_bot.tables.player.table_view import TableView


def action_button(
    words: Words, table: TableView, action: Action, style: Style = Style.GREY
) -> Part:
    return button(words(f"button-{phrases.key(action)}"), custom_id(table.id, action), style)
