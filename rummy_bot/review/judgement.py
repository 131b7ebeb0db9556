"""What a review finds, and its form in storage."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from rummy_bot.engine.moves import Moves
from rummy_bot.engine.notation import read_cards, read_move, write_cards, write_move
from rummy_bot.review.coaching.reasons import Reason, ReasonKind


class Grade(StrEnum):
    BEST = auto()
    GOOD = auto()
    SLIP = auto()
    MISTAKE = auto()


@dataclass(frozen=True, slots=True)
class Mistake:
    """A turn that the review names, as a slip or as a mistake."""

    at: int  # This counts the deal's moves before the choice.
    turn: int  # The seat's turns are counted from 1.
    played: Moves  # This is the whole turn, without the steps that were undone.
    better: Moves  # These go from the turn's start to its end or to a draw from the stock.
    loss: int  # The seat's lead over the mean of the others fell by this many points.
    certain: bool
    reason: Reason


@dataclass(frozen=True, slots=True)
class Judgement:
    grades: tuple[Grade | None, ...]  # Each of the seat's turns has one, or None if it is unjudged.
    mistakes: tuple[Mistake, ...]  # They are in the order of their turns.
    accuracy: int | None  # This is from 0 to 100, or None if no turn was judged.

    def mistake_in(self, turn: int) -> Mistake | None:
        return next((mistake for mistake in self.mistakes if mistake.turn == turn), None)


def as_json(mistake: Mistake) -> dict[str, Any]:
    reason = mistake.reason
    return {
        "at": mistake.at,
        "turn": mistake.turn,
        "played": [write_move(move) for move in mistake.played],
        "better": [write_move(move) for move in mistake.better],
        "loss": mistake.loss,
        "certain": mistake.certain,
        "why": reason.why.value,
        "facts": {k: x if isinstance(x, int) else write_cards(x) for k, x in reason.facts.items()},
    }


def from_json(stored: dict[str, Any]) -> Mistake:
    facts = {k: x if isinstance(x, int) else read_cards(x) for k, x in stored["facts"].items()}
    return Mistake(
        at=stored["at"],
        turn=stored["turn"],
        played=tuple(map(read_move, stored["played"])),
        better=tuple(map(read_move, stored["better"])),
        loss=stored["loss"],
        certain=stored["certain"],
        reason=Reason(ReasonKind(stored["why"]), facts),
    )
