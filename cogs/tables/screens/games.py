"""A person's unfinished games."""

from collections.abc import Sequence

from cogs.framework import wording
from cogs.framework.components import Part, Screen, button, clipped, lines, screen, section, small
from cogs.framework.custom_ids import custom_id
from cogs.framework.wording import mode_name, person
from cogs.tables.ids import Action
from cogs.tables.screens.buttons import action_button
from rummy_bot.locales import Words
from rummy_bot.tables.player.table_view import TableView

MOST_GAMES = 12
_NAMES_ROOM = 50  # One game's names get so many characters, so that all fit in one message.


def games_page(words: Words, tables: Sequence[tuple[TableView, bool]]) -> Screen:
    """Each open table as its player sees it, and whether it is waiting for them."""
    if not tables:
        return screen(words("games-none"))
    entries = (_entry(words, *each) for each in tables[:MOST_GAMES])
    return screen(f"### {words('games-title')}", *entries)


def _entry(words: Words, table: TableView, mine: bool) -> Part:
    names, view = _short_names(words, table), table.view
    state = "yours" if mine else "lobby" if not view else "others" if view.result else "theirs"
    to_move = names[view.seat_to_move] if view and view.seat_to_move is not None else ""
    mode = mode_name(words, table.options.rules.mode)
    told = words("games-line", mode=mode, state=state, name=to_move)
    if table.deadline:
        told += " · " + words("games-deadline", when=wording.timestamp(table.deadline))
    elif table.controls.paused_until:
        told += " · " + words("games-paused")
    if view:
        names = [
            f"{name} **{total}**" for name, total in zip(names, table.match.totals, strict=True)
        ]
    if table.options.unlisted:
        # No thread leads back to it.
        return section(
            lines(told, small(" · ".join(names))), action_button(words, table, Action.HAND)
        )
    where = wording.address(table.server_id, table.channel_id)
    leave = button(words("button-leave"), custom_id(table.id, Action.LEAVE, "ask"))
    return section(lines(told, small(" · ".join(names)), where), leave)


def _short_names(words: Words, table: TableView) -> list[str]:
    mine, room = table.view.seat if table.view else None, _NAMES_ROOM // len(table.seats)
    return [
        words("you")
        if number == mine
        else person(words, clipped(seat.name or "", room))
        if seat.held
        else words("computer")
        for number, seat in enumerate(table.seats)
    ]
