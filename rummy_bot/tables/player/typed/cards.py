"""The lists of cards that some typed words can mean."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice, takewhile

from rummy_bot.engine.cards import ACE, HIGH_ACE, JOKER, KING, SUITS, Card, Cards, card_of
from rummy_bot.tables.player.typed.vocabulary import Link, Word

# Enough for any real move, and bounds on the work that nonsense can cause.
MOST_READINGS = 12
_MOST_WORDS = 60


@dataclass(frozen=True, slots=True)
class Named:
    cards: Cards = ()
    jokers_as: Cards = ()
    ranks: tuple[int, ...] = ()  # named with no suit, which the hand must then supply

    def __add__(self, other: "Named") -> "Named":
        return Named(
            self.cards + other.cards, self.jokers_as + other.jokers_as, self.ranks + other.ranks
        )


Group = tuple[Named, int]  # and where the words after it begin


def card_lists(words: Sequence[Word]) -> list[Named]:
    """Each way to read all these words as cards. Fillers may stand anywhere."""
    words = [word for word in words if not word.is_filler]

    @cache
    def from_(start: int) -> list[Named]:
        if start == len(words):
            return [Named()]
        found = (named + rest for named, end in _groups(words, start) for rest in from_(end))
        # Ranks alone are understood only where no card has a suit.
        whole = (n for n in found if not n.ranks or all(card == JOKER for card in n.cards))
        return list(islice(dict.fromkeys(whole), MOST_READINGS))

    return from_(0) if len(words) <= _MOST_WORDS else []


def _groups(words: Sequence[Word], start: int) -> Iterator[Group]:
    word = words[start]
    if Link.FILLER in word.meanings:
        yield Named(), start + 1
    if Link.JOKER in word.meanings:
        yield Named((JOKER,)), start + 1
        if _has(words, start + 1, Link.AS):
            for card, end in _single(words, start + 2):
                yield Named((JOKER,), (card,)), end
    if Link.ACE_OF_SPADES in word.meanings:
        yield Named((card_of(ACE, 0),)), start + 1
    for ranks, end in _ranks(words, start):
        yield Named(ranks=ranks), end
        # Several ranks share one suit, or several suits one rank.
        suits = _suits(words, end)[: len(SUITS) if len(ranks) == 1 else 1]
        for count in range(1, len(suits) + 1):
            yield Named(tuple(card_of(r, s) for r in ranks for s in suits[:count])), end + count
    if word.suit is not None:
        for ranks, end in _ranks(words, _after_dash(words, start + 1)):
            yield Named(tuple(card_of(rank, word.suit) for rank in ranks)), end
    for first, end in _single(words, start):
        if _has(words, end, Link.TO):
            for last, after in _single(words, end + 1):
                if last.suit == first.suit and (ranks := _between(first.rank, last.rank)):
                    yield Named(tuple(card_of(rank, first.suit) for rank in ranks)), after


def _single(words: Sequence[Word], start: int) -> Iterator[tuple[Card, int]]:
    end = _after_dash(words, start + 1) + 1
    if end <= len(words):
        for rank, suit in ((words[start], words[end - 1]), (words[end - 1], words[start])):
            if rank.rank is not None and suit.suit is not None:
                yield card_of(rank.rank, suit.suit), end


def _ranks(words: Sequence[Word], start: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Ever more ranks from here on: `5`, `5 6`, `5 6 7`, where `5-7` and `5-6-7` are ranges."""
    ranks: tuple[int, ...] = ()
    while len(ranks) < KING and start < len(words) and (rank := words[start].rank):
        ranks, start = (*ranks, rank), start + 1
        while _is_range_sign(words, start):
            if not (between := _between(ranks[-1], words[start + 1].rank or 0)):
                return
            ranks, start = ranks + between[1:], start + 2
        yield ranks, start


def _suits(words: Sequence[Word], start: int) -> list[int]:
    return [word.suit or 0 for word in takewhile(lambda w: w.suit is not None, words[start:])]


def _between(first: int, last: int) -> tuple[int, ...]:
    """A range rises, so an ace at its end is high."""
    return tuple(range(first, (HIGH_ACE if last == ACE else last) + 1)) if first != last else ()


def _is_range_sign(words: Sequence[Word], place: int) -> bool:
    if not 0 < place < len(words) - 1 or not _has(words, place, Link.TO):
        return False
    return words[place - 1].rank is not None and words[place + 1].rank is not None


def _after_dash(words: Sequence[Word], place: int) -> int:
    return place + (_has(words, place, Link.TO) and _has(words, place, Link.FILLER))


def _has(words: Sequence[Word], place: int, link: Link) -> bool:
    return place < len(words) and link in words[place].meanings
