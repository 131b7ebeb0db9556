"""Buttons that several of a table's messages share."""

from cogs.framework import wording
from cogs.framework.components import Part, Style, button
from cogs.framework.custom_ids import custom_id
from rummy_bot.locales import Words
from rummy_bot.tables.player.table_view import TableView


def action_button(words: Words, table: TableView, action: str, style: Style = Style.GREY) -> Part:
    return button(words(f"button-{wording.key(action)}"), custom_id(table.id, action), style)
