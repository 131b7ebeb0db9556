"""The most that a hand can play: as many cards as possible, and of such plays the dearest.

Placing card after card can go wrong, since an early card may take what two later ones need. So
this is a branch and bound over the cards, each of which is laid or stays, and the table search
says whether a branch is possible.
"""

from collections.abc import Callable
from itertools import chain

from rummy_bot.computer.regrouping.search import BareTable, OutOfSteps, Search
from rummy_bot.engine.cards import Cards, minus, without
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.scoring import card_value

_ONE_QUESTION = 0.25  # One table search gets at most this share of the steps.
_ONE_BRANCH = 10  # The work between two table searches counts as this many steps.


class Fullest:
    """The search for the fullest play.

    `laid` and `table` are the best so far, and `proved` is false once its steps have run out.
    """

    def __init__(
        self, old: BareTable, rules: Rules, robs: int, steps: int, opens: Callable[[Cards], bool]
    ) -> None:
        """`opens` says whether the player may lay these cards, as far as the opening goes."""
        self._old, self._rules, self._robs, self._opens = old, rules, robs, opens
        self._search, self._steps, self._share = Search(rules, 0), steps, int(steps * _ONE_QUESTION)
        self.table, self.proved = old, True
        self.laid: Cards = ()

    def improve(self, hand: Cards, found: BareTable) -> None:
        """Look for a better play than `found`."""
        self.table, self.laid = found, self._added(found)
        doubtful = without(hand, self.laid)
        for card in dict.fromkeys(doubtful):
            if self._find((card,), minus(hand, (card,))) is None:
                # A card that fits nowhere can't help another card either.
                hand = tuple(other for other in hand if other != card)
        # The cards that were left over come first, as they rule out most.
        self._branch((), tuple(sorted(hand, key=lambda card: (card not in doubtful, card))), ())

    def _branch(self, due: Cards, undecided: Cards, known: Cards) -> None:
        """Try the plays of `due` and any undecided cards. `known` is some possible play."""
        hand = (*due, *undecided)
        if self._worth(hand) <= self._worth(self.laid):
            return
        self._steps -= _ONE_BRANCH
        if self._steps < 0:
            self.proved = False
            return
        if not self._opens(hand):
            return
        if without(due, known) or without(known, hand):
            if (found := self._find(due, undecided)) is None:
                return
            known = found
        if undecided:
            card, rest = undecided[0], undecided[1:]
            self._branch((*due, card), rest, known)
            self._branch(due, tuple(other for other in rest if other != card), known)

    def _find(self, due: Cards, spare: Cards) -> Cards | None:
        """The cards of a play, which is kept if it is the best yet."""
        allowed = self._search.steps = min(self._share, self._steps)
        try:
            table = self._search.find(self._old, due, spare, self._robs)
        except OutOfSteps:
            table, self.proved = None, False
        self._steps -= allowed - self._search.steps
        if table is None:
            return None
        laid = self._added(table)
        if self._worth(laid) > self._worth(self.laid) and self._opens(laid):
            self.table, self.laid = table, laid
        return laid

    def _added(self, table: BareTable) -> Cards:
        return without(chain(*table), chain(*self._old))

    def _worth(self, cards: Cards) -> tuple[int, int]:
        return len(cards), sum(card_value(card, self._rules) for card in cards)
