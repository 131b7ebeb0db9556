"""The page of `/rummy play`: a game, a length, and the ways to begin."""

from collections.abc import Sequence
from dataclasses import dataclass

from cogs.framework import wording
from cogs.framework.components import (
    Part,
    Screen,
    Style,
    button,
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
from cogs.tables.screens import lengths, phrases
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.locales import Words
from rummy_bot.tables.changes.lengths import minutes
from rummy_bot.tables.player.table_view import TableView

MOST_WAITING, MOST_OPEN = 3, 4


@dataclass(frozen=True, slots=True)
class PlayPageInputs:
    """What each button would start, and what else there is for this person."""

    length: str
    rules: Rules
    solo_seats: int
    friends_seats: int | None  # This is None outside a server.
    waiting: Sequence[TableView]
    open_tables: Sequence[TableView]
    alerts: bool
    more_buttons: Sequence[Part | None] = ()


def play_page(words: Words, inputs: PlayPageInputs) -> Screen:
    rules = inputs.rules

    def id_of(what: str) -> str:
        return custom_id(0, Action.PLAY_PAGE, f"{what} {rules.mode} {inputs.length}")

    def times(played: Rules) -> str:
        seats, friends = inputs.solo_seats, inputs.friends_seats
        alone = lengths.duration(words, minutes(played, seats, seats - 1))
        said = words("play-time-solo", time=alone, computers=seats - 1)
        if friends:
            together = lengths.duration(words, minutes(played, friends))
            said = words("play-time-both", solo=said, time=together, people=friends)
        return said

    games = (
        option(mode_name(words, mode), mode, mode is rules.mode, words(f"known-as-{mode}"))
        for mode in Mode
    )
    alerts = "unwatch" if inputs.alerts else "watch"
    return screen(
        lines(f"### {words('play-title')}", words(f"mode-{rules.mode}-about")),
        menu(id_of("game"), games),
        menu(id_of("length"), lengths.options(words, rules, inputs.length, times)),
        small(times(rules)),
        row(
            button(words("button-against-computers"), id_of("solo"), Style.GREEN),
            button(words("button-with-friends"), id_of("friends"), Style.BLUE)
            if inputs.friends_seats
            else None,
        ),
        row(button(words("button-learn"), id_of("learn")), *inputs.more_buttons),
        f"**{words('play-waiting')}**" if inputs.waiting else None,
        *(_waiting(words, table) for table in inputs.waiting[:MOST_WAITING]),
        f"**{words('play-open')}**" if inputs.open_tables else None,
        *(_open(words, table) for table in inputs.open_tables[:MOST_OPEN]),
        row(button(words(f"button-{alerts}"), id_of(alerts))) if inputs.friends_seats else None,
    )


def public_button(words: Words) -> Screen:
    play = button(words("button-play-page"), custom_id(0, Action.PLAY_PAGE), Style.GREEN)
    return screen(lines(f"### {words('play-title')}", words("play-public")), row(play))


def _waiting(words: Words, table: TableView) -> Part:
    names = " · ".join(phrases.seat_names(words, table))
    way = link(words("button-go"), wording.address(table.server_id, table.channel_id))
    return section(lines(mode_name(words, table.options.rules.mode), small(names)), way)


def _open(words: Words, table: TableView) -> Part:
    rules = table.options.rules
    people = words.listing(person(words, seat.name or "") for seat in table.seats)
    told = f"{lengths.name(words, rules)} · {lengths.about(words, rules, len(table.seats) + 1)}"
    join = button(words("button-join"), custom_id(table.id, Action.JOIN), Style.BLUE)
    return section(lines(f"{mode_name(words, rules.mode)} · {people}", small(told)), join)
