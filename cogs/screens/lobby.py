"""A table's public message before the first deal."""

from cogs.screens import phrases
from cogs.screens.buttons import action_button
from cogs.screens.phrases import person, plain
from cogs.transport.components import (
    Accent,
    Screen,
    Style,
    lines,
    member_menu,
    row,
    screen,
    small,
)
from cogs.transport.custom_ids import Action, custom_id
from rummy_bot.locales import Words
from rummy_bot.model.status import Status
from rummy_bot.tables.player.table_view import TableView

_MOST_INVITED = 5


def terms(words: Words, table: TableView) -> str:
    """What everyone should see before they play."""
    options = table.options
    timer = words("timer", seconds=f"s{options.timer}")
    return lines(
        phrases.house_rules(words, options.rules),
        timer if table.status is Status.LOBBY or sum(s.held for s in table.seats) > 1 else None,
        words("lobby-trophy", trophy=plain(options.trophy)) if options.trophy else None,
    )


def lobby_text(words: Words, table: TableView) -> str:
    options = table.options
    seats = [f"- **{person(words, seat.name or '')}**" for seat in table.seats]
    empty = words("lobby-empty-seat", level=words(f"level-{options.level}"))
    seats += [f"- {empty}"] * (options.seats - len(seats))
    more = options.grows and options.seats < options.rules.seats[-1]
    return lines(
        f"## {phrases.mode_name(words, options.rules.mode)}",
        words(
            "lobby-host", name=person(words, table.host), goal=phrases.goal(words, options.rules)
        ),
        *seats,
        small(words("lobby-grows", most=options.rules.seats[-1])) if more else None,
        "\n" + terms(words, table),
    )


def lobby(words: Words, table: TableView) -> Screen:
    where = phrases.address(table.server_id, table.channel_id)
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
            *(
                action_button(words, table, action)
                for action in (Action.SETUP, Action.RULES, Action.VOICE)
            )
        ),
        member_menu(custom_id(table.id, Action.INVITE), words("lobby-invite"), _MOST_INVITED),
    )


def begun_lobby(words: Words, table: TableView) -> Screen:
    mode = phrases.mode_name(words, table.options.rules.mode)
    return screen(
        words("lobby-begun", mode=mode),
        row(action_button(words, table, Action.HAND)),
        accent=Accent.QUIET,
    )
