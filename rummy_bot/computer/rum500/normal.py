"""Normal lays all that it can, digs when that pays at once, and keeps cards that may make melds.

It gives no thought to the other hands, or to what its discard offers them.
"""

from rummy_bot.computer.masks import meld_outs
from rummy_bot.computer.rum500.plays import POINTS, ScoredPlay, plays, points_of
from rummy_bot.computer.rum500.turns import Finish, discards, finishable, takes
from rummy_bot.engine.cards import Card
from rummy_bot.engine.rules import Aces
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView


def depth(view: SeatView, turn: Turn) -> int:
    def worth(option: tuple[int, Turn]) -> int:
        play = plays(option[1])[0]
        return play.points - points_of(play.left)

    best = max(takes(turn), key=worth, default=None)
    return best[0] if best and worth(best) > worth((0, turn)) else 0


def finish(view: SeatView, turn: Turn) -> Finish:
    play = max(finishable(turn), key=lambda play: play.points - points_of(play.left))
    cards = discards(turn, play)
    return Finish(play, min(cards, key=lambda card: _use(card, play), default=None))


def _use(card: Card, play: ScoredPlay) -> float:
    """How many cards would make a meld thanks to this one, less a tenth of its points."""
    hand, rest = play.left.once, play.left.minus(card).once
    outs = meld_outs(hand, Aces.HIGH) & ~meld_outs(rest, Aces.HIGH)
    return outs.bit_count() - POINTS[card] / 10
