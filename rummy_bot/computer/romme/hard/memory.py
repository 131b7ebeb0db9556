"""What the public history of a hand says about the cards that can't be seen."""

from itertools import combinations

from rummy_bot.computer.masks import NATURALS, Held, beside, whole_ranks
from rummy_bot.engine.cards import ACE, JOKER, Card, Cards, card_of
from rummy_bot.engine.events import EventKind, known_cards
from rummy_bot.engine.melds import cards_in, top_rank
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.scoring import card_value
from rummy_bot.engine.view import SeatView

# A player is less likely, by this factor, to hold a card that pairs with one of their discards.
_NEAR_DISCARD = 0.45
# They are less likely, by this factor, to hold a pair that melds with a card that they passed over.
_PASSED_OVER = 0.25
_LAYING = (EventKind.MELD, EventKind.LAY_OFF, EventKind.SWAP)


class Memory:
    """What one seat remembers of the cards that the others picked up, discarded and passed over."""

    def __init__(self, view: SeatView) -> None:
        assert view.seat is not None
        self.rules = view.rules
        self.next_seat = (view.seat + 1) % view.seats
        # Each seat picked these cards up in public, and still holds them.
        self.known = [known_cards(view.history, seat) for seat in range(view.seats)]
        self.discards: list[list[Card]] = [[] for _ in range(view.seats)]
        self.thrown = 0  # The next player discarded these cards.
        self.passed = 0  # The next player discarded these cards, or left them on the pile.
        self.quiet_turns = 0  # The next player has laid nothing for this many turns.
        reshuffled = self._read_history(view)
        self.known[view.seat] = ()

        held = (card for cards in self.known for card in cards)
        seen = Held.of((*view.hand, *view.pile, *cards_in(view.table), *held))
        two_decks = len(self.rules.pack) > 2 * NATURALS.bit_count()
        self.unseen = Held(
            NATURALS & ~(seen.twice if two_decks else seen.once),
            NATURALS & ~seen.once if two_decks else 0,
            max(0, self.rules.jokers - seen.jokers),
        )
        self.drawable = self.unseen
        self.next_holds = Held.of(self.known[self.next_seat])
        if reshuffled is not None:
            stock = Held.of(reshuffled)
            once, twice, jokers = self.unseen
            self.drawable = Held(once & stock.once, twice & stock.twice, min(jokers, stock.jokers))
            if view.seats == 2:
                # After a reshuffle, an unseen card that isn't in the stock is in the other hand.
                once = self.next_holds.once | once & ~stock.once
                self.next_holds = self.next_holds._replace(once=once)
        hidden = max(0, view.counts[self.next_seat] - self.next_holds.size)
        self._chance_per_copy = hidden / max(1, self.unseen.size)
        self._near_discards = beside(self.thrown, self.rules.aces) | whole_ranks(self.thrown)
        self._passed_ranks = whole_ranks(self.passed)

    def _read_history(self, view: SeatView) -> Cards | None:
        """Go through the history, and return the cards of the last reshuffle."""
        reshuffled, top = None, 0
        for seat, kind, cards, _ in view.history:
            if kind is EventKind.DRAW:
                self.passed |= top if seat == self.next_seat else 0
            elif kind is EventKind.RESHUFFLE:
                reshuffled = cards
            elif kind is EventKind.TURN_UP:
                top = 1 << cards[0]
            elif kind is EventKind.DISCARD:
                top = 1 << cards[0]
                self.discards[seat] += cards
                if seat == self.next_seat:
                    self.quiet_turns += 1
                    self.thrown |= top
                    self.passed |= top
            elif seat == self.next_seat and kind in _LAYING:
                self.quiet_turns = 0
        return reshuffled

    def recent_discard_value(self, seat: int, few: int) -> float:
        """The mean value of a player's last few discards, with ten for those not yet made. High
        cards go first, so a low value suggests a hand that is nearly ready."""
        values = [discard_value(card, self.rules) for card in self.discards[seat][-few:]]
        return (sum(values) + 10 * (few - len(values))) / few

    def chance_held(self, card: Card) -> float:
        """The chance that the next player holds this card."""
        if self.next_holds.once >> card & 1:
            return 1.0
        copies = (self.unseen.once >> card & 1) + (self.unseen.twice >> card & 1)
        factor = _NEAR_DISCARD if self._near_discards >> card & 1 else 1
        return min(1.0, copies * self._chance_per_copy * factor)

    def danger(self, card: Card) -> tuple[float, float]:
        """How many pairs the next player may hold that make a meld with this card, and how many
        cards that make a pair."""
        if card == JOKER:
            return 1.0, 1.0
        same = [self.chance_held(card_of(card.rank, s)) for s in range(4) if s != card.suit]
        sets = sum(one * other for one, other in combinations(same, 2))
        if self._passed_ranks >> card & 1:
            sets *= _PASSED_OVER
        runs, partners, top = 0.0, sum(same), top_rank(self.rules)
        for place in (ACE, top) if card.rank == ACE and self.rules.aces else (card.rank,):
            a, b, c, d = (
                self.chance_held(card_of(rank, card.suit)) if ACE <= rank <= top else 0.0
                for rank in (place - 2, place - 1, place + 1, place + 2)
            )
            runs += a * b + b * c + c * d
            partners += a + b + c + d
        if self.passed >> card & 1:
            runs *= _PASSED_OVER
        return sets + runs, partners


def discard_value(card: Card, rules: Rules) -> int:
    """The card's points, with a joker counted as no more than the highest natural card."""
    return min(card_value(card, rules), 11)
