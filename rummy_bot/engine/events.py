"""The public history of a hand: what anyone at the table saw happen."""

from enum import StrEnum, auto
from typing import NamedTuple

from rummy_bot.engine.cards import JOKER, Cards, without


class EventKind(StrEnum):
    CUT_JOKER = auto()
    TURN_UP = auto()
    DRAW = auto()
    TAKE = auto()
    PASS = auto()
    CLAIM = auto()
    BUY = auto()  # This is a claim that also brought a hidden card, if the stock had one.
    MELD = auto()
    LAY_OFF = auto()
    SWAP = auto()
    REGROUP = auto()
    DISCARD = auto()
    KNOCK = auto()
    BIG_GIN = auto()
    DONE = auto()
    RESHUFFLE = auto()


class Event(NamedTuple):
    """`cards` went into or out of the seat's hand; for a reshuffle, they are the new stock,
    sorted; for a take, they are top first. A swap also puts a joker into the hand. Only a
    claim that got its card is an event."""

    seat: int
    kind: EventKind
    cards: Cards = ()
    meld: int | None = None


_PICKED_UP = (EventKind.TAKE, EventKind.CLAIM, EventKind.BUY, EventKind.CUT_JOKER)
_NOT_FROM_HAND = (EventKind.TURN_UP, EventKind.RESHUFFLE, EventKind.DRAW)


def known_cards(history: tuple[Event, ...], seat: int) -> Cards:
    """The cards that everyone saw the seat pick up, and that it still holds."""
    held: Cards = ()
    for by, kind, cards, _ in history:
        if by == seat and kind in _PICKED_UP:
            held += cards
        elif by == seat and kind not in _NOT_FROM_HAND:
            held = without(held, cards) + (JOKER,) * (kind is EventKind.SWAP)
    return held
