from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from rummy_bot.nights import entries
from rummy_bot.nights.model import Progress, Round, Sitting
from rummy_bot.nights.pairing import table_sizes
from rummy_bot.nights.standings import EVEN_POINTS, TOP_POINTS, points_for, standings
from tests.nights.nights import in_next_round, played, signed_up, when


def after(people, *rounds):
    """Each round is a list of tables, and each table gives its people's points."""

    def sitting(points):
        return Sitting(0, tuple(points), Progress.COUNTED, tuple(points.values()))

    return replace(signed_up(people), rounds=tuple(Round(tuple(map(sitting, r))) for r in rounds))


def random_round(dice, people, sizes):
    """Ties are common, and a computer always loses."""
    waiting, tables = iter(dice.sample(range(1, people + 1), people)), []
    for size in sizes:
        result = [dice.randrange(4) for _ in range(size)] + [4] * (2 - size)
        tables.append({next(waiting): points_for(result, seat) for seat in range(size)})
    return tables


def places(night):
    return [(each.place, each.entrant.person_id) for each in standings(night)]


@pytest.mark.parametrize("seats", range(2, 7))
def test_every_result_at_every_size_of_table_has_the_same_average(seats):
    for result in product(range(min(seats, 4)), repeat=seats):
        assert sum(points_for(result, seat) for seat in range(seats)) == EVEN_POINTS * seats
    points = [points_for(range(seats), seat) for seat in range(seats)]
    assert points == list(range(TOP_POINTS, -1, -TOP_POINTS // (seats - 1)))


def test_equal_totals_share_their_places_points():
    assert [points_for((0, 0, 2, 3), seat) for seat in range(4)] == [100, 100, 40, 0]


def test_the_standings_of_any_crowd_are_whole_and_in_order():
    for people in range(2, 201):
        dice, gin = Random(people), people % 5 == 0
        sizes = table_sizes(people, 2 + people % 5, 2 if gin else 6)
        rounds = [random_round(dice, people, sizes) for _ in range(3 if people < 30 else 1)]
        night = after(people, *rounds)
        ranked = standings(night)
        assert sorted(each.entrant.person_id for each in ranked) == list(range(1, people + 1))
        merits = [each.merit for each in ranked]
        assert merits == sorted(merits, reverse=True)
        firsts = {merit: place for place, merit in reversed(list(enumerate(merits, 1)))}
        assert [each.place for each in ranked] == [firsts[merit] for merit in merits]
        # The computer of an odd night of Gin takes no points with it.
        each_round = EVEN_POINTS * (people + (gin and people % 2))
        assert sum(each.points for each in ranked) == each_round * len(night.rounds)


def test_a_tie_goes_to_more_tables_won():
    night = after(3, [{1: 60, 2: 120, 3: 0}], [{1: 60, 2: 0, 3: 120}], [{1: 60, 2: 60}])
    assert places(night) == [(1, 2), (2, 1), (3, 3)]


def test_then_to_the_stronger_opponents_and_is_otherwise_shared():
    first = [{1: 120, 2: 0}, {3: 120, 4: 0}, {5: 120, 6: 0}]
    night = after(6, first, [{1: 120, 3: 0}, {5: 0, 2: 120}, {4: 120, 6: 0}])
    assert places(night) == [(1, 1), (2, 2), (2, 3), (4, 4), (4, 5), (6, 6)]
    assert [each.opposition for each in standings(night)[1:4]] == [90, 90, Fraction(30)]


def test_a_removed_player_leaves_the_standings_and_the_others_keep_their_points():
    night = entries.remove(played(in_next_round(signed_up(3))), when(), 1)
    assert [(each.place, each.points) for each in standings(night)] == [(1, 60), (2, 0)]
    assert places(entries.readmit(night, when(), 1))[0] == (1, 1)
