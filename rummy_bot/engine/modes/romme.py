"""A turn of Rommé or Basic Rummy, which differ only in their pack and house rules."""

from rummy_bot.engine import laying
from rummy_bot.engine.moves import Discard, Draw, Lay, LayOff, Move, Swap, Take
from rummy_bot.engine.refusal import Refusal, RuleCode
from rummy_bot.engine.turn import Turn, draw, require_no_card_yet, take, throw


def step(turn: Turn, move: Move) -> Turn:
    match move:
        case Draw():
            require_no_card_yet(turn)
            return draw(turn)
        case Take():
            return take(turn)
        case Lay():
            return laying.out_if_empty(laying.lay(turn, move))
        case LayOff():
            return laying.out_if_empty(laying.lay_off(turn, move))
        case Swap():
            return laying.swap(turn, move)
        case Discard(card):
            return laying.judged(throw(turn, card))
    raise Refusal(RuleCode.NOT_IN_THIS_GAME)
