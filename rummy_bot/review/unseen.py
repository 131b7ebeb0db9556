"""The cards that a seat can't see, and deals that agree with all that it has seen."""

from dataclasses import replace
from itertools import takewhile
from random import Random

from rummy_bot.engine.cards import Cards, without
from rummy_bot.engine.deal import Deal
from rummy_bot.engine.events import EventKind, known_cards
from rummy_bot.engine.melds import cards_in
from rummy_bot.engine.shuffle import SEED_BYTES
from rummy_bot.review.coaching import coach_of
from rummy_bot.review.coaching.guessing import Clues


class Unseen:
    """Made at a decision of the seat to move. It keeps none of the deal's secrets, so whatever is
    worked out from it is free of hindsight."""

    def __init__(self, deal: Deal) -> None:
        self.view = view = deal.view(deal.draft.seat)
        self.seat = seat = deal.draft.seat
        self._blank = replace(
            deal,
            hands=tuple(view.hand if each == seat else () for each in range(view.seats)),
            stock=(),
            seed=b"",
            claims=frozenset(),
        )
        self.clues = {other: self._clues(other) for other in range(view.seats) if other != seat}
        known = (card for clues in self.clues.values() for card in clues.known)
        # A position may leave cards out of play, but the seat can't tell which.
        self.cards = without(
            view.match.pack, (*view.hand, *view.pile, *cards_in(view.table), *known)
        )
        self._restocked = self._last_reshuffle()

    def chance(self, purpose: str) -> Random:
        """Random numbers seeded by the view, so that the same view gives the same review."""
        view = self.view
        return Random(f"{purpose} {view.hand} {view.pile} {view.counts} {view.turn_number}")

    def sample(self, chance: Random) -> Deal:
        """The deal as it may be. Nobody has claimed the discard yet."""
        coach, size = coach_of(self.view.rules.mode), self.view.stock
        # After a reshuffle everyone knows which cards the stock can hold.
        stock = _shuffled(self._restocked, chance)[:size]
        rest, hands = without(self.cards, stock), list(self._blank.hands)
        for other, clues in self.clues.items():
            hidden = coach.likely_cards(clues, _shuffled(rest, chance))
            hands[other] = tuple(sorted((*clues.known, *hidden)))
            rest = without(rest, hidden)
        stock = (*stock, *_shuffled(rest, chance))[:size]
        seed = chance.randbytes(SEED_BYTES)
        return replace(self._blank, hands=tuple(hands), stock=stock, seed=seed)

    def _clues(self, seat: int) -> Clues:
        view = self.view
        known = known_cards(view.history, seat)
        return Clues(
            rules=view.rules,
            known=known,
            hidden=view.counts[seat] - len(known),
            draws=sum(e.seat == seat and e.kind is EventKind.DRAW for e in view.history),
            opened=seat in view.opened,
            knock_limit=view.knock_limit,
            table=self._blank.seen_tables[seat],
            left_in_pile=self._left_in_pile(seat),
        )

    def _left_in_pile(self, seat: int) -> Cards:
        since = takewhile(lambda event: event.seat != seat, reversed(self.view.history))
        newer = (card for event in since if event.kind is EventKind.DISCARD for card in event.cards)
        return without(self.view.pile, newer)

    def _last_reshuffle(self) -> Cards:
        """Those cards of the last reshuffle that are still unseen."""
        for event in reversed(self.view.history):
            if event.kind is EventKind.RESHUFFLE:
                return without(self.cards, without(self.cards, event.cards))
        return ()


def _shuffled(cards: Cards, chance: Random) -> Cards:
    return tuple(chance.sample(cards, len(cards)))
