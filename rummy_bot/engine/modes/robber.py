"""The rules of Robber Rummy, which has no pile and lets a player regroup the table."""

from dataclasses import replace

from rummy_bot.engine import laying
from rummy_bot.engine.events import EventKind
from rummy_bot.engine.game import Game
from rummy_bot.engine.modes import romme
from rummy_bot.engine.moves import Done, Draw, Lay, LayOff, Move, Regroup
from rummy_bot.engine.refusal import Refusal, RuleCode
from rummy_bot.engine.rules import OFF
from rummy_bot.engine.scoring import Ending, Result, Score, TurnEnd, hand_values
from rummy_bot.engine.turn import Phase, Turn, draw, require_play

_AS_IN_ROMME = (
    "jokers opening target length most_hands joker_penalty one_joker_limit two_joker_limit"
)


class Robber(Game):
    title = "Robber Rummy"
    house_rules = {name: romme.HOUSE_RULES[name] for name in _AS_IN_ROMME.split()} | {
        "always_draw": OFF
    }
    fixed = {"ace_high": True}
    moves = (Draw, Lay, LayOff, Regroup, Done)
    pile_reach = 0

    def begin_turn(self, turn: Turn, *, first: bool, passes: int) -> Turn:
        return turn if turn.rules.always_draw and turn.stock else replace(turn, phase=Phase.PLAY)

    def step(self, turn: Turn, move: Move) -> Turn:
        match move:
            case Draw():
                if turn.drew or turn.events:
                    raise Refusal(RuleCode.ALREADY_DREW if turn.drew else RuleCode.NO_DRAW_NOW)
                return draw(turn)
            case Regroup():
                return laying.out_if_empty(laying.regroup(turn, move))
            case Done():
                require_play(turn)
                if turn.played or turn.drew:
                    return laying.judged(turn.then(EventKind.DONE, phase=Phase.OVER))
                if turn.stock:
                    raise Refusal(RuleCode.PLAY_OR_DRAW)
                return turn.then(EventKind.PASS, phase=Phase.OVER)
        return super().step(turn, move)

    def result(self, end: TurnEnd) -> Result | None:
        if not end.turn.hand and end.turn.events[-1].kind is not EventKind.PASS:
            return self.went_out(end)
        if end.passes != len(end.hands):
            return None
        values = hand_values(end.hands, end.turn.rules)
        winners = tuple(seat for seat, value in enumerate(values) if value == min(values))
        points = tuple(0 if seat in winners else value for seat, value in enumerate(values))
        return Result(Score(Ending.ALL_PASSED, winners, points), end.hands, values)


GAME = Robber()
