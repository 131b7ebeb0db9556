"""Easy lays its melds and lays off, jokers too, now and then a turn late. It never robs."""

from random import Random

from rummy_bot.computer.planner import melds_in_hand
from rummy_bot.computer.robber.opening import opening
from rummy_bot.computer.robber.plays import after
from rummy_bot.engine.cards import Card
from rummy_bot.engine.laying import places_for
from rummy_bot.engine.modes import step
from rummy_bot.engine.moves import Lay, LayOff, Moves
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView

_OVERSIGHT = 0.25
_FEW_CARDS = 3


def play(view: SeatView, turn: Turn) -> Moves:
    # Missing a layoff with the end in sight would look broken.
    if len(turn.hand) <= _FEW_CARDS or not turn.stock:
        return melds_and_layoffs(turn, set())
    chance = Random(f"{view.turn_number} {view.match.totals} {turn.hand}")
    return melds_and_layoffs(turn, {card for card in turn.hand if chance.random() < _OVERSIGHT})


def melds_and_layoffs(turn: Turn, overlooked: set[Card]) -> Moves:
    moves = opening(turn)
    if moves is None:
        return ()
    turn = after(turn, moves)
    lays = tuple(Lay(meld.cards) for meld in melds_in_hand(turn.hand, turn.rules))
    turn, moves = after(turn, lays), moves + lays
    while layoff := _layoff(turn, overlooked):
        turn, moves = step(turn, layoff), (*moves, layoff)
    return moves


def _layoff(turn: Turn, overlooked: set[Card]) -> LayOff | None:
    seen = (card for card in turn.hand if card not in overlooked)
    return next((move for card in seen for move in places_for(card, turn.table, turn.rules)), None)
