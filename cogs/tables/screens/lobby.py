"""A table's public message before the first deal."""

from cogs.framework import slots, wording
from cogs.framework.components import (
    Accent,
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
from cogs.tables.screens import lengths, phrases
from cogs.tables.screens.buttons import action_button
from cogs.tables.screens.house_rules import preset_and_differences
from cogs.tables.screens.match import timer_name
from rummy_bot.locales import Words
from rummy_bot.model.status import Status
from rummy_bot.tables.changes.lengths import LENGTH_RULES
from rummy_bot.tables.player.table_view import TableView

_MOST_INVITED = 5


def terms(words: Words, table: TableView) -> str:
    """What everyone should see before they play, apart from the length."""
    options = table.options
    timed = table.status is Status.LOBBY or sum(seat.held for seat in table.seats) > 1
    return lines(
        *preset_and_differences(words, options.rules, but=(*LENGTH_RULES, "target")),
        # The blank line ends the list of differences.
        "\n" + timer_name(words, options.timer) if timed else None,
        words("lobby-no-help") if options.no_help else None,
        words("lobby-trophy", trophy=plain(options.trophy)) if options.trophy else None,
    )


def length(words: Words, table: TableView) -> str:
    rules = table.options.rules
    about = lengths.about(words, rules, table.expected_seats)
    return lines(f"**{lengths.name(words, rules)}** · {about}", phrases.goal(words, rules))


def lobby_text(words: Words, table: TableView) -> str:
    options = table.options
    seats = [f"- **{person(words, seat.name or '')}**" for seat in table.seats]
    seats += [f"- {words('lobby-invited', name=person(words, name))}" for name in table.invited]
    empty = words("lobby-empty-seat", level=words(f"level-{options.level}"))
    seats += [f"- {empty}"] * (options.seats - len(seats))
    more = options.grows and len(seats) < options.rules.seats[-1]
    mode = wording.mode_name(words, options.rules.mode)
    return lines(
        f"## {words('lobby-rematch', mode=mode) if options.rematch else mode}",
        length(words, table),
        words("lobby-host", name=person(words, table.host)),
        *seats,
        small(words("lobby-grows", most=options.rules.seats[-1])) if more else None,
        small(words("lobby-auto-start")) if options.auto_start else None,
        "\n" + terms(words, table),
    )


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
    where = wording.address(table.server_id, table.channel_id)
    return screen(
        lobby_text(words, table),
        lines(
            words("lobby-code", code=table.code),
            None if table.options.private else small(words("lobby-link", link=where)),
        ),
        row(
            action_button(words, table, Action.JOIN, Style.BLUE),
            action_button(words, table, Action.LEAVE),
            action_button(words, table, Action.START, Style.GREEN),
        ),
        row(
            action_button(words, table, Action.SETUP),
            action_button(words, table, Action.RULES),
            *slots.TABLE_BUTTONS(words, table),
        ),
        member_menu(custom_id(table.id, Action.INVITE), words("lobby-invite"), _MOST_INVITED),
    )


def begun_lobby(words: Words, table: TableView) -> Screen:
    mode = wording.mode_name(words, table.options.rules.mode)
    return screen(
        words("lobby-begun", mode=mode),
        row(action_button(words, table, Action.HAND)),
        accent=Accent.QUIET,
    )
