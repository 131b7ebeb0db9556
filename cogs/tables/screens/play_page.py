"""The page of `/rummy play`: a game, a length, a level, and the ways to begin."""

from collections.abc import Sequence
from dataclasses import dataclass

from cogs.framework import wording
from cogs.framework.components import (
    Part,
    Screen,
    Style,
    button,
    clipped,
    lines,
    link,
    menu,
    option,
    row,
    screen,
    section,
    small,
)
from cogs.framework.custom_ids import custom_id
from cogs.framework.wording import mode_name, person
from cogs.tables.ids import Action
from cogs.tables.screens import house_rules, lengths
from cogs.tables.screens.buttons import paged
from rummy_bot.engine.levels import Level
from rummy_bot.engine.rules import Rules
from rummy_bot.locales import Words
from rummy_bot.tables.changes.lengths import length_of, minutes
from rummy_bot.tables.player.table_view import TableView

TABLES_A_PAGE = 3
_LONGEST_NAME = 12


@dataclass(frozen=True, slots=True)
class PlayPageInputs:
    """What each button would deal, and what else there is for this person."""

    rules: Rules
    level: Level
    solo_seats: int
    friends_seats: int | None  # This is None outside a server.
    tables: int = 0  # This many tables wait for this person, or have a seat for them.
    fitting_level: Level | None = None
    more_buttons: Sequence[Part | None] = ()


def play_page(words: Words, inputs: PlayPageInputs) -> Screen:
    rules, fitting = inputs.rules, inputs.fitting_level
    seats, friends = inputs.solo_seats, inputs.friends_seats

    def id_of(what: str) -> str:
        state = f"{rules.mode} {length_of(rules)} {inputs.level}"
        return custom_id(0, Action.PLAY_PAGE, f"{what} {state}")

    def times(played: Rules) -> str:
        alone = lengths.duration(words, minutes(played, seats, seats - 1))
        said = words("play-time-solo", time=alone, computers=seats - 1)
        if friends:
            together = lengths.duration(words, minutes(played, friends))
            said = words("play-time-both", solo=said, time=together, people=friends)
        return said

    def level(each: Level) -> Part:
        label = words("setup-level", level=words(f"level-{each}"))
        return option(
            label, each, each is inputs.level, words("play-fits") if each is fitting else ""
        )

    tables = words("button-tables", count=inputs.tables)
    proposes = fitting and fitting is not inputs.level
    return screen(
        lines(
            f"### {words('play-title')}",
            house_rules.in_short(words, rules) or words(f"mode-{rules.mode}-about"),
        ),
        menu(id_of("game"), house_rules.mode_options(words, rules.mode)),
        menu(id_of("length"), lengths.options(words, rules, times)),
        menu(id_of("level"), map(level, Level)),
        small(
            lines(
                times(rules),
                words("play-proposal", level=words(f"level-{fitting}")) if proposes else None,
            )
        ),
        row(
            button(words("button-against-computers"), id_of("solo"), Style.GREEN),
            button(words("button-with-friends"), id_of("friends"), Style.BLUE) if friends else None,
        ),
        row(
            button(words("button-learn"), id_of("learn")),
            *inputs.more_buttons,
            button(tables, _tables_id(0), Style.BLUE if inputs.tables else Style.GREY)
            if friends or inputs.tables
            else None,
        ),
        accent=None,
    )


def tables_page(
    words: Words,
    waiting: Sequence[TableView],
    lobbies: Sequence[TableView],
    page: int,
    alerts: bool | None,
) -> Screen:
    """The games that wait for the person, then those that they may join.

    `alerts` says whether they are pinged about new tables, and is None outside a server.
    """
    entries = [*(_waiting(words, t) for t in waiting), *(_open(words, t) for t in lobbies)]
    shown, turning = paged(words, entries, page, TABLES_A_PAGE, _tables_id)
    switch = "unwatch" if alerts else "watch"
    return screen(
        *shown,
        None if entries else words("play-no-tables"),
        row(button(words("button-back"), custom_id(0, Action.PLAY_PAGE)), *turning),
        None
        if alerts is None
        else row(button(words(f"button-{switch}"), custom_id(0, Action.PLAY_PAGE, f"{switch} 0"))),
        accent=None,
    )


def public_button(words: Words) -> Screen:
    play = button(words("button-play-page"), custom_id(0, Action.PLAY_PAGE), Style.GREEN)
    return screen(lines(f"### {words('play-title')}", words("play-public")), row(play))


def _tables_id(page: int) -> str:
    return custom_id(0, Action.PLAY_PAGE, f"tables {page}")


def _title(words: Words, table: TableView) -> str:
    host = person(words, clipped(table.host, _LONGEST_NAME))
    return f"**{mode_name(words, table.options.rules.mode)}** · {host}"


def _waiting(words: Words, table: TableView) -> Part:
    way = link(words("button-go"), wording.address(table.server_id, table.channel_id))
    return section(lines(_title(words, table), small(words("play-waiting"))), way)


def _open(words: Words, table: TableView) -> Part:
    rules = table.options.rules
    told = f"{lengths.name(words, rules)} · {lengths.about(words, rules, len(table.seats) + 1)}"
    join = button(words("button-join"), custom_id(table.id, Action.JOIN), Style.BLUE)
    return section(lines(_title(words, table), small(told)), join)
