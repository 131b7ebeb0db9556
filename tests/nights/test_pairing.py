from collections import Counter
from itertools import combinations
from random import Random

import pytest

from rummy_bot.nights.pairing import pair, table_sizes

EVERY_CROWD = range(2, 201)
GIN = 2


def pairs_in(groups):
    return [frozenset(two) for group in groups for two in combinations(group, 2)]


def rounds_of(people, wanted, most, count, seed=0):
    """Each round's ranking and tables, with random winners."""
    dice, points, earlier, played = Random(seed), Counter(), [], []
    for _ in range(count):
        ranked = sorted(dice.sample(range(people), people), key=points.__getitem__, reverse=True)
        groups = pair(ranked, table_sizes(people, wanted, most), earlier)
        for group in groups:
            points.update(dict(zip(dice.sample(group, len(group)), range(6), strict=False)))
        earlier += groups
        played.append((ranked, groups))
    return played


@pytest.mark.parametrize("wanted", range(2, 7))
def test_tables_are_even_and_need_no_computer_where_the_game_allows_three(wanted):
    for people in EVERY_CROWD:
        sizes = table_sizes(people, wanted, 6)
        assert sum(sizes) == people
        assert max(sizes) - min(sizes) <= 1
        assert min(sizes) >= 2
        assert max(sizes) <= max(wanted, 3)
        # One table fewer would be too full.
        assert (len(sizes) - 1) * wanted < people


def test_gin_seats_one_person_alone_only_when_their_number_is_odd():
    for people in EVERY_CROWD:
        assert table_sizes(people, 2, GIN) == [2] * (people // 2) + [1] * (people % 2)


def test_everyone_has_one_seat_in_every_round_whatever_the_crowd():
    for people in EVERY_CROWD:
        wanted, most = [(2, GIN), (2, 6), (3, 6), (4, 6), (5, 6), (6, 6), (4, 6)][people % 7]
        for ranked, groups in rounds_of(people, wanted, most, 2, seed=people):
            assert sorted(person for group in groups for person in group) == sorted(ranked)
            assert sorted(map(len, groups)) == sorted(table_sizes(people, wanted, most))


def test_people_who_have_not_met_sit_by_standing():
    for people in EVERY_CROWD:
        groups = pair(range(people), table_sizes(people, 4, 6), [])
        assert [person for group in groups for person in group] == list(range(people))


@pytest.mark.parametrize(
    ("people", "wanted", "most", "count"),
    [
        (4, 2, GIN, 3),
        (5, 2, GIN, 3),
        (8, 2, GIN, 4),
        (9, 3, 6, 2),
        (16, 4, 6, 2),
        (23, 4, 6, 3),
        (41, 2, GIN, 10),
        (60, 6, 6, 3),
        (200, 4, 6, 6),
    ],
)
def test_nobody_meets_twice_where_there_is_room_to_avoid_it(people, wanted, most, count):
    for seed in range(1 if people > 30 else 10):
        played = rounds_of(people, wanted, most, count, seed)
        met = pairs_in(group for _, groups in played for group in groups)
        assert len(met) == len(set(met))


def test_two_tables_that_must_repeat_mix_as_much_as_they_can():
    (_, first), (_, second) = rounds_of(8, 4, 6, 2)
    assert len(set(pairs_in(first)) & set(pairs_in(second))) == 4


def test_avoiding_repeats_leaves_people_near_their_standing():
    ranked, groups = rounds_of(200, 4, 6, 4)[-1]
    strayed = [abs(ranked.index(p) // 4 - table) for table, g in enumerate(groups) for p in g]
    assert max(strayed) <= 2
    assert ranked[0] in groups[0]


def test_in_gin_the_computer_plays_the_last_in_the_standings_and_nobody_twice():
    alone = []
    for ranked, groups in rounds_of(5, 2, GIN, 5):
        assert groups[-1] == ([person for person in ranked if person not in alone][-1],)
        alone += groups[-1]


def every_seating(people, sizes):
    if not sizes:
        yield []
        return
    for table in combinations(people, sizes[0]):
        for rest in every_seating([each for each in people if each not in table], sizes[1:]):
            yield sorted([table, *rest])


@pytest.mark.parametrize(
    ("people", "wanted", "most"),
    [(6, 2, GIN), (7, 2, GIN), (8, 2, GIN), (7, 2, 6), (7, 4, 6), (8, 3, 6), (9, 3, 6), (10, 5, 6)],
)
def test_a_small_field_gets_the_seating_that_brute_force_finds(people, wanted, most):
    met = Counter()
    for ranked, groups in rounds_of(people, wanted, most, 5, seed=people):
        drawn = [tuple(map(ranked.index, group)) for group in groups if len(group) > 1]

        def merit(seating, ranked=ranked):
            meetings = pairs_in([ranked[rank] for rank in table] for table in seating)
            return sum(met[each] for each in meetings), [(*table, people) for table in seating]

        seated = sorted(rank for table in drawn for rank in table)
        assert drawn == min(every_seating(seated, [len(table) for table in drawn]), key=merit)
        met.update(pairs_in(groups))


def test_with_six_at_gin_the_leaders_meet_in_the_last_round_if_that_needs_no_rematch():
    could_meet = 0
    for seed in range(100):
        *earlier, (ranked, groups) = rounds_of(6, 2, GIN, 3, seed)
        met = set(pairs_in(group for _, drawn in earlier for group in drawn))
        leaders = tuple(ranked[:2])
        ways = ([leaders, *rest] for rest in every_seating(ranked[2:], [2, 2]))
        if any(met.isdisjoint(pairs_in(way)) for way in ways):
            could_meet += 1
            assert groups[0] == leaders
        assert met.isdisjoint(pairs_in(groups))
    assert could_meet > 20
