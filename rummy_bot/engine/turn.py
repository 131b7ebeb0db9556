"""One player's turn as a private draft.

A turn holds nothing that its player may not see, so panels and computers can try moves on it.
"""

from dataclasses import dataclass, field, fields, replace
from enum import Enum, auto
from operator import attrgetter
from typing import Any

from rummy_bot.engine.cards import Card, Cards, minus, plus
from rummy_bot.engine.events import Event, EventKind
from rummy_bot.engine.melds import Contract, Melds
from rummy_bot.engine.moves import Move
from rummy_bot.engine.refusal import Refusal, RuleCode
from rummy_bot.engine.rules import Rules


class Phase(Enum):
    OFFER = auto()  # The player may take Gin's first upcard, or pass.
    DRAW = auto()
    PLAY = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class Turn:
    rules: Rules
    seat: int
    phase: Phase
    hand: Cards
    table: Melds
    top: Card | None  # This card may be taken from the pile.
    stock: int
    was_opened: bool
    others_opened: bool
    old_melds: int  # The melds from this index on were laid in this turn.
    buried: Cards = ()  # In a spread pile, these cards below `top` may be taken too.
    upcard: Card | None = None  # This card began the pile.
    hands_scored: int = 0  # This counts the match's scored hands before this one.

    drew: bool = False
    drawn: Card | None = None
    taken: Card | None = None  # If several cards were taken, this is the deepest.
    took: int = 0  # This counts the cards that were taken from the pile.
    played: Cards = ()
    laid: int = 0  # These are the points that this turn's melds count towards the opening.
    jokers_owed: int = 0
    events: tuple[Event, ...] = ()

    move: Move | None = None  # This move led to this draft.
    # This is where Undo leads. The chain has no limit, so nothing may follow it by recursion.
    before: "Turn | None" = field(default=None, compare=False, repr=False)

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle the chain of earlier drafts as a list."""
        links: list[tuple[Any, ...]] = []
        turn: Turn | None = self
        while turn:
            links.append(_all_but_before(turn))
            turn = turn.before
        return _chained, (links,)

    @property
    def within_reach(self) -> Cards:
        """The cards of the pile that may be taken now, top first."""
        return () if self.top is None else (self.top, *self.buried)

    @property
    def new_melds(self) -> Melds:
        return self.table[self.old_melds :]

    @property
    def melds_due(self) -> Contract | None:
        """The part of the hand's contract that is still to be laid, if the hand has one."""
        if (contract := self.rules.game.contract(self.hands_scored)) is None:
            return None
        return Contract(0, 0) if self.was_opened else contract.without(self.new_melds)

    @property
    def opened(self) -> bool:
        """Whether the player may lay off by now."""
        return self.was_opened or self.rules.game.opens(self)

    @property
    def lacks_clean_run(self) -> bool:
        """Whether the opening needs a clean run that hasn't been laid yet."""
        if self.was_opened or not self.rules.clean_run:
            return False
        return not any(meld.is_clean_run for meld in self.new_melds)

    @property
    def kept_card(self) -> Card | None:
        """The card taken from the pile, until it or its twin has been played."""
        return None if self.taken in self.played else self.taken

    @property
    def owed_card(self) -> Card | None:
        """The card from the pile that must still be played before the turn can end."""
        return self.kept_card if self.rules.must_use_pile or self.took > 1 else None

    @property
    def steps(self) -> tuple["Turn", ...]:
        """The draft after each step that Undo can take back, oldest first."""
        steps, turn = [], self
        while turn.before:
            steps.append(turn)
            turn = turn.before
        return tuple(reversed(steps))

    def then(
        self, kind: EventKind, cards: Cards = (), meld: int | None = None, **changes: Any
    ) -> "Turn":
        events = (*self.events, Event(self.seat, kind, cards, meld))
        return replace(self, events=events, **changes)


_all_but_before = attrgetter(*(each.name for each in fields(Turn)[:-1]))


def _chained(links: list[tuple[Any, ...]]) -> Turn | None:
    turn = None
    for values in reversed(links):
        arguments: tuple[Any, ...] = (*values, turn)
        turn = Turn(*arguments)
    return turn


def require_play(turn: Turn) -> None:
    if turn.phase is not Phase.PLAY:
        raise Refusal(RuleCode.TAKE_OR_PASS if turn.phase is Phase.OFFER else RuleCode.DRAW_FIRST)


def require_no_card_yet(turn: Turn) -> None:
    if turn.phase is Phase.PLAY:
        raise Refusal(RuleCode.ALREADY_DREW if turn.drew or turn.taken else RuleCode.NO_DRAW_NOW)


def draw(turn: Turn) -> Turn:
    """The turn after a draw. The card is not in the hand yet, because only the deal knows it."""
    if not turn.stock:
        raise Refusal(RuleCode.STOCK_EMPTY)
    return replace(turn, phase=Phase.PLAY, drew=True, stock=turn.stock - 1, top=None)


def take(turn: Turn, count: int = 1) -> Turn:
    if count != 1 and turn.rules.game.pile_reach == 1:
        raise Refusal(RuleCode.NOT_IN_THIS_GAME)
    require_no_card_yet(turn)
    pile = turn.within_reach
    if not pile:
        raise Refusal(RuleCode.PILE_EMPTY)
    if not 1 <= count <= len(pile):
        raise Refusal(RuleCode.PILE_TOO_SHORT, count=len(pile))
    cards = pile[:count]
    hand = plus(turn.hand, *cards)
    return turn.then(
        EventKind.TAKE, cards, phase=Phase.PLAY, hand=hand, taken=cards[-1], took=count, top=None
    )


def throw(turn: Turn, card: Card, kind: EventKind = EventKind.DISCARD) -> Turn:
    """End the turn with this card on the pile."""
    require_play(turn)
    hand = minus(turn.hand, (card,))
    if card == turn.kept_card:
        raise Refusal(RuleCode.TAKEN_CARD_DISCARDED, card=card)
    return turn.then(kind, (card,), phase=Phase.OVER, hand=hand)
