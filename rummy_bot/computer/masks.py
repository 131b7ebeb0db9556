"""Hands from one or two decks as bit masks (`1 << card`), for searches that must be quick.

Each suit has a lane of 16 bits. The "outs" of some cards are those that would make a meld of them.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rummy_bot.engine.cards import ACE, BY_NUMBER, HIGH_ACE, JOKER, KING, Card
from rummy_bot.engine.melds import last_place
from rummy_bot.engine.rules import Aces

LANE = 0xFFFF
EVERY_SUIT = 1 | 1 << 16 | 1 << 32 | 1 << 48
NATURALS = 0x3FFE * EVERY_SUIT
ACES = EVERY_SUIT << ACE
_TWOS, _KINGS = ACES << 1, EVERY_SUIT << KING
_CORNER = Aces.CORNER  # Looking up an enum's member is slow.


class Held(NamedTuple):
    once: int  # These natural cards are held at least once.
    twice: int  # These are held twice.
    jokers: int

    @staticmethod
    def of(cards: Iterable[Card]) -> "Held":
        once = twice = jokers = 0
        for card in cards:
            if card == JOKER:
                jokers += 1
            else:
                twice |= once & 1 << card
                once |= 1 << card
        return Held(once, twice, jokers)

    @property
    def size(self) -> int:
        return self.once.bit_count() + self.twice.bit_count() + self.jokers

    @property
    def naturals(self) -> int:
        return self.once.bit_count() + self.twice.bit_count()

    def without(self, mask: int, jokers: int = 0) -> "Held":
        once, twice, wild = self
        return Held(once & ~mask | twice & mask, twice & ~mask, wild - jokers)

    def minus(self, card: Card) -> "Held":
        return self.without(0, 1) if card == JOKER else self.without(1 << card)


def each_card(mask: int) -> Iterator[Card]:
    while mask:
        bit = mask & -mask
        yield BY_NUMBER[bit.bit_length() - 1]
        mask ^= bit


def lifted(mask: int, ace_high: int) -> int:
    """The mask with each ace above its king as well, if the rules allow that."""
    return mask | (mask & ACES) << HIGH_ACE - ACE if ace_high else mask


def folded(mask: int, ace_high: int) -> int:
    """The opposite of `lifted`: an ace above its king goes back to the ace's own bit."""
    return (mask | mask >> HIGH_ACE - ACE & ACES if ace_high else mask) & NATURALS


def wrapped(places: int, aces: Aces) -> int:
    """Lifted places in runs. Round the corner, the one above a high ace becomes the 2, and the one
    below a low ace the king."""
    if aces is not _CORNER:
        return places
    return places & (NATURALS | _KINGS << 1) | places >> KING & _TWOS | places << KING & _KINGS


def suit_line(mask: int, suit: int, aces: Aces) -> int:
    """One suit's cards, with a bit for each place in a run. The ranks begin again after the king
    as far as a run may go."""
    lane = mask >> 16 * suit & LANE
    return (lane | lane << KING) & (2 << last_place(aces)) - 1


def ranks_held(mask: int) -> tuple[int, int, int]:
    """The ranks held in at least one, two and three suits, each as one lane."""
    a, b, c, d = mask & LANE, mask >> 16 & LANE, mask >> 32 & LANE, mask >> 48 & LANE
    return a | b | c | d, a & b | c & d | (a | b) & (c | d), a & b & (c | d) | c & d & (a | b)


def whole_ranks(mask: int) -> int:
    """Every card that has the rank of one of these."""
    return ranks_held(mask)[0] * EVERY_SUIT


def beside(mask: int, aces: Aces) -> int:
    """The cards that would stand next to one of these in a run."""
    line = lifted(mask, aces)
    return folded(line << 1 | line >> 1, aces)


def run_outs(mask: int, aces: Aces) -> int:
    """The cards that would make a run with two of these."""
    line = lifted(mask, aces)
    above, below = line << 1, line >> 1
    outs = folded(above & below | above & line << 2 | below & line >> 2, aces)
    if aces is _CORNER:
        king, ace, two = (mask >> rank & EVERY_SUIT for rank in (KING, ACE, 2))
        outs |= (ace & two) << KING | (king & two) << ACE | (king & ace) << 2
    return outs


def set_outs(mask: int) -> int:
    """The cards that would make a set with two of these."""
    return ranks_held(mask)[1] * EVERY_SUIT & ~mask


def meld_outs(mask: int, aces: Aces) -> int:
    """The cards that would make a run or a set with two of these."""
    return run_outs(mask, aces) | set_outs(mask)


def in_melds(mask: int, aces: Aces) -> int:
    """The cards that stand in some meld without a joker."""
    return mask & (run_outs(mask, aces) | ranks_held(mask)[2] * EVERY_SUIT)
