"""Buttons that several of a table's messages share."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from cogs.framework import wording
from cogs.framework.components import Part, Style, button
from cogs.framework.custom_ids import custom_id
from rummy_bot.locales import Words
from rummy_bot.tables.player.table_view import TableView

Entry = TypeVar("Entry")


def action_button(words: Words, table: TableView, action: str, style: Style = Style.GREY) -> Part:
    return button(words(f"button-{wording.key(action)}"), custom_id(table.id, action), style)


def paged(
    words: Words, entries: Sequence[Entry], page: int, size: int, id_of: Callable[[int], str]
) -> tuple[Sequence[Entry], list[Part]]:
    """One page of a list, and the buttons to its neighbours. A page past the end is the last."""
    last = max(0, len(entries) - 1) // size
    page = min(page, last)
    turns = (("previous", page - 1), ("next", page + 1))
    buttons = [
        button(words(f"button-page-{way}"), id_of(to)) for way, to in turns if 0 <= to <= last
    ]
    return entries[page * size : (page + 1) * size], buttons
