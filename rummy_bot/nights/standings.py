"""Points for a place at a table, and the standings that they add up to."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from rummy_bot.nights.model import Entrant, Night, Presence, Progress, Stage

# This is the smallest number that gives whole points for every place and tie at up to six seats.
TOP_POINTS = 120
EVEN_POINTS = TOP_POINTS // 2


@dataclass(frozen=True, slots=True)
class Standing:
    place: int  # Places count from 1, and people who tie share one.
    entrant: Entrant
    points: int
    wins: int
    opposition: Fraction  # This is the opponents' average of points a round.
    by_round: tuple[int | None, ...]  # A round without a scored table is None.

    @property
    def merit(self) -> tuple[int, int, Fraction]:
        return self.points, self.wins, self.opposition


def points_for(places: Sequence[int], seat: int) -> int:
    """Give points for the share of the other seats that this one beat. A tie counts half.

    First place, last place and the average are then worth the same at a table of any size.
    """
    halves = sum(2 * (places[seat] < place) + (places[seat] == place) for place in places) - 1
    return EVEN_POINTS * halves // (len(places) - 1)


def final_standings(night: Night) -> list[Standing]:
    """The standings if the night ended now."""
    return standings(replace(night, stage=Stage.FINISHED))


def standings(night: Night) -> list[Standing]:
    """Everyone who has had a seat and wasn't removed, the best first.

    A finished night ranks only those who made a move at a table that was counted.
    """
    earned: defaultdict[int, dict[int, int]] = defaultdict(dict)
    opponents: defaultdict[int, list[int]] = defaultdict(list)
    seated: set[int] = set()
    moved: set[int] = set()
    for number, each in enumerate(night.rounds):
        for sitting in each.sittings:
            seated.update(sitting.people)
            if sitting.progress is not Progress.COUNTED:
                continue
            moved.update(person for person in sitting.people if person not in sitting.idle)
            for person, points in zip(sitting.people, sitting.points, strict=True):
                earned[person][number] = points or 0
                if points is not None:
                    opponents[person] += [other for other in sitting.people if other != person]
    average = {person: Fraction(sum(got.values()), len(got)) for person, got in earned.items()}

    def merit(entrant: Entrant) -> tuple[int, int, Fraction]:
        got, met = list(earned[entrant.person_id].values()), opponents[entrant.person_id]
        opposition = sum((average[other] for other in met), Fraction()) / max(1, len(met))
        return sum(got), got.count(TOP_POINTS), opposition

    took_part = moved if night.stage is Stage.FINISHED else seated
    listed = [
        (merit(entrant), entrant)
        for entrant in night.entrants
        if entrant.person_id in took_part and entrant.presence is not Presence.REMOVED
    ]
    listed.sort(key=lambda pair: pair[0], reverse=True)
    ranked: list[Standing] = []
    for place, (figures, entrant) in enumerate(listed, 1):
        tied = ranked and ranked[-1].merit == figures
        by_round = tuple(map(earned[entrant.person_id].get, range(len(night.rounds))))
        ranked.append(Standing(ranked[-1].place if tied else place, entrant, *figures, by_round))
    return ranked
