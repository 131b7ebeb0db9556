"""Matches between computers on mirrored deals, and how sure their results are.

A round plays the same deals once for each rotation of the seats, so that every contender gets
every hand. Rounds are independent of each other, and of how many processes play them.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from math import ceil, sqrt
from statistics import NormalDist, stdev
from time import process_time
from typing import NamedTuple

from rummy_bot.computer import players
from rummy_bot.engine.deal import Deal, play_out
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.levels import Level
from rummy_bot.engine.match import Match
from rummy_bot.engine.moves import Claim, Move
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.scoring import Ending, Score
from rummy_bot.engine.view import SeatView

MOST_VOIDS = 50  # This many void hands in a row stop a match, which some house rules need.
_Z = NormalDist().inv_cdf(0.975)


def _never(view: SeatView) -> bool:
    return False


@dataclass(frozen=True, slots=True)
class Contender:
    """One player in the arena.

    Its functions go to other processes, so they can't be lambdas or closures.
    """

    name: str
    choose: Callable[[SeatView], Iterable[Move]]
    wants_claim: Callable[[SeatView], bool] = _never

    @staticmethod
    def at(level: Level) -> "Contender":
        choose, claim = players.choose, players.wants_claim
        return Contender(level.value, partial(choose, level=level), partial(claim, level=level))


@dataclass(slots=True)
class RoundTotals:
    """One round's sums, with lists in the order of the contenders."""

    wins: list[float]  # A shared win is split between the winners.
    lead: list[float]  # These are points above the others' mean, without Gin's match bonuses.
    seconds: list[list[float]]  # This is each turn's CPU time, including the engine's share.
    matches: int = 0
    unfinished: int = 0
    hands: int = 0
    void: int = 0


class Estimate(NamedTuple):
    """A mean and its 95% interval. One round is too little data for an interval of points."""

    mean: float
    low: float | None
    high: float | None


def play_turn(deal: Deal, seated: Sequence[Contender]) -> Deal:
    """Play the claims on the last discard, and then one turn."""
    for seat in deal.claimants:
        if seated[seat].wants_claim(deal.view(seat)):
            deal = deal.play(Claim(seat))
    return play_out(deal, seated[deal.draft.seat].choose)[0]


def deal_seed(*names: object) -> bytes:
    return sha256(" ".join(map(str, names)).encode()).digest()


def play_round(
    rules: Rules, contenders: Sequence[Contender], seed: int, number: int
) -> RoundTotals:
    seats = len(contenders)
    tally = RoundTotals([0.0] * seats, [0.0] * seats, [[] for _ in contenders])
    for shift in range(seats):
        order = [(seat + shift) % seats for seat in range(seats)]
        seated = [contenders[who] for who in order]
        match, voids = Match.begin(rules, seats), 0
        while not match.winners and voids < MOST_VOIDS:
            deal = deal_from(match, deal_seed(seed, number, match.hands_scored, voids))
            while deal.result is None:
                who, began = order[deal.draft.seat], process_time()
                deal = play_turn(deal, seated)
                tally.seconds[who].append(process_time() - began)
            score = deal.result.score
            _count_hand(tally, score, order, rules)
            voids = voids + 1 if score.ending is Ending.VOID else 0
            match = match.after(score)
        tally.matches += 1
        tally.unfinished += not match.winners
        for seat in (winners := match.winners or match.leaders):
            tally.wins[order[seat]] += 1 / len(winners)
    return tally


def _count_hand(tally: RoundTotals, score: Score, order: list[int], rules: Rules) -> None:
    tally.hands += 1
    tally.void += score.ending is Ending.VOID
    sign = -1 if rules.lowest_wins else 1
    for who, points in zip(order, score.points, strict=True):
        tally.lead[who] += sign * (points - (sum(score.points) - points) / (len(order) - 1))


def play_rounds(
    rules: Rules, contenders: Sequence[Contender], matches: int, seed: int, jobs: int = 1
) -> Iterator[RoundTotals]:
    """Play enough whole rounds to make that many matches, and yield them in order."""
    numbers = range(rounds_for(matches, len(contenders)))
    play = partial(play_round, rules, tuple(contenders), seed)
    if jobs == 1:
        yield from map(play, numbers)
        return
    pool = ProcessPoolExecutor(min(jobs, len(numbers)))
    try:
        yield from pool.map(play, numbers)
    finally:
        pool.shutdown(cancel_futures=True)


def rounds_for(matches: int, seats: int) -> int:
    return ceil(matches / seats)


def share_won(rounds: Sequence[RoundTotals], who: int) -> Estimate:
    """The share of matches won, with Wilson's interval.

    That errs on the wide side, because it ignores the mirroring.
    """
    matches = sum(each.matches for each in rounds)
    share = sum(each.wins[who] for each in rounds) / matches
    pull = _Z**2 / matches
    centre = (share + pull / 2) / (1 + pull)
    margin = _Z * sqrt(max(0, share * (1 - share) + pull / 4) / matches) / (1 + pull)
    return Estimate(share, max(0.0, centre - margin), min(1.0, centre + margin))


def lead_per_hand(rounds: Sequence[RoundTotals], who: int) -> Estimate:
    """The mean lead in a hand.

    Its interval is over rounds, since the hands of one round share their cards.
    """
    hands = sum(each.hands for each in rounds)
    mean = sum(each.lead[who] for each in rounds) / hands
    if len(rounds) < 2:
        return Estimate(mean, None, None)
    spread = stdev(each.lead[who] - mean * each.hands for each in rounds)
    margin = _Z * spread * sqrt(len(rounds)) / hands
    return Estimate(mean, mean - margin, mean + margin)
