"""A person's unfinished games."""

from collections.abc import Sequence
from functools import partial

from cogs.framework import wording
from cogs.framework.components import (
    Part,
    Screen,
    button,
    clipped,
    lines,
    row,
    screen,
    section,
    small,
)
from cogs.framework.custom_ids import custom_id
from cogs.framework.wording import mode_name, person
from cogs.tables.ids import Action
from cogs.tables.screens.buttons import action_button, paged
from rummy_bot.locales import Words
from rummy_bot.tables.player.table_view import TableView

GAMES_A_PAGE = 3
_MOST_NAMES, _LONGEST_NAME = 3, 10


def games_page(words: Words, tables: Sequence[tuple[TableView, bool]], page: int = 0) -> Screen:
    """The page of `/rummy games`.

    It lists each open table, and whether it is waiting for the player.
    """
    if not tables:
        return screen(words("games-none"))
    shown, turning = paged(words, tables, page, GAMES_A_PAGE, partial(custom_id, 0, Action.GAMES))
    return screen(*(_entry(words, *each) for each in shown), row(*turning), accent=None)


def _entry(words: Words, table: TableView, mine: bool) -> Part:
    names, view = _short_names(words, table), table.view
    state = "yours" if mine else "lobby" if not view else "others" if view.result else "theirs"
    to_move = names[view.seat_to_move] if view and view.seat_to_move is not None else ""
    mode = mode_name(words, table.options.rules.mode)
    if not table.options.unlisted:
        mode = f"[{mode}]({wording.address(table.server_id, table.channel_id)})"
    told = words("games-line", mode=mode, state=state, name=to_move)
    if view:
        totals = table.match.totals
        names = [f"{name} **{total}**" for name, total in zip(names, totals, strict=True)]
    facts = names[:_MOST_NAMES] + ["…"] * (len(names) > _MOST_NAMES)
    if table.deadline:
        facts.append(words("games-deadline", when=wording.timestamp(table.deadline)))
    elif table.controls.paused_until:
        facts.append(words("games-paused"))
    # No thread leads back to an unlisted table.
    leave = button(words("button-leave"), custom_id(table.id, Action.LEAVE, "ask"))
    beside = action_button(words, table, Action.HAND) if table.options.unlisted else leave
    return section(lines(told, small(" · ".join(facts))), beside)


def _short_names(words: Words, table: TableView) -> list[str]:
    mine = table.view.seat if table.view else None
    return [
        words("you")
        if number == mine
        else person(words, clipped(seat.name or "", _LONGEST_NAME))
        if seat.held
        else words("computer")
        for number, seat in enumerate(table.seats)
    ]
