"""Everything random in a game, computed from a seed that anyone can check afterwards.

Stored games and exported records depend on these functions, so they never change.
"""

from hashlib import sha256
from itertools import count

from rummy_bot.engine.cards import ACE, HIGH_ACE, JOKER, Card, Cards

SEED_BYTES = 32


def seed_hash(seed: bytes) -> str:
    return sha256(seed).hexdigest()


def shuffled(cards: Cards, seed: bytes, purpose: str) -> Cards:
    """The card at place n is sorted by SHA-256 of the seed and the text `<purpose> <n>`."""
    places = sorted(
        range(len(cards)), key=lambda n: sha256(seed + f"{purpose} {n}".encode()).digest()
    )
    return tuple(cards[place] for place in places)


def cut(size: int, seed: bytes) -> int:
    """The place of the card that a cut shows."""
    return int.from_bytes(sha256(seed + b"cut").digest(), "big") % size


def draw_for_seats(pack: Cards, players: int, seed: bytes) -> Cards:
    """Each player's card, all of different ranks. Whoever draws a joker or ties draws again."""
    cards = (card for n in count() for card in shuffled(pack, seed, f"seats {n}") if card != JOKER)
    drawn = [next(cards) for _ in range(players)]
    while len(set(ranks := [card.rank for card in drawn])) < players:
        drawn = [next(cards) if ranks.count(card.rank) > 1 else card for card in drawn]
    return tuple(drawn)


def seat_order(drawn: Cards) -> list[int]:
    """The players from the first dealer on: by falling rank, aces high."""

    def height(card: Card) -> int:
        return HIGH_ACE if card.rank == ACE else card.rank

    return sorted(range(len(drawn)), key=lambda player: -height(drawn[player]))
