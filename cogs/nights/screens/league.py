"""A season's table, its champion, and the list of past nights and seasons."""

from collections.abc import Sequence
from datetime import UTC, datetime

from babel.dates import format_date

from cogs.framework.components import (
    MENU_OPTIONS,
    Part,
    Screen,
    Style,
    button,
    lines,
    menu,
    option,
    row,
    screen,
    small,
)
from cogs.framework.custom_ids import custom_id
from cogs.framework.wording import isolated, person
from cogs.nights.ids import NightAction
from cogs.nights.screens import common
from cogs.nights.screens.board import ranking_picture
from cogs.nights.screens.common import Step, step_button, step_id
from cogs.stats.screens.leaderboard import MEDALS
from rummy_bot.locales import Words
from rummy_bot.nights.leagues import LeagueStanding, Season, results_counted
from rummy_bot.nights.model import Night, PastNight

SEASON = "season"
_PAGE = 5


def _past_id(argument: object) -> str:
    return custom_id(0, NightAction.NIGHT_PAST, argument)


def table_page(words: Words, season: Season, user_id: int, page: int | None) -> Screen:
    night, table = season.latest, season.table
    own = next((n for n, each in enumerate(table) if each.entrant.user_id == user_id), 0)
    entries = [_standing(words, each) for each in table]
    shown, turns = common.paged(words, night, Step.LEAGUE, entries, _PAGE, page, own)
    figures = {"season": season.number, "played": len(season.played), "length": season.length}
    download = button(words("button-night-download"), step_id(night, Step.DOWNLOAD, SEASON))
    return screen(
        lines(
            f"### {common.name(words, night)}",
            words("league-progress", over=str(season.is_over), **figures),
            *(shown or [words("league-empty")]),
            small(words("league-scoring", best=results_counted(season.length))),
        ),
        turns,
        row(download if table else None, button(words("button-night-past"), _past_id(0))),
        accent=None,
    )


def _standing(words: Words, standing: LeagueStanding) -> str:
    place = (standing.points and MEDALS.get(standing.place)) or f"`{standing.place}`"
    results = (
        "–" if got is None else f"({got})" if index in standing.dropped else str(got)
        for index, got in enumerate(standing.by_night)
    )
    name = person(words, standing.entrant.name)
    return lines(f"{place} {name} · **{standing.points}**", small(" ".join(results)))


def champion(words: Words, season: Season) -> Screen:
    names = common.names_of(words, season.champions, common.ROOM_FOR_NAMES)
    said = words("league-champion", count=len(season.champions), season=season.number, names=names)
    return screen(
        lines(f"### 🏆 {common.name(words, season.latest)}", said),
        *ranking_picture(words, season.table, podium=True),
        row(step_button(words, season.latest, Step.LEAGUE, Style.BLUE)),
        accent=None,
    )


def past_page(
    words: Words, past: Sequence[PastNight], coming: Sequence[Night], page: int
) -> Screen:
    """Offer the seasons and the nights in a menu each, the latest first."""

    def named(night: PastNight) -> str:
        return isolated(night.name) or words("night-unnamed")

    def day(night: PastNight) -> str:
        return format_date(datetime.fromtimestamp(night.seen_at, UTC), locale=words.language)

    seasons: dict[tuple[int | None, int | None], Part] = {}
    for each in past:
        if each.season:
            label = words("league-season", name=named(each), season=each.season)
            entry = option(label, each.id, description=day(each))
            seasons.setdefault((each.league_id, each.season), entry)
    nights = [option(named(each), each.id, description=day(each)) for each in past]
    last = max(0, len(nights) - 1) // MENU_OPTIONS
    page = min(page, last)
    # There are fewer seasons than nights, so their last page stays up while the nights go on.
    season_page = min(page, max(0, len(seasons) - 1) // MENU_OPTIONS)

    def part_of(options: list[Part], number: int) -> list[Part]:
        return options[number * MENU_OPTIONS :][:MENU_OPTIONS]

    return screen(
        lines(
            f"### {words('night-past-title')}",
            *(common.entry_of(words, each) for each in coming),
            None if past else words("night-past-none"),
        ),
        menu(
            _past_id(Step.LEAGUE), part_of([*seasons.values()], season_page), words("league-choose")
        ),
        menu(_past_id(Step.STANDINGS), part_of(nights, page), words("night-choose")),
        row(
            button(words("button-newer"), _past_id(page - 1)) if page else None,
            button(words("button-older"), _past_id(page + 1)) if page < last else None,
        ),
        accent=None,
    )
