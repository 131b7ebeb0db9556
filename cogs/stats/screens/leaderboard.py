"""The leaderboard, as a private page and as a post in the channel."""

from collections.abc import Sequence
from datetime import UTC, datetime

from babel.dates import format_date, format_skeleton

from cogs.framework.components import (
    Screen,
    button,
    clipped,
    lines,
    menu,
    option,
    row,
    screen,
    small,
)
from cogs.framework.custom_ids import custom_id
from cogs.framework.wording import mode_name, person
from cogs.stats.ids import StatsAction
from cogs.tables.screens.buttons import paged
from rummy_bot.engine.rules import Mode
from rummy_bot.locales import Words
from rummy_bot.model.seasons import Leader, Month, OldRatings, Period

ALL_TIME = "all"
_ON_A_PAGE, _IN_A_POST, _LONGEST_NAME = 8, 10, 12
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def page(
    words: Words,
    mode: Mode,
    period: Period | None,
    leaders: Sequence[Leader],
    periods: Sequence[Period],
    *,
    number: int = 0,
    posted: bool = False,
) -> Screen:
    """One page of a leaderboard.

    `periods` begins with this month, and `number` is that of the page.
    """

    def id_of(what: str) -> str:
        return custom_id(0, StatsAction.SEASON, f"{what} {mode} {period or ALL_TIME}")

    def season(each: Period | None) -> str:
        return words("season-this-month") if each == periods[0] else _season_name(words, each)

    modes = (option(mode_name(words, each), each, each is mode) for each in Mode)
    seasons = (option(season(each), each or ALL_TIME, each == period) for each in (None, *periods))
    post = button(words("button-post-leaders"), id_of("post"))
    shown, turning = paged(words, leaders, number, _ON_A_PAGE, lambda to: id_of(str(to)))
    return screen(
        _ranking(words, mode, period, shown),
        menu(id_of("mode"), modes),
        menu(id_of("season"), seasons),
        row(*turning),
        words("season-posted") if posted else row(post) if leaders else None,
        accent=None,
    )


def post(
    words: Words, mode: Mode, period: Period | None, leaders: Sequence[Leader], poster: str
) -> Screen:
    by = small(words("season-posted-by", name=person(words, poster)))
    return screen(lines(_ranking(words, mode, period, leaders[:_IN_A_POST]), by), accent=None)


def _season_name(words: Words, period: Period | None) -> str:
    if period is None:
        return words("season-all")
    if isinstance(period, OldRatings):
        day = format_date(datetime.fromtimestamp(period.until, UTC), locale=words.language)
        return words("season-old-ratings", day=day)
    return format_skeleton("yMMMM", period.start, locale=words.language)


def _ranking(words: Words, mode: Mode, period: Period | None, leaders: Sequence[Leader]) -> str:
    def line(leader: Leader) -> str:
        place = (leader.score and MEDALS.get(leader.place)) or f"`{leader.place:>2}`"
        name, matches = person(words, clipped(leader.name, _LONGEST_NAME)), leader.matches
        if isinstance(period, Month):
            return f"{place} {words('season-line', name=name, won=leader.score, matches=matches)}"
        rating = str(leader.score)
        return f"{place} {words('leaders-line', name=name, rating=rating, matches=matches)}"

    kind = "season" if isinstance(period, Month) else "leaders"
    return lines(
        f"### {words('leaders-title', mode=mode_name(words, mode))}",
        f"**{_season_name(words, period)}**" if period else None,
        *(map(line, leaders) if leaders else [words(f"{kind}-none")]),
        small(words(f"{kind}-about")),
    )
