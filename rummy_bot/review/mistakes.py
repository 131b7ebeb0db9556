"""What a review finds, and its form in storage."""

from dataclasses import dataclass
from functools import reduce
from typing import Any

from rummy_bot.engine.deal import Deal
from rummy_bot.engine.moves import Moves
from rummy_bot.engine.notation import read_cards, read_move, write_cards, write_move
from rummy_bot.engine.view import SeatView
from rummy_bot.review.coaching.reasons import Reason, ReasonKind


@dataclass(frozen=True, slots=True)
class Mistake:
    at: int  # So many moves of the deal came before the choice.
    turn: int  # The seat's turns are counted from 1.
    played: Moves  # This is the whole turn, without the steps that were undone.
    better: Moves  # These go from the turn's start to its end or to a draw from the stock.
    loss: int  # The seat's lead over the mean of the others fell by so many points.
    certain: bool
    reason: Reason


def view_at(deal: Deal, moves: Moves, mistake: Mistake) -> SeatView:
    """What the player saw when they chose. `deal` is as it was before its first move."""
    then = reduce(Deal.play, moves[: mistake.at], deal)
    return then.view(then.seat_to_move)


def as_json(mistake: Mistake) -> dict[str, Any]:
    reason = mistake.reason
    return {
        "at": mistake.at,
        "turn": mistake.turn,
        "played": [write_move(move) for move in mistake.played],
        "better": [write_move(move) for move in mistake.better],
        "loss": mistake.loss,
        "certain": mistake.certain,
        "reason": [reason.why.value, write_cards(reason.cards), reason.more, reason.less],
    }


def from_json(stored: dict[str, Any]) -> Mistake:
    why, cards, more, less = stored["reason"]
    return Mistake(
        at=stored["at"],
        turn=stored["turn"],
        played=tuple(map(read_move, stored["played"])),
        better=tuple(map(read_move, stored["better"])),
        loss=stored["loss"],
        certain=stored["certain"],
        reason=Reason(ReasonKind(why), read_cards(cards), more, less),
    )
