"""A night's one public message: first the sign-up, then the standings, and last the podium."""

from collections.abc import Sequence

from cogs.framework.components import (
    Accent,
    Picture,
    Screen,
    Style,
    button,
    lines,
    row,
    screen,
    small,
)
from cogs.framework.wording import person
from cogs.nights.screens import common
from cogs.nights.screens.common import Step, step_button
from cogs.stats.screens.leaderboard import MEDALS
from renderers.scenes import Ranked, StandingsScene
from renderers.standings import MOST_ROWS, PODIUM_PLACES, legible
from rummy_bot.locales import Words
from rummy_bot.nights.model import Night, Progress, Stage
from rummy_bot.nights.standings import TOP_POINTS, Standing, standings

# Characters. With a hundred tables' links, all must fit in Discord's 4,000.
_ROOM_FOR_COMING, _ROOM_FOR_LATE, _ROOM_FOR_KEY, _ROOM_FOR_MEDAL = 2000, 200, 400, 600
_TABLES_IN_LINES = 12


def board(words: Words, night: Night) -> Screen:
    if night.stage is Stage.SIGN_UP:
        return _sign_up(words, night)
    if night.stage is Stage.PLAYING:
        return _in_play(words, night)
    if night.stage is Stage.FINISHED:
        return _podium(words, night)
    heading = f"### {common.name(words, night)}"
    return screen(lines(heading, common.state_of(words, night)), accent=Accent.QUIET)


def _sign_up(words: Words, night: Night) -> Screen:
    coming = night.expected
    names = common.names_of(words, coming, _ROOM_FOR_COMING)
    is_long = len(names) > _ROOM_FOR_COMING / 2
    everyone = button(words("button-night-everyone"), common.step_id(night, Step.STANDINGS))
    organiser = night.organiser and words(
        "night-organiser", mention=f"<@{night.organiser.user_id}>"
    )
    return screen(
        lines(
            f"## {common.name(words, night)}",
            common.format_of(words, night.plan),
            f"{common.state_of(words, night)} {common.length_of(words, night.plan)}",
        ),
        lines(common.terms(words, night.plan), small(organiser or "")),
        words("night-coming", count=len(coming), names=names),
        row(
            step_button(words, night, Step.JOIN, Style.GREEN), step_button(words, night, Step.LEAVE)
        ),
        row(step_button(words, night, Step.ORGANISE), everyone if is_long else None),
        accent=Accent.GOLD,
    )


def _in_play(words: Words, night: Night) -> Screen:
    ranked, more_rounds = standings(night), len(night.rounds) < night.plan.rounds
    seated = {person_id for sitting in night.sittings for person_id in sitting.people}
    late = [each for each in night.expected if each.person_id not in seated and more_rounds]
    return screen(
        lines(f"## {common.name(words, night)}", common.state_of(words, night)),
        *_picture(words, ranked, podium=False),
        _tables(night),
        words("night-late", names=common.names_of(words, late, _ROOM_FOR_LATE)) if late else None,
        small(words("night-scoring", top=TOP_POINTS)),
        row(
            step_button(words, night, Step.TABLE, Style.GREEN),
            step_button(words, night, Step.JOIN, Style.BLUE) if more_rounds else None,
            step_button(words, night, Step.LEAVE),
        ),
        row(step_button(words, night, Step.STANDINGS), step_button(words, night, Step.ORGANISE)),
        accent=None,  # A container would shrink the picture's names on a phone.
    )


def _podium(words: Words, night: Night) -> Screen:
    ranked, medals = standings(night), []
    for place, medal in MEDALS.items():
        if here := [each.entrant for each in ranked if each.place == place]:
            medals.append(f"{medal} **{common.names_of(words, here, _ROOM_FOR_MEDAL)}**")
    return screen(
        lines(f"## {common.name(words, night)}", common.state_of(words, night), *medals),
        *_picture(words, ranked, podium=True),
        small(words("night-scoring", top=TOP_POINTS)),
        row(step_button(words, night, Step.STANDINGS)),
        accent=None,
    )


def _tables(night: Night) -> str:
    """Discord shows a thread's mention as its name, which begins with the table's number."""
    links = [
        f"<#{sitting.thread_id}>" + (" ✓" if sitting.is_over else "")
        for sitting in night.sittings
        if sitting.thread_id and sitting.progress is not Progress.WAITING
    ]
    return ("\n" if len(links) <= _TABLES_IN_LINES else " ").join(links)


def _picture(
    words: Words, ranked: Sequence[Standing], *, podium: bool
) -> tuple[Picture | None, str]:
    """The picture, and a line that gives the names that it can't draw and counts the rest."""
    shown = ranked[: MOST_ROWS + PODIUM_PLACES * podium]
    rows: list[Ranked] = []
    key: list[str] = []
    for each in shown:
        if not (drawn := legible(each.entrant.name or words("someone"))):
            drawn = f"({len(key) + 1})"
            key.append(f"{drawn} {person(words, each.entrant.name)}")
        rows.append(Ranked(each.place, drawn, each.points))
    while sum(map(len, key)) > _ROOM_FOR_KEY:
        key.pop()
    more = words("night-more-ranked", more=len(ranked) - len(shown)) if shown != ranked else None
    said = (
        words("night-alt-row", place=e.place, name=person(words, e.entrant.name), points=e.points)
        for e in shown
    )
    alt = " ".join([words("night-alt"), *said])
    picture = Picture(StandingsScene(tuple(rows), podium), alt) if rows else None
    return picture, small(lines(" · ".join(key), more))
