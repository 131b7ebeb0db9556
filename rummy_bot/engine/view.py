"""What one seat, or a spectator, may know. Panels, pictures and computers get nothing else."""

from collections.abc import Iterator
from dataclasses import dataclass

from rummy_bot.engine.cards import JOKER, Card, Cards
from rummy_bot.engine.events import Event
from rummy_bot.engine.match import Match
from rummy_bot.engine.melds import Contract, Melds, extensions, possible_melds
from rummy_bot.engine.modes import allows
from rummy_bot.engine.moves import (
    BigGin,
    Claim,
    Discard,
    Done,
    Draw,
    Knock,
    Lay,
    LayOff,
    Move,
    Pass,
    Swap,
    Take,
    Undo,
)
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.scoring import Result
from rummy_bot.engine.showdown import counts_double, knock_limit
from rummy_bot.engine.turn import Turn


@dataclass(frozen=True, slots=True)
class SeatView:
    """What one seat may know of a deal.

    The hand, table, pile and points include its own draft, and nobody else's.
    """

    match: Match  # This deal is not scored in it yet.
    seat: int | None  # A spectator has none.
    hand: Cards
    table: Melds
    pile: Cards  # The top card comes first.
    stock: int
    counts: tuple[int, ...]
    opened: frozenset[int]
    seat_to_move: int | None  # It is None once the hand has ended.
    turn_number: int
    history: tuple[Event, ...]  # The draft's events are not here but in `draft`.
    seen_table: Melds  # This seat's last turn left the table so. A spectator gets the mover's.
    reshuffles_left: int
    idle_turns: int
    passes: int
    draft: Turn | None  # There is one only on this seat's turn.
    step_count: int  # This counts the draft's moves, including those that were undone.
    may_claim: bool
    claimed: bool
    result: Result | None
    upcard: Card | None = None  # This card began the pile.
    laid: tuple[int, ...] = ()  # Where melds score, these are each seat's points on the table.
    # Where claims are buys, this counts each seat's buys in this hand.
    bought: tuple[int, ...] = ()

    @property
    def rules(self) -> Rules:
        return self.match.rules

    @property
    def seats(self) -> int:
        return len(self.counts)

    @property
    def contract(self) -> Contract | None:
        return self.rules.game.contract(self.match.hands_scored)

    @property
    def melds_due(self) -> Contract | None:
        """The part of the hand's contract that this seat has still to lay, if the hand has one."""
        if self.draft:
            return self.draft.melds_due
        return Contract(0, 0) if self.contract and self.seat in self.opened else self.contract

    @property
    def knock_limit(self) -> int:
        return knock_limit(self.rules, self.upcard)

    @property
    def counts_double(self) -> bool:
        return counts_double(self.rules, self.upcard)


def legal_moves(view: SeatView) -> Iterator[Move]:
    """The seat's next moves. Regroupings, and melds that waste a joker, are left out."""
    if view.may_claim and view.seat is not None:
        yield Claim(view.seat)
    if (turn := view.draft) is not None:
        yield from (move for move in _candidates(turn) if allows(turn, move))


def _candidates(turn: Turn) -> Iterator[Move]:
    cards = list(dict.fromkeys(turn.hand))
    yield from (Draw(), Take(), Pass(), BigGin())
    yield from map(Take, range(2, len(turn.within_reach) + 1))
    yield from (Lay(meld.cards) for meld in possible_melds(turn.hand, turn.rules))
    for index, meld in enumerate(turn.table):
        for card in cards:
            ends = len(extensions(meld, card, turn.rules))
            yield from (LayOff(card, index, low) for low in (False, True)[:ends])
            if JOKER in meld.cards:
                yield Swap(card, index)
    yield from map(Knock, cards)
    yield from map(Discard, cards)
    yield from (Done(), Undo())
