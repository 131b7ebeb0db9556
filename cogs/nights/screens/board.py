"""A night's one public message: first the sign-up, then the standings, and last the podium."""

from collections.abc import Sequence

from cogs.framework.components import (
    Accent,
    Part,
    Picture,
    Screen,
    Style,
    button,
    lines,
    row,
    screen,
    small,
)
from cogs.framework.portraits import portrait
from cogs.framework.wording import person
from cogs.nights.screens import common
from cogs.nights.screens.common import ROOM_FOR_NAMES, Step, step_button
from cogs.stats.screens.leaderboard import MEDALS
from renderers.scenes import Ranked, StandingsScene
from rummy_bot.locales import Words
from rummy_bot.nights.leagues import LeagueStanding
from rummy_bot.nights.model import Night, Progress, Stage
from rummy_bot.nights.standings import Standing, standings

# The picture shows this many places. The Standings button lists everyone.
_ROWS_IN_PLAY, ROWS_WITH_PODIUM = 6, 7
# With more tables than this, My table and the messages above the standings lead to them.
_MOST_LINKS = 3


def board(words: Words, night: Night) -> Screen:
    if night.stage is Stage.SIGN_UP:
        return _sign_up(words, night)
    if night.stage is Stage.PLAYING:
        return _in_play(words, night)
    if night.stage is Stage.FINISHED:
        return _podium(words, night)
    heading = f"### {common.name(words, night)}"
    said = lines(heading, common.state_of(words, night))
    return screen(said, row(_league_button(words, night)), accent=Accent.QUIET)


def _league_button(words: Words, night: Night) -> Part | None:
    return step_button(words, night, Step.LEAGUE) if night.league else None


def _sign_up(words: Words, night: Night) -> Screen:
    coming = night.expected
    names = common.names_of(words, coming, ROOM_FOR_NAMES)
    is_cut = sum(len(person(words, each.name)) + len(", ") for each in coming) > ROOM_FOR_NAMES
    everyone = button(words("button-night-everyone"), common.step_id(night, Step.STANDINGS))
    return screen(
        lines(
            f"## {common.name(words, night)}",
            small(common.league_of(words, night) or ""),
            common.state_of(words, night),
            common.format_of(words, night.plan),
            small(common.rules_of(words, night.plan)),
        ),
        words("night-coming", count=len(coming), names=names),
        row(
            step_button(words, night, Step.JOIN, Style.GREEN), step_button(words, night, Step.LEAVE)
        ),
        row(
            step_button(words, night, Step.DETAILS),
            everyone if is_cut else None,
            _league_button(words, night),
            step_button(words, night, Step.ORGANISE),
        ),
        accent=Accent.GOLD,
    )


def _in_play(words: Words, night: Night) -> Screen:
    ranked, more_rounds = standings(night), len(night.rounds) < night.plan.rounds
    seated = {person_id for sitting in night.sittings for person_id in sitting.people}
    late = [each for each in night.expected if each.person_id not in seated and more_rounds]
    return screen(
        lines(f"## {common.name(words, night)}", common.state_of(words, night)),
        *ranking_picture(words, [] if night.trouble else ranked, podium=False),
        _tables(night),
        small(words("night-late", count=len(late))) if late else None,
        row(
            step_button(words, night, Step.TABLE, Style.GREEN),
            step_button(words, night, Step.JOIN, Style.BLUE) if more_rounds else None,
            step_button(words, night, Step.LEAVE),
        ),
        row(step_button(words, night, Step.STANDINGS), step_button(words, night, Step.ORGANISE)),
        accent=None,  # A container would shrink the picture's names on a phone.
    )


def _podium(words: Words, night: Night) -> Screen:
    ranked = standings(night)
    winners = [each.entrant for each in ranked if each.place == 1]
    won = f"{MEDALS[1]} **{common.names_of(words, winners, ROOM_FOR_NAMES)}**" if winners else None
    return screen(
        lines(f"## {common.name(words, night)}", common.state_of(words, night), won),
        *ranking_picture(words, ranked, podium=True),
        row(step_button(words, night, Step.STANDINGS), _league_button(words, night)),
        accent=None,
    )


def _tables(night: Night) -> str:
    """List the round's tables by their threads' mentions, which Discord shows as names that begin
    with the table's number.
    """
    links = [
        f"<#{sitting.thread_id}>" + (" ✓" if sitting.is_over else "")
        for sitting in night.sittings
        if sitting.thread_id and sitting.progress is not Progress.WAITING
    ]
    return lines(*links) if len(night.sittings) <= _MOST_LINKS else ""


def ranking_picture(
    words: Words, ranked: Sequence[Standing | LeagueStanding], *, podium: bool
) -> tuple[Picture | None, str]:
    """The picture of the leaders, and a line that counts the rest."""
    shown = ranked[: ROWS_WITH_PODIUM if podium else _ROWS_IN_PLAY]
    rows = tuple(
        Ranked(each.place, portrait(words, each.entrant.user_id, each.entrant.name), each.points)
        for each in shown
    )
    more = words("night-more-ranked", more=len(ranked) - len(shown)) if shown != ranked else None
    said = (
        words("night-alt-row", place=e.place, name=person(words, e.entrant.name), points=e.points)
        for e in shown
    )
    alt = " ".join([words("night-alt"), *said])
    picture = Picture(StandingsScene(rows, podium, words("picture-points")), alt) if rows else None
    return picture, small(more or "")
