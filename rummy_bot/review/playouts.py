"""Playing a hand out after each of several lines, on the same sampled cards."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import reduce
from math import inf, sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from rummy_bot.computer.players import choose, wants_claim
from rummy_bot.engine.cards import minus
from rummy_bot.engine.deal import Deal
from rummy_bot.engine.lead import lead_of
from rummy_bot.engine.levels import Level
from rummy_bot.engine.moves import Claim, Draw, Move, Moves, Undo
from rummy_bot.engine.view import SeatView
from rummy_bot.review.coaching import coach_of
from rummy_bot.review.unseen import Unseen

_WORK_A_SEAT = 1  # Sampling one seat's cards costs this much work.


class Stuck(Exception):
    """The computer can't play this position out."""


class PlayoutResult(NamedTuple):
    lead: float  # These are the points by which the seat beat the mean of the others.
    won: bool  # The seat won the hand.
    match: int  # This is 1 if the hand wins the match, -1 if it loses it, and otherwise 0.


class Gain(NamedTuple):
    mean: float
    error: float  # This is the mean's standard error.

    @staticmethod
    def of(gains: list[float]) -> "Gain":
        error = stdev(gains) / sqrt(len(gains)) if len(gains) > 1 else inf
        return Gain(fmean(gains), error)

    def bound(self, errors: float) -> float:
        return self.mean + errors * self.error


class Playout:
    """One sampled deal, which can be played out after any line.

    Each seat draws the stock's cards in an order of its own. That is as random as one order for
    all, but a seat's draws stay the same when another takes in place of drawing, so that two
    lines differ by their merit more than by luck.
    """

    def __init__(self, deal: Deal, chance: Random, level: Level = Level.NORMAL) -> None:
        self._start = deal
        self._level = level
        self._coach = coach_of(deal.rules.mode)
        self._orders = [chance.sample(deal.stock, len(deal.stock)) for _ in deal.hands]
        self.work = _WORK_A_SEAT * len(deal.hands)

    def after(self, line: Moves) -> PlayoutResult:
        self._drawn = [0] * len(self._orders)
        deal = self._played(self._start, line)
        while deal.result is None:
            view = deal.view(deal.draft.seat)
            self.work += self._coach.work(view)
            deal = self._played(deal, self._next_moves(view))
        return outcome(deal, self._start.draft.seat)

    def _next_moves(self, view: SeatView) -> Moves:
        """The computer's next moves.

        One that finds no move, or takes its own back, is stuck, since it would never end the
        playout.
        """
        moves = choose(view, self._level)
        if not moves or Undo() in moves:
            raise Stuck
        return moves

    def _played(self, deal: Deal, moves: Iterable[Move]) -> Deal:
        for move in moves:
            if isinstance(move, Draw):
                deal = self._stacked(self._claimed(deal))
            deal = deal.play(move)
        return deal

    def _claimed(self, deal: Deal) -> Deal:
        self.work += 2 * len(deal.claimants)
        claims = (Claim(s) for s in deal.claimants if wants_claim(deal.view(s), self._level))
        return reduce(Deal.play, claims, deal)

    def _stacked(self, deal: Deal) -> Deal:
        """The deal with the next card of this seat's order on top of the stock."""
        seat, order = deal.draft.seat, self._orders[deal.draft.seat]
        if deal.reshuffles_left != self._start.reshuffles_left:
            return deal
        while self._drawn[seat] < len(order):
            card = order[self._drawn[seat]]
            self._drawn[seat] += 1
            if card in deal.stock:
                return replace(deal, stock=(card, *minus(deal.stock, (card,))))
        return deal


def outcome(deal: Deal, seat: int) -> PlayoutResult:
    assert deal.result is not None
    score = deal.result.score
    winners = deal.match.after(score).winners
    return PlayoutResult(
        lead=lead_of(score, seat, deal.rules),
        won=seat in score.winners,
        match=0 if not winners else 1 if seat in winners else -1,
    )


@dataclass(slots=True)
class Trial:
    """The outcomes of the line that was played and of its rivals, sample by sample."""

    unseen: Unseen
    chance: Random
    played: Moves
    rivals: list[Moves]
    outcomes: dict[Moves, list[PlayoutResult]] = field(default_factory=dict)
    work: int = 0

    @property
    def samples(self) -> int:
        return len(self.outcomes.get(self.played, ()))

    def sample(self) -> int:
        """Play every line out once more, and return the work that it took."""
        playout = Playout(self.unseen.sample(self.chance), self.chance)
        results = {line: playout.after(line) for line in (self.played, *self.rivals)}
        for line, result in results.items():
            self.outcomes.setdefault(line, []).append(result)
        self.work += playout.work
        return playout.work

    def gains(self, rival: Moves, measure: str = "lead") -> list[float]:
        pairs = zip(self.outcomes.get(rival, ()), self.outcomes.get(self.played, ()), strict=True)
        return [getattr(one, measure) - getattr(other, measure) for one, other in pairs]

    def gain(self, rival: Moves, measure: str = "lead") -> Gain:
        return Gain.of(self.gains(rival, measure))
