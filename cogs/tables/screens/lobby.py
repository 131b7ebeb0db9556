"""A table's public message before the first deal."""

from cogs.framework import wording
from cogs.framework.components import (
    Part,
    Screen,
    Style,
    button,
    lines,
    member_menu,
    row,
    screen,
    small,
)
from cogs.framework.custom_ids import custom_id
from cogs.framework.wording import person, plain
from cogs.tables.ids import Action
from cogs.tables.screens import lengths, seats
from cogs.tables.screens.buttons import action_button
from cogs.tables.screens.house_rules import in_short
from cogs.tables.screens.match import timer_name
from rummy_bot.locales import Words
from rummy_bot.model.status import Status
from rummy_bot.tables.player.table_view import TableView

_MOST_INVITED = 5


def heading(words: Words, table: TableView) -> str:
    rules = table.options.rules
    about = lengths.about(words, rules, table.expected_seats)
    return f"**{wording.mode_name(words, rules.mode)} · {lengths.name(words, rules)} · {about}**"


def table_terms(words: Words, table: TableView) -> str:
    """What everyone should know before they play, apart from the game's rules."""
    options = table.options
    timed = table.status is Status.LOBBY or sum(seat.held for seat in table.seats) > 1
    has_computers = sum(seat.held for seat in table.seats) < options.seats
    said = (
        timer_name(words, options.timer) if timed else None,
        words("setup-level", level=words(f"level-{options.level}")) if has_computers else None,
        words("setup-no-help") if options.no_help else None,
        words("lobby-starts-itself") if options.auto_start and not table.view else None,
    )
    trophy = f"🏆 {plain(options.trophy)}" if options.trophy else None
    return lines(" · ".join(filter(None, said)), trophy)


def confirm_start(words: Words, table: TableView) -> Screen:
    names = words.listing(person(words, name) for name in table.invited)
    return screen(
        words("start-without", names=names, count=len(table.invited)),
        row(
            button(words("button-start-now"), custom_id(table.id, Action.START, "now"), Style.BLUE),
            button(words("button-wait"), custom_id(table.id, Action.HAND)),
        ),
    )


def lobby(words: Words, table: TableView) -> Screen:
    return screen(
        heading(words, table),
        seats.lobby_picture(words, table),
        lines(in_short(words, table.options.rules), small(table_terms(words, table))),
        member_menu(custom_id(table.id, Action.INVITE), words("lobby-invite"), _MOST_INVITED),
        row(
            action_button(words, table, Action.JOIN, Style.BLUE),
            action_button(words, table, Action.START, Style.GREEN),
            action_button(words, table, Action.SETUP),
            more_button(words, table),
        ),
        accent=None,
    )


def more_button(words: Words, table: TableView) -> Part:
    return button(words("button-more"), custom_id(table.id, Action.DETAILS))
