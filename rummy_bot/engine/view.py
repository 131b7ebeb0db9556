"""What one seat, or a spectator, may know. Panels, pictures and computers get nothing else."""

from collections.abc import Iterator
from dataclasses import dataclass

from rummy_bot.engine.cards import Card, Cards
from rummy_bot.engine.events import Event
from rummy_bot.engine.match import Match
from rummy_bot.engine.melds import Melds, extensions, possible_melds
from rummy_bot.engine.modes import allows
from rummy_bot.engine.modes.gin import knock_limit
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
from rummy_bot.engine.scoring import Result, counts_double
from rummy_bot.engine.turn import Turn


@dataclass(frozen=True, slots=True)
class SeatView:
    match: Match  # as it stood before this deal
    seat: int | None  # None for a spectator
    hand: Cards  # the hand, table and pile include this seat's own draft, and no other's
    table: Melds
    pile: Cards  # top first
    stock: int
    counts: tuple[int, ...]
    opened: frozenset[int]
    seat_to_move: int | None  # None once the hand has ended
    turn_number: int
    history: tuple[Event, ...]  # without the draft, whose events it holds itself
    seen_table: Melds  # the table as this seat's last turn left it; a spectator's, a turn ago
    reshuffles_left: int
    idle_turns: int
    passes: int
    draft: Turn | None  # only on this seat's turn
    step_count: int  # moves made in that draft, undone ones included
    may_claim: bool
    claimed: bool
    result: Result | None
    upcard: Card | None = None  # the hand's first
    laid: tuple[int, ...] = ()  # each seat's points on the table, where those score; with the draft

    @property
    def rules(self) -> Rules:
        return self.match.rules

    @property
    def seats(self) -> int:
        return len(self.counts)

    @property
    def knock_limit(self) -> int:
        return knock_limit(self.rules, self.upcard)

    @property
    def counts_double(self) -> bool:
        return counts_double(self.rules, self.upcard)


def legal_moves(view: SeatView) -> Iterator[Move]:
    """The seat's next moves, but for regroupings and melds that waste a joker."""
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
            yield Swap(card, index)
    yield from map(Knock, cards)
    yield from map(Discard, cards)
    yield from (Done(), Undo())
