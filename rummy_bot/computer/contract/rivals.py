"""How likely a rival who has not opened is to take a card, judged by what they took and let go."""

from collections import Counter, defaultdict
from math import exp

from rummy_bot.engine.cards import JOKER, Card, card_of
from rummy_bot.engine.events import EventKind, known_cards
from rummy_bot.engine.modes.contract import CONTRACTS
from rummy_bot.engine.view import SeatView

_FADING = 0.85  # With each of the rival's turns, what they let go earlier says this much less.

# These are a logistic model's weights for `Rival.clues`, from benchmarks/training/contract.py.
SET_WEIGHTS = (-4.76, 1.02, 0.52, -4.22, 1.48, 0.83, -2.4)
RUN_WEIGHTS = (-4.92, 0.42, 0.0, -4.43, -2.28, -0.36, -0.68, 1.49, 1.68, -0.4, 0.52, 0.61)


class Rival:
    def __init__(self, view: SeatView, seat: int, unseen: Counter[Card]) -> None:
        self._contract = CONTRACTS[view.match.hands_scored]
        self._held, self._unseen = Counter(known_cards(view.history, seat)), unseen
        self._let_go: defaultdict[Card, float] = defaultdict(float)
        self._turns, top = 0, JOKER
        for by, kind, cards, _ in view.history:
            if by == seat and kind in (EventKind.DRAW, EventKind.TAKE):
                self._turns += 1
            if by == seat and kind in (EventKind.DRAW, EventKind.DISCARD):
                self._let_go[cards[0] if cards else top] = _FADING**-self._turns
            if kind in (EventKind.TURN_UP, EventKind.DISCARD):
                top = cards[0]

    def takes(self, card: Card) -> float:
        """The chance that the rival wants this natural card, for a set or for a run."""
        spurns = 1.0
        for clues, weights in zip(self.clues(card), (SET_WEIGHTS, RUN_WEIGHTS), strict=True):
            if clues:
                spurns /= 1 + exp(sum(c * w for c, w in zip(clues, weights, strict=True)))
        return 1 - spurns

    def clues(self, card: Card) -> tuple[tuple[float, ...], tuple[float, ...]]:
        """The figures that bear on a set and on a run. Those that the contract lacks are empty."""
        sets, runs = self._contract
        lateness = min(self._turns, 10) / 10
        return (
            (1, sets, lateness, *self._set_clues(card)) if sets else (),
            (1, runs, lateness, *self._run_clues(card)) if runs else (),
        )

    def _set_clues(self, card: Card) -> tuple[float, ...]:
        same = [card_of(card.rank, suit) for suit in range(4)]
        held = sum(self._held[each] for each in same)
        unseen = sum(self._unseen[each] for each in same)
        return max(map(self._recency, same)), held > 0, unseen / 4, self._held.total() / 4

    def _run_clues(self, card: Card) -> tuple[float, ...]:
        clues = [self._recency(card), self._held[card], card.rank in (1, 2, 13)]
        for steps in ((-1, 1), (-3, -2, 2, 3)):
            # Only an ace has neighbours on both sides of the corner.
            ranks = (card.rank + n for n in steps if card.rank == 1 or 1 <= card.rank + n <= 14)
            near = [card_of(rank, card.suit) for rank in ranks]
            clues += [
                sum(map(self._recency, near)),
                sum(self._held[each] for each in near),
                sum(self._unseen[each] for each in near) / 4,
            ]
        return tuple(clues)

    def _recency(self, card: Card) -> float:
        """1 if the rival discarded or passed over the card in their last turn, and 0 if never."""
        return self._let_go.get(card, 0) * _FADING**self._turns
