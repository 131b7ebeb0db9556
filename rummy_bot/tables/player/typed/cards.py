"""The lists of cards that some typed words can mean."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice, pairwise, takewhile

from rummy_bot.engine.cards import ACE, JOKER, KING, SUITS, Card, Cards, card_of, without
from rummy_bot.engine.melds import SHORTEST
from rummy_bot.tables.player.typed.budget import Budget
from rummy_bot.tables.player.typed.vocabulary import Link, Word

# A range that falls by no more than this, such as `9-7`, is unlikely to mean the long way round.
_MOST_BACKWARDS = 4


@dataclass(frozen=True, slots=True)
class OfRank:
    """Cards that were named without a suit, as in "two kings". Just "kings" has no count."""

    rank: int
    count: int | None = 1


@dataclass(frozen=True, slots=True)
class Named:
    """A list of cards as it was typed."""

    parts: tuple[Card | OfRank, ...] = ()
    jokers_as: Cards = ()

    def __add__(self, other: "Named") -> "Named":
        return Named(self.parts + other.parts, self.jokers_as + other.jokers_as)

    @property
    def cards(self) -> Cards:
        return tuple(part for part in self.parts if isinstance(part, Card))

    @property
    def ranks(self) -> tuple[OfRank, ...]:
        return tuple(part for part in self.parts if isinstance(part, OfRank))


Group = tuple[Named, int]
"""Some cards, and the place of the first word after them."""


def card_lists(words: Sequence[Word], budget: Budget) -> list[Named]:
    """Each way to read all these words as cards."""
    words = [word for word in words if not word.is_small]
    readings_from = {len(words): [Named()]}
    for start in reversed(range(len(words))):
        found: dict[Named, None] = {}
        for first, end in _groups(words, start):
            budget.spend(1 + len(first.parts) // 4)
            for rest in readings_from[end]:
                budget.spend(1 + len(rest.parts) // 4)
                if not _mixes_suited_and_bare(whole := first + rest):
                    found[whole] = None
        readings_from[start] = list(found)
    return [named for named in readings_from[0] if named.parts]


def held_lists(
    words: Sequence[Word], held: Cards, budget: Budget, *, as_melds: bool = False
) -> Iterator[Named]:
    """The readings of these words, where a rank with no suit is any such card that is held.

    A reading that names ranks which aren't held comes as a list with no cards.
    """
    for named in card_lists(words, budget):
        if not named.ranks:
            yield named
            continue
        parts = _counted(named.parts)
        if as_melds and len(named.parts) == 1 and named.ranks[0].count == 1:
            parts = [OfRank(named.ranks[0].rank, None)]
        left = without(held, named.cards)
        found = list(_choices(parts, (), left, budget, _may_be_melds)) if as_melds else []
        if not found:
            # Of cards that make no meld one choice is enough, for the engine to say why not.
            every = _choices(parts, (), left, budget, lambda _: True)
            found = list(islice(every, 1 if as_melds else None))
        yield from (Named(cards, named.jokers_as) for cards in found or [()])


def _mixes_suited_and_bare(named: Named) -> bool:
    """Whether only some cards name a suit.

    In "5 6 7h" the five and the six are hearts too, and not cards of any suit.
    """
    has_bare_rank = any(part.count == 1 for part in named.ranks)
    return has_bare_rank and any(card != JOKER for card in named.cards)


def _counted(parts: Sequence[Card | OfRank]) -> list[Card | OfRank]:
    """Turn "k k k" into three kings, so that their order makes no further choices."""
    counted: list[Card | OfRank] = []
    for part in parts:
        last = counted[-1] if counted else None
        if isinstance(last, OfRank) and last.count and part == OfRank(last.rank):
            counted[-1] = OfRank(last.rank, last.count + 1)
        else:
            counted.append(part)
    return counted


def _choices(
    parts: Sequence[Card | OfRank],
    chosen: Cards,
    left: Cards,
    budget: Budget,
    is_promising: Callable[[Cards], bool],
) -> Iterator[Cards]:
    while parts and isinstance(parts[0], Card):
        chosen, parts = (*chosen, parts[0]), parts[1:]
    budget.spend(1 + len(left) // 16)
    if not is_promising(chosen):
        return
    if not parts or not isinstance(wanted := parts[0], OfRank):
        yield chosen
        return
    same = [card for card in left if card.rank == wanted.rank]
    suits = list(dict.fromkeys(same))
    count = wanted.count or max(1, len(suits))
    # Twins are used only where the different suits aren't enough.
    for cards in dict.fromkeys(combinations(suits if count <= len(suits) else same, count)):
        yield from _choices(parts[1:], chosen + cards, without(left, cards), budget, is_promising)


def _may_be_melds(cards: Cards) -> bool:
    """Whether each card shares a rank or suit with the one before, unless a new meld can begin."""
    length = 1
    for before, card in pairwise(cards):
        belongs = JOKER in (before, card) or before.rank == card.rank or before.suit == card.suit
        if not belongs and length < SHORTEST:
            return False
        length = length + 1 if belongs else 1
    return True


def _groups(words: Sequence[Word], start: int) -> Iterator[Group]:
    """Each way to read the next few words as cards."""
    word = words[start]
    if word.may_be_small:
        yield Named(), start + 1
    if Link.JOKER in word.links:
        yield Named((JOKER,)), start + 1
        if _has(words, start + 1, Link.AS):
            for card, end in _single(words, start + 2):
                yield Named((JOKER,), (card,)), end
    if Link.ACE_OF_SPADES in word.links:
        yield Named((card_of(ACE, 0),)), start + 1
    if word.rank and Link.PLURAL in word.links:
        yield Named((OfRank(word.rank, None),)), start + 1
    elif word.rank and _has(words, start + 1, Link.PLURAL):
        if word.rank != ACE and (rank := words[start + 1].rank):
            yield Named((OfRank(rank, word.rank),)), start + 2
        return
    yield from _ranks_and_suits(words, start)


def _ranks_and_suits(words: Sequence[Word], start: int) -> Iterator[Group]:
    word = words[start]
    for number, (ranks, end) in enumerate(_ranks(words, start)):
        if not number and Link.PLURAL not in word.links:
            yield Named(tuple(OfRank(card_of(rank, 0).rank) for rank in ranks)), end
        # Several ranks share one suit, or several suits one rank.
        suits = _suits(words[end : end + (len(SUITS) if len(ranks) == 1 else 1)])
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
    """Yield ever more ranks from here on: `5`, `5 6`, `5 6 7`. `5-7` and `5-6-7` are ranges."""
    ranks: tuple[int, ...] = ()
    while len(ranks) < KING and start < len(words) and (rank := words[start].rank):
        if ranks and (_has(words, start, Link.PLURAL) or _has(words, start - 1, Link.PLURAL)):
            return
        ranks, start = (*ranks, rank), start + 1
        while _is_range_sign(words, start):
            between = _between(ranks[-1], words[start + 1].rank or 0)
            if not between or len(ranks) > KING:
                return
            ranks, start = ranks + between[1:], start + 2
        yield ranks, start


def _suits(words: Sequence[Word]) -> list[int]:
    return [word.suit or 0 for word in takewhile(lambda word: word.suit is not None, words)]


def _between(first: int, last: int) -> tuple[int, ...]:
    """A range rises, so an ace at its end is high, and `Q-2` goes round the corner. The engine
    says whether it may."""
    first = card_of(first, 0).rank
    goes_round = (last == ACE and first != ACE) or first - last > _MOST_BACKWARDS
    return tuple(range(first, last + KING * goes_round + 1)) if first != last else ()


def _is_range_sign(words: Sequence[Word], place: int) -> bool:
    if not 0 < place < len(words) - 1 or not _has(words, place, Link.TO):
        return False
    return words[place - 1].rank is not None and words[place + 1].rank is not None


def _after_dash(words: Sequence[Word], place: int) -> int:
    return place + (_has(words, place, Link.TO) and _has(words, place, Link.FILLER))


def _has(words: Sequence[Word], place: int, link: Link) -> bool:
    return place < len(words) and link in words[place].links
