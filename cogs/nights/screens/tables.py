"""What a night says at each of its tables."""

from cogs.framework import wording
from cogs.framework.components import (
    Accent,
    Screen,
    Style,
    button,
    lines,
    link,
    plain_message,
    row,
    screen,
    small,
)
from cogs.framework.custom_ids import custom_id
from cogs.framework.wording import person
from cogs.nights.screens import common
from cogs.nights.screens.common import Step, step_id
from cogs.tables.ids import Action
from cogs.tables.screens.invitations import mentions
from rummy_bot.locales import Words, words_in
from rummy_bot.nights.model import Night, Presence, Sitting


def label(words: Words, night: Night, sitting: Sitting) -> str:
    tables = [each.table_id for each in night.sittings]
    return words("night-table", round=len(night.rounds), table=tables.index(sitting.table_id) + 1)


def anchor(words: Words, night: Night, sitting: Sitting) -> Screen:
    """The message in the night's channel that the table's thread hangs from."""
    names = [person(words, each.name) for each in night.at(sitting)]
    names += [words("computer")] * (night.plan.rules.seats[0] - len(names))
    heading = f"**{common.name(words, night)} · {label(words, night, sitting)}**"
    return plain_message(lines(heading, words.listing(names)))


def call(words: Words, night: Night, sitting: Sitting) -> Screen | None:
    """The one ping that tells people where they sit, with a line in each of their languages."""
    by_language: dict[str, list[int]] = {}
    for each in night.at(sitting):
        if each.user_id and each.presence is Presence.IN:
            by_language.setdefault(each.language, []).append(each.user_id)
    said = [
        words_in(language)(
            "night-call",
            mentions=mentions(people),
            name=common.name(words_in(language), night),
            table=label(words_in(language), night, sitting),
        )
        for language, people in by_language.items()
    ]
    hand = button(words("button-hand"), custom_id(sitting.table_id, Action.HAND), Style.GREEN)
    pings = [each for people in by_language.values() for each in people]
    return plain_message(lines(*said), row(hand), pings=pings) if pings else None


def report(words: Words, night: Night, number: int, sitting: Sitting) -> Screen:
    """The points that a table has given, and the way on."""
    got = sorted(
        zip(night.at(sitting), sitting.points, strict=True),
        key=lambda pair: -1 if pair[1] is None else pair[1],
        reverse=True,
    )
    said = [
        words("night-gone", name=person(words, entrant.name))
        if points is None
        else words("night-got", name=person(words, entrant.name), points=points)
        for entrant, points in got
    ]
    goes_on = night.stage.is_open and number < night.plan.rounds
    missed = goes_on and any(each.presence is Presence.OUT for each in night.at(sitting))
    back = button(words("button-night-back"), step_id(night, Step.JOIN), Style.GREEN)
    there = link(words("button-night-go"), wording.address(night.server_id, night.channel_id))
    return screen(
        lines(f"### {words('night-report', round=number)}", *said),
        small(words("night-report-next" if goes_on else "night-report-last")),
        small(words("night-report-missed")) if missed else None,
        row(there, back if missed else None),
        accent=Accent.GOLD,
    )
