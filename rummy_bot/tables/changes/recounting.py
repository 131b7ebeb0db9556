"""What changes when a counted match is taken back."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rummy_bot.engine.levels import Level
from rummy_bot.model.stats import Counted, Duel, Outcome, Recount, Result, Side, Stats
from rummy_bot.model.status import Status
from rummy_bot.model.table import Table
from rummy_bot.tables.changes.ratings import FIRST_RATING, POINTS_A_MU, rated_side, shown_rating
from rummy_bot.tables.changes.tally import tally


def added_by(table: Table, counted: Counted) -> tuple[dict[int, Stats], dict[int, list[Duel]]]:
    """Return what the match added to each person's hands, and to their head-to-head records."""
    entries = [each for each in tally(table, {}) if each.stats.person_id in counted.results]
    duels = {
        entry.stats.person_id: [duel for duel in entry.duels if isinstance(duel.rival, Level)]
        for entry in entries
    }
    sides = counted.sides or _sides_before_1_2(table, counted.results)
    for side in sides:
        duels.setdefault(side.person_id, []).extend(
            Duel(other.person_id, 1, int(side.place < other.place), int(side.place > other.place))
            for other in sides
            if other.person_id in side.rivals
        )
    return {entry.stats.person_id: entry.stats for entry in entries}, duels


def recount(counted: Counted) -> Recount:
    """Rate the later matches again, but only those that the voided one has had an effect on."""
    now, shifts = _ratings_without(counted)
    sides: dict[int, list[Side]] = {}
    shown: dict[tuple[int, int], int | None] = {}
    for table_id, stored in counted.later.items():
        if any(side.person_id in now for side in stored):
            sides[table_id] = fresh = [_entering(side, now) for side in stored]
            for side in (each for each in fresh if not each.is_deleted):
                now[side.person_id] = after = rated_side(Stats(side.person_id), side, fresh)
                shown[table_id, side.person_id] = after.rating
    for person_id, points in shifts.items():
        for result in counted.older_results[person_id]:
            if result.at > counted.results[person_id].at and result.rating is not None:
                shown[result.table_id, person_id] = result.rating - points
    return Recount(now, sides, shown)


def _entering(side: Side, now: Mapping[int, Stats]) -> Side:
    # Someone who had deleted their data was met as a newcomer, whatever their rating had been.
    if side.person_id not in now or (side.is_deleted and side.mu is None):
        return side
    return replace(side, mu=now[side.person_id].mu, sigma=now[side.person_id].sigma)


def _ratings_without(counted: Counted) -> tuple[dict[int, Stats], dict[int, int]]:
    """Return the ratings that the match's people take into `counted.later`.

    Releases before 1.2.0 rated differently and stored no sides, so their matches can't be rated
    again. For such a match, each person gives back the points that it gave them. Those points
    are returned too.
    """
    if counted.sides:
        moved = (side for side in counted.sides if not side.is_deleted)
        return {side.person_id: _at(side.person_id, side.mu, side.sigma) for side in moved}, {}
    now, shifts = {}, {}
    for person_id, older in counted.older_results.items():
        mine = counted.results[person_id]
        earlier = [each.rating for each in older if each.at < mine.at and each.rating is not None]
        shifts[person_id] = (mine.rating or 0) - [FIRST_RATING, *earlier][-1]
        later = (s for sides in counted.later.values() for s in sides if s.person_id == person_id)
        then = next(later, None) or counted.ratings[person_id]
        if len(older) == 1 or then.mu is None:
            now[person_id] = Stats(person_id)
        else:
            now[person_id] = _at(person_id, then.mu - shifts[person_id] / POINTS_A_MU, then.sigma)
    return now, shifts


def _at(person_id: int, mu: float | None, sigma: float | None) -> Stats:
    rating = None if mu is None or sigma is None else shown_rating(mu, sigma)
    return Stats(person_id, mu=mu, sigma=sigma, rating=rating)


def _sides_before_1_2(table: Table, results: Mapping[int, Result]) -> Sequence[Side]:
    """Work out the sides of a match that a release before 1.2.0 rated.

    Those went by the totals, and if one person forfeited, only they lost.
    """
    rated = {person_id for person_id, each in results.items() if each.rating is not None}
    places = {
        player.person_id: table.match.places[player.seat]
        for player in (table.players if rated else ())
        if player.began and player.seat is not None
        if player.person_id in rated or player.user_id is None
    }
    losers = [person_id for person_id in rated if results[person_id].outcome is Outcome.LOST]
    if table.status is not Status.FINISHED and len(losers) == 1:
        places = {person_id: int(person_id in losers) for person_id in places}
    ties_count = table.status is Status.FINISHED or len(losers) != 1

    def rivals(me: int) -> list[int]:
        return [p for p in places if p != me and (ties_count or places[p] != places[me])]

    return [Side(me, None, None, place, rivals(me), 0) for me, place in places.items()]
