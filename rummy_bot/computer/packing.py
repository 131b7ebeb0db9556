"""The melds in a hand as pieces, and the ways to play several pieces at once."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from rummy_bot.computer.masks import EVERY_SUIT, Held, each_card, ranks_held, suit_line
from rummy_bot.engine.cards import ACE, HIGH_ACE, JOKER, KING, card_of
from rummy_bot.engine.melds import LONGEST_RUN, SHORTEST, Meld, last_place, most_jokers
from rummy_bot.engine.moves import Lay, Moves
from rummy_bot.engine.rules import Aces, Rules


class Piece(NamedTuple):
    """A new meld, or some cards played onto one on the table."""

    needs: int  # The low bits are its natural cards; higher bits are places on the table.
    jokers: int  # A swap gains a joker, so it has -1.
    value: int  # The piece counts this many points towards an opening.
    moves: Moves
    meld: Meld  # This is the meld once the piece has been played.
    onto: int | None = None  # If that meld is already on the table, this is its index.


class Packing(NamedTuple):
    """Pieces that can all be played from one hand, and the cards that are then left."""

    left: Held
    value: int
    pieces: tuple[Piece, ...]


def new_meld(meld: Meld) -> Piece:
    needs, _, jokers = Held.of(meld.cards)
    return Piece(needs, jokers, meld.value, (Lay(meld.cards),), meld)


def meld_pieces(held: Held, rules: Rules) -> list[Piece]:
    """The melds in a hand, without spare jokers. One that is held twice is listed twice."""
    jokers = min(held.jokers, most_jokers(rules))
    pieces: list[Piece] = []
    for suit in range(4):
        pieces += _runs(suit_line(held.once, suit, rules.aces), suit, jokers, rules.aces)
    for spade in each_card(ranks_held(held.once)[1 if jokers else 2]):
        pieces += _sets(held.once & EVERY_SUIT << spade.rank, jokers > 0)
    return pieces + [piece for piece in pieces if piece.needs & held.twice == piece.needs]


@cache
def _sets(same_rank: int, with_joker: bool) -> tuple[Piece, ...]:
    cards = tuple(each_card(same_rank))
    sets = [*combinations(cards, 4), *combinations(cards, 3)]
    if with_joker:
        sets += [(*pair, JOKER) for pair in combinations(cards, 2)]
    return tuple(new_meld(Meld(each, cards[0].rank)) for each in sets)


@lru_cache(maxsize=1 << 12)
def _runs(lane: int, suit: int, jokers: int, aces: Aces) -> tuple[Piece, ...]:
    top = last_place(aces)
    ranks = [rank for rank in range(ACE, top + 1) if lane >> rank & 1]
    runs = []
    for low, high in combinations(ranks, 2):
        length = high - low + 1
        places = (2 << high) - (1 << low)
        if length < SHORTEST:
            starts = _starts_with_joker(low, aces) if jokers else []
            runs += [_run(lane & places, suit, start, SHORTEST) for start in starts]
        elif low <= KING and length <= LONGEST_RUN and (places & ~lane).bit_count() <= jokers:
            runs.append(_run(lane & places, suit, low, length))
            if jokers and length == SHORTEST and lane & 2 << low:
                # The middle card may be needed in another meld.
                runs.append(_run(1 << low | 1 << high, suit, low, length))
    return tuple(runs)


def _starts_with_joker(low: int, aces: Aces) -> list[int]:
    """Where a run of two neighbours and a joker may begin. The joker is worth most above them,
    except next to an ace in the corner."""
    if aces is not Aces.CORNER:
        return [min(low, last_place(aces) - 2)]
    return [] if low > HIGH_ACE else [low - 1 if low >= KING else low]


@lru_cache(maxsize=1 << 13)
def _run(lane: int, suit: int, low: int, length: int) -> Piece:
    ranks = range(low, low + length)
    cards = tuple(card_of(rank, suit) if lane >> rank & 1 else JOKER for rank in ranks)
    return new_meld(Meld(cards, low, suit))


def packings(held: Held, pieces: Sequence[Piece], work: int) -> Iterator[Packing]:
    """For each hand that playing some of the pieces can leave, the packing that is worth most.

    The search makes about `work` tries in all, and stays within that by dropping the packings
    that play the fewest cards. The empty packing always comes first.
    """
    # Swaps go first, since other pieces may need their jokers.
    pieces = sorted(pieces, key=lambda piece: (piece.jokers, -piece.needs.bit_count()))
    width = max(4, work // max(1, len(pieces)))
    free = held.once
    for piece in pieces:
        free |= piece.needs
    places = free ^ held.once
    start = (free, held.twice, held.jokers)
    found: dict[tuple[int, int, int], tuple[int, tuple[Piece, ...]]] = {start: (0, ())}
    for piece in pieces:
        needs, wild, worth = piece[:3]
        for (once, twice, jokers), (value, chosen) in list(found.items()):
            if once & needs == needs and jokers >= wild:
                left = (once ^ needs | twice & needs, twice & ~needs, jokers - wild)
                if left not in found or found[left][0] < value + worth:
                    found[left] = (value + worth, (*chosen, piece))
        if len(found) > width:
            best = sorted(
                found, key=lambda s: (s[0] & ~places).bit_count() + s[1].bit_count() - s[2]
            )
            found = {left: found[left] for left in (start, *best[: width * 2 // 3])}
    for (once, twice, jokers), (value, chosen) in found.items():
        yield Packing(Held(once & ~places, twice, jokers), value, chosen)
