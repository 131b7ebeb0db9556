"""How a league's nights follow one another, and the table that a season's nights add up to.

Nothing of the table is stored. It is worked out from the nights whenever it is shown, so a voided
night or match, or a person who is no longer shown, leaves no trace in it.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from rummy_bot.nights.course import without_hashes
from rummy_bot.nights.model import Entrant, Night, Presence, Stage
from rummy_bot.nights.planning import in_next_slot
from rummy_bot.nights.standings import standings
from rummy_bot.tables.changes.moment import Moment, new_id


@dataclass(frozen=True, slots=True)
class LeagueStanding:
    place: int  # Places count from 1, and people who tie share one.
    entrant: Entrant  # This is the person as their latest night knows them.
    points: int
    nights_won: int
    by_night: tuple[int | None, ...]  # A night that they missed is None.
    dropped: frozenset[int]  # These indexes of `by_night` aren't among their best results.


@dataclass(frozen=True, slots=True)
class Season:
    latest: Night  # The season takes its name and its length from this night.
    number: int
    length: int
    played: tuple[Night, ...]
    table: tuple[LeagueStanding, ...]
    is_over: bool

    @property
    def champions(self) -> list[Entrant]:
        return [each.entrant for each in self.table if self.is_over and each.place == 1]


def results_counted(length: int) -> int:
    """How many of a season's nights count. A player can miss a quarter of them at no cost."""
    return length - length // 4


def season_of(nights: Sequence[Night], *, is_past: bool = False) -> Season:
    """Build a season from its nights, which are given in order.

    A season is past once another has begun.
    """
    latest = nights[-1]
    assert latest.league is not None
    played = tuple(each for each in nights if each.stage is Stage.FINISHED)
    table = _table(played, results_counted(latest.league.length))
    is_over = is_past or any(each.ends_season for each in nights)
    return Season(latest, latest.league.season, latest.league.length, played, table, is_over)


def _table(played: Sequence[Night], counted: int) -> tuple[LeagueStanding, ...]:
    """Rank by the sum of the best results, then by nights won, and then by the sum of all."""
    people: dict[int, Entrant] = {}
    earned: defaultdict[int, dict[int, int]] = defaultdict(dict)
    won: defaultdict[int, int] = defaultdict(int)
    for index, night in enumerate(played):
        for each in standings(night):
            if each.entrant.user_id is not None:
                people[each.entrant.person_id] = each.entrant
                earned[each.entrant.person_id][index] = each.points
                won[each.entrant.person_id] += each.place == 1

    def merit(person: int) -> tuple[int, int, int]:
        results = sorted(earned[person].values(), reverse=True)
        return sum(results[:counted]), won[person], sum(results)

    merits = {person: merit(person) for person in people}

    def standing(person: int) -> LeagueStanding:
        got = earned[person]
        return LeagueStanding(
            place=1 + sum(other > merits[person] for other in merits.values()),
            entrant=people[person],
            points=merits[person][0],
            nights_won=won[person],
            by_night=tuple(map(got.get, range(len(played)))),
            dropped=frozenset(sorted(got, key=got.__getitem__, reverse=True)[counted:]),
        )

    return tuple(sorted(map(standing, people), key=lambda each: each.place))


def next_id(night: Night) -> int:
    """The id of the league's next night.

    It follows from this one's, so that a crash can't announce the night twice.
    """
    return new_id(Random(night.id))


def next_night(night: Night, now: float) -> Night:
    """Return the league's next night. Nobody is signed up, and whoever was removed stays so."""
    removed = (each for each in night.entrants if each.presence is Presence.REMOVED)
    following = Night(
        id=next_id(night),
        server_id=night.server_id,
        channel_id=night.channel_id,
        organiser=night.organiser,
        language=night.language,
        plan=night.plan,
        league=night.league,
        created_at=now,
        seen_at=now,
        stage=Stage.SIGN_UP,
        entrants=tuple(replace(each, joined_in=0) for each in removed),
        news=1,
    )
    return in_next_slot(following, max(now, night.plan.starts_at or 0))


def numbered(night: Night, played: Sequence[Night]) -> Night:
    """Give an open night its place after `played`, the finished nights of the latest season."""
    if not played or played[0].league is None:
        return night.with_league(season=1, number=1)
    if any(each.ends_season for each in played):
        return night.with_league(season=played[0].league.season + 1, number=1)
    return night.with_league(season=played[0].league.season, number=len(played) + 1)


def handed_on(night: Night, _moment: Moment) -> Night:
    return without_hashes(night).with_league(handed_on=True)
