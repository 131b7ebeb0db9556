"""The choices that every level has in a turn: how deep to take, and how to finish."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from rummy_bot.computer.masks import Held, each_card
from rummy_bot.computer.rum500.plays import ScoredPlay, beginning_with, cards_of, fits_of, plays
from rummy_bot.engine.cards import JOKER, Card
from rummy_bot.engine.modes import step
from rummy_bot.engine.modes.rum500 import way_to_play
from rummy_bot.engine.moves import Discard, Moves, Take
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView


class Finish(NamedTuple):
    play: ScoredPlay
    discard: Card | None  # It is None if the play goes out.

    @property
    def moves(self) -> Moves:
        return (*self.play.moves, *([Discard(self.discard)] if self.discard else []))


class Rum500Style(Protocol):
    """One level's choices."""

    def depth(self, view: SeatView, turn: Turn) -> int:
        """How many cards to take from the pile, or 0 to draw."""

    def finish(self, view: SeatView, turn: Turn) -> Finish:
        """The rest of a turn after its draw or take. `finishable` must find a play for it."""


def takes(turn: Turn) -> Iterator[tuple[int, Turn]]:
    """Each number of cards whose deepest can be played, and the draft after taking them."""
    fits, cards = fits_of(turn.table), Held.of(turn.hand).once
    has_joker = JOKER in turn.hand
    for count, card in enumerate(turn.within_reach, 1):
        cards |= 1 << card
        has_joker |= card == JOKER
        # The masks are quick, but ignore jokers, final discards and a run's greatest length.
        if has_joker or fits.playable(cards) >> card & 1:
            taken = step(turn, Take(count))
            if way_to_play(taken, card):
                yield count, taken


def finishable(turn: Turn) -> list[ScoredPlay]:
    """The plays that go out or leave a card that may be discarded."""
    found = [play for play in plays(turn) if not play.left.size or discards(turn, play)]
    return found or (beginning_with(turn, turn.kept_card) if turn.kept_card else [])


def discards(turn: Turn, play: ScoredPlay) -> list[Card]:
    """The cards that may end the turn after this play, with a joker only if no other may."""
    kept, cards = turn.kept_card, [*each_card(play.left.once), *[JOKER][: play.left.jokers]]
    if kept and cards_of(play.left).count(kept) == turn.hand.count(kept):
        cards.remove(kept)
    return [card for card in cards if card != JOKER] or cards
