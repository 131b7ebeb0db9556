"""The leaderboard, as a private page and as a post in the channel."""

from collections.abc import Sequence

from babel.dates import format_skeleton

from cogs.framework.components import (
    Accent,
    Screen,
    button,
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
from rummy_bot.engine.rules import Mode
from rummy_bot.locales import Words
from rummy_bot.model.seasons import Leader, Month

ALL_TIME = "all"
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def page(
    words: Words,
    mode: Mode,
    month: Month | None,
    leaders: Sequence[Leader],
    months: Sequence[Month],
    *,
    posted: bool = False,
) -> Screen:
    """`months` begins with this month."""

    def id_of(what: str) -> str:
        return custom_id(0, StatsAction.SEASON, f"{what} {mode} {month or ALL_TIME}")

    def season(each: Month | None) -> str:
        return words("season-this-month") if each == months[0] else _season_name(words, each)

    modes = (option(mode_name(words, each), each, each is mode) for each in Mode)
    seasons = (option(season(each), each or ALL_TIME, each == month) for each in (None, *months))
    post = button(words("button-post-leaders"), id_of("post"))
    return screen(
        _ranking(words, mode, month, leaders),
        menu(id_of("mode"), modes),
        menu(id_of("season"), seasons),
        words("season-posted") if posted else row(post) if leaders else None,
    )


def post(
    words: Words, mode: Mode, month: Month | None, leaders: Sequence[Leader], poster: str
) -> Screen:
    by = small(words("season-posted-by", name=person(words, poster)))
    return screen(lines(_ranking(words, mode, month, leaders), by), accent=Accent.GOLD)


def _season_name(words: Words, month: Month | None) -> str:
    if month is None:
        return words("season-all")
    return format_skeleton("yMMMM", month.start, locale=words.language)


def _ranking(words: Words, mode: Mode, month: Month | None, leaders: Sequence[Leader]) -> str:
    def line(leader: Leader) -> str:
        place = (leader.score and MEDALS.get(leader.place)) or f"`{leader.place:>2}`"
        name, matches = person(words, leader.name), leader.matches
        if month:
            return f"{place} {words('season-line', name=name, won=leader.score, matches=matches)}"
        rating = str(leader.score)
        return f"{place} {words('leaders-line', name=name, rating=rating, matches=matches)}"

    kind = "season" if month else "leaders"
    return lines(
        f"### {words('leaders-title', mode=mode_name(words, mode))}",
        f"**{_season_name(words, month)}**" if month else None,
        *(map(line, leaders) if leaders else [words(f"{kind}-none")]),
        small(words(f"{kind}-about")),
    )
