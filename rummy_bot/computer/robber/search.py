"""Can these cards all lie in melds? An exact search, bounded by a count of its steps.

It always places the card with the fewest homes next, remembers every dead end, and gives up on
a branch as soon as the cards that need a joker outnumber the jokers.
"""

from rummy_bot.computer.robber.pieces import BITS, Piece, masks, pieces_by_card
from rummy_bot.engine.cards import ACE, DECK, JOKER, KING, Cards
from rummy_bot.engine.melds import most_jokers
from rummy_bot.engine.rules import Rules

_LANES = 0x0001_0001_0001_0001
_LANE = 0xFFFF
_ACES = _LANES << ACE
_CARDS = sum(1 << card for card in DECK)  # without the aces' second bits


def _beyond_one_joker() -> dict[int, int]:
    """For each card, the cards that can't share a meld with it for the price of one joker."""
    beyond = {}
    for card in DECK:
        near = BITS[card]
        for piece in pieces_by_card(1)[1][1 << card]:
            near |= piece.mask
        beyond[1 << card] = _CARDS & ~near
    return beyond


_BEYOND_ONE_JOKER = _beyond_one_joker()


class OutOfSteps(Exception):
    """The search has used its steps, and knows neither way."""


class Search:
    """Questions asked of one search share its steps, and what it has learnt."""

    def __init__(self, rules: Rules, steps: int) -> None:
        self.rules = rules
        self.steps = steps
        self._pieces = pieces_by_card(most_jokers(rules))
        self._dead_ends: set[tuple[int, ...]] = set()
        self._trouble = 0

    def melds(self, cards: Cards, spare: Cards = ()) -> list[Cards] | None:
        """Melds that hold all the cards and any of the spare ones; None if there are none."""
        due, due_twice, owed = masks(cards)
        once, twice, jokers = masks(cards + spare) if spare else (due, due_twice, owed)
        pieces = self._cover(once, twice, due & _CARDS, due_twice & _CARDS, jokers, owed)
        if pieces is None:
            return None
        extra = max(0, owed - sum(piece.jokers for piece in pieces))
        melds = []
        for piece in pieces:
            added = min(extra, piece.room - piece.jokers)
            extra -= added
            melds.append(piece.naturals + (JOKER,) * (piece.jokers + added))
        return melds

    def _cover(
        self, once: int, twice: int, due: int, due_twice: int, jokers: int, owed: int
    ) -> list[Piece] | None:
        """`once` and `twice` may be used and `due` must be, with room for `owed` jokers."""
        if not due:
            return self._house_jokers(once, twice, jokers, owed) if owed else []
        state = (once, twice, due, due_twice, jokers, owed)
        if state in self._dead_ends:
            return None
        self.steps -= 1
        if self.steps < 0:
            raise OutOfSteps
        card = self._hardest(once, due, jokers)
        if not card:
            return None
        lacking = ~once
        for piece in self._pieces[jokers][card]:
            mask = piece[0]
            if mask & lacking:
                continue
            found = self._cover(
                once & ~mask | twice,
                twice & ~mask,
                due & ~mask | due_twice,
                due_twice & ~mask,
                jokers - piece[1],
                owed and max(0, owed - piece[2]),
            )
            if found is not None:
                found.append(piece)
                return found
        self._dead_ends.add(state)
        self._trouble = card
        return None

    def _hardest(self, once: int, due: int, jokers: int) -> int:
        """The bit of the card to place next, or 0 if the jokers can't be enough."""
        first = once & once >> 1 & once >> 2
        middle, last = first << 1, first << 2
        in_run = first | middle | last
        in_run |= in_run >> KING & _ACES
        a, b, c, d = once & _LANE, once >> 16 & _LANE, once >> 32 & _LANE, once >> 48
        in_set = (a & b & (c | d) | c & d & (a | b)) * _LANES
        if loose := due & ~(in_run | in_set):
            card = loose & -loose
            while loose:
                if not jokers:
                    self._trouble = card
                    return 0
                jokers -= 1
                card = loose & -loose
                loose &= _BEYOND_ONE_JOKER[card]
            return card
        if due & self._trouble:
            return self._trouble
        in_two_runs = middle & (first | last)
        hard = due & ~(in_two_runs | in_run & in_set) or due
        return hard & -hard

    def _house_jokers(self, once: int, twice: int, jokers: int, owed: int) -> list[Piece] | None:
        """Only jokers are left to place, so spare cards must make a meld for them."""
        for card in DECK:
            if once >> card & 1:
                found = self._cover(once, twice, 1 << card, 0, jokers, owed)
                if found is not None:
                    return found
        return None
