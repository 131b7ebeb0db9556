"""Who has won and lost a match: the totals decide, and whoever walks out has lost.

The winner's line, history, stats, ratings, records and a night's points all read `verdict_of`.
"""

import math
from dataclasses import dataclass
from enum import IntEnum, auto

from rummy_bot.engine.scoring import Ending
from rummy_bot.model.stats import Outcome
from rummy_bot.model.status import Status
from rummy_bot.model.table import Player, Table
from rummy_bot.tables.changes.timing import waits_for


class _Tier(IntEnum):
    LAST_ONE_LEFT = auto()
    STAYED = auto()
    GONE = auto()
    NEVER_MOVED = auto()


@dataclass(frozen=True, slots=True)
class Verdict:
    """The result of a closed match, or as much of an open one's as is already certain."""

    places: tuple[int, ...]  # For each seat, this many others rank above it.
    ranked: tuple[int, ...]  # These are all seats but those whose person never moved.
    people: tuple[Player, ...]  # These people began the match and have moved.
    gone: tuple[int, ...]  # These seats lose because their person left or stayed away.
    contenders: tuple[int, ...]  # These seats could win. There are none if the match has no winner.
    by_totals: bool  # The totals, and not only who left, have decided the match.

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.contenders if self.places[seat] == 0)

    def place(self, player: Player) -> int:
        assert player.seat is not None
        return self.places[player.seat]

    def rivals(self, player: Player) -> list[Player]:
        """The people whom this person has beaten, lost to or tied with."""
        return [
            other
            for other in (self.people if player in self.people else ())
            if other != player and (self.by_totals or self.place(other) != self.place(player))
        ]

    def outcome(self, player: Player) -> Outcome:
        if not player.began:
            return Outcome.JOINED_LATE
        if player not in self.people:
            return Outcome.UNFINISHED
        if player.seat in self.winners:
            return Outcome.WON
        beaten = any(self.place(other) < self.place(player) for other in self.people)
        # Someone who leaves only computers behind has given up a match that then doesn't count.
        played_out = self.by_totals and player.left_at is None
        return Outcome.LOST if beaten or played_out else Outcome.UNFINISHED


def verdict_of(table: Table) -> Verdict:
    match = table.match
    people = tuple(player for player in table.players if player.began and player.moved)
    last_one = _last_one_left(table, people)
    # A match that was broken off keeps its hands, but its totals decide nothing.
    by_totals = table.status is Status.FINISHED and not last_one
    ranks: list[tuple[_Tier, float]] = [
        (_Tier.STAYED, place if by_totals or last_one else 0) for place in match.places
    ]
    for player in table.players:
        if not player.began or player.seat is None:
            continue
        if not player.moved:
            ranks[player.seat] = _Tier.NEVER_MOVED, 0
        elif player is last_one:
            ranks[player.seat] = _Tier.LAST_ONE_LEFT, 0
        elif (went_at := _went_at(table, player)) is not None:
            ranks[player.seat] = _Tier.GONE, -went_at

    def seats(*tiers: _Tier) -> tuple[int, ...]:
        return tuple(seat for seat, (tier, _) in enumerate(ranks) if tier in tiers)

    places = tuple(sum(other < rank for other in ranks) for rank in ranks)
    ranked = seats(_Tier.LAST_ONE_LEFT, _Tier.STAYED, _Tier.GONE)
    by_totals = by_totals and len(ranked) > 1
    contenders = seats(_Tier.LAST_ONE_LEFT)
    if by_totals:
        contenders = seats(_Tier.STAYED) or (places.index(0),)
    return Verdict(places, ranked, people, seats(_Tier.GONE), contenders, by_totals)


def has_stayed_away(table: Table, player: Player) -> bool:
    """Whether this person is away and made no move in or after the last hand that was scored."""
    if not player.away:
        return False
    scored = (n for n, score in enumerate(table.scores, 1) if score.ending is not Ending.VOID)
    return player.moved_in < max(scored, default=1)


def _last_one_left(table: Table, people: tuple[Player, ...]) -> Player | None:
    """The person whom all the others have left. They have won, whatever happens afterwards."""
    if len(people) < 2:
        return None
    if stayed := [player for player in people if player.competes]:
        return stayed[0] if len(table.competitors) == 1 else None
    # Someone who has yet to make their first move may still stay longer than all the others.
    if table.competitors and table.status.is_open:
        return None
    return max(people, key=lambda player: player.left_at or 0)


def _went_at(table: Table, player: Player) -> float | None:
    """When this person went, or None if they aren't gone."""
    if player.left_at is not None or table.status.is_open:
        return player.left_at
    expired = table.status is Status.EXPIRED
    # While everyone is away, the match waits for them all.
    if has_stayed_away(table, player) or (expired and not table.present):
        return player.walked_at
    return math.inf if expired and waits_for(table, player.user_id or 0) else None
