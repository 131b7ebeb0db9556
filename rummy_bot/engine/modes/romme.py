"""The rules of Rommé and Basic Rummy, which differ only in their pack and house rules."""

from dataclasses import replace

from rummy_bot.engine import laying, scoring
from rummy_bot.engine.moves import Discard, Draw, Lay, LayOff, Move, Swap, Take
from rummy_bot.engine.refusal import Refusal, RuleCode
from rummy_bot.engine.scoring import Result, TurnEnd
from rummy_bot.engine.turn import Phase, Turn, draw, require_no_card_yet, take, throw


def step(turn: Turn, move: Move) -> Turn:
    match move:
        case Draw():
            require_no_card_yet(turn)
            return draw(turn)
        case Take(count):
            return take(turn, count)
        case Lay():
            return laying.out_if_empty(laying.lay(turn, move))
        case LayOff():
            return laying.out_if_empty(laying.lay_off(turn, move))
        case Swap():
            return laying.swap(turn, move)
        case Discard(card):
            return laying.judged(throw(turn, card))
    raise Refusal(RuleCode.NOT_IN_THIS_GAME)


def begun(turn: Turn, *, first: bool, passes: int) -> Turn:
    if first and turn.rules.dealer_starts:
        return replace(turn, phase=Phase.PLAY, top=None)
    return turn


def result(end: TurnEnd) -> Result | None:
    if not end.turn.hand:
        return scoring.went_out(end.hands, end.turn)
    if end.stalled or not (end.stock or end.can_reshuffle):
        return scoring.void(end.hands, end.turn.rules)
    return None
