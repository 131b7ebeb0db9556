"""Hard values every way to end its turn: the points laid, and what the rest is likely to bring.

It remembers who picked up which cards, so it knows what a discard would offer. What it keeps is
worth less the sooner the hand may end, which is the risk of a deep take.
"""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rummy_bot.computer.rum500.forecast import Forecast, forecast_of
from rummy_bot.computer.rum500.plays import cut_short, plays
from rummy_bot.computer.rum500.prospects import Figures, draw_figures, figures
from rummy_bot.computer.rum500.turns import Finish, discards, finishable, takes
from rummy_bot.engine.cards import Cards
from rummy_bot.engine.modes import step
from rummy_bot.engine.moves import Take
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView

WEIGHTS = Path(__file__).with_name("weights.json")
_PLAYS_WEIGHED = 3
_MOST_AT_STAKE = 60  # A sure win or loss of the match counts as this many points.


class ValuedFinish(NamedTuple):
    worth: float  # This is the lead over the others' mean to be gained in the rest of the hand.
    finish: Finish
    figures: Figures


@dataclass(frozen=True)
class Hard:
    weights: Mapping[str, float]

    def depth(self, view: SeatView, turn: Turn) -> int:
        worths = self.depths(view, turn)
        return max(worths, key=worths.__getitem__)

    def finish(self, view: SeatView, turn: Turn) -> Finish:
        return max(self.options(forecast_of(view), turn, view.pile), key=lambda o: o.worth).finish

    def depths(self, view: SeatView, turn: Turn) -> dict[int, float]:
        """The worth of each number of cards to take, with 0 for a draw."""
        choices = dict(takes(turn))
        if turn.top and not turn.rules.must_use_pile and finishable(top := step(turn, Take())):
            choices[1] = top
        if not choices:
            return {0: 0.0}
        forecast = forecast_of(view)
        points, drawing = self.drawing(view, turn)
        return {0: points + self.worth(drawing)} | {
            count: max(option.worth for option in self.options(forecast, taken, view.pile[count:]))
            for count, taken in choices.items()
        }

    def drawing(self, view: SeatView, turn: Turn) -> tuple[int, Figures]:
        """The points that the hand can lay without a new card, and the figures after a draw."""
        forecast = forecast_of(replace(view, stock=max(0, view.stock - 1)))
        play = plays(turn)[0]
        left = figures(forecast, play.left, play.fits, view.pile)
        return play.points, left | draw_figures(forecast, play.left, play.fits, view.pile)

    def options(self, forecast: Forecast, turn: Turn, pile: Cards) -> Iterator[ValuedFinish]:
        weighed = finishable(turn)[:_PLAYS_WEIGHED]
        loses = weighed[0].left.size <= 1 and _going_out(forecast, weighed[0].points) < 0
        if loses and (staying := cut_short(turn, weighed[0])):
            weighed.append(staying)
        for play in weighed:
            if not play.left.size:
                yield self._option(forecast, Finish(play, None), pile)
            for card in discards(turn, play):
                yield self._option(forecast, Finish(play, card), (card, *pile))

    def worth(self, found: Figures) -> float:
        return sum([self.weights.get(name, 0) * figure for name, figure in found.items()])

    def _option(self, forecast: Forecast, finish: Finish, pile: Cards) -> ValuedFinish:
        play, card = finish
        left = play.left.minus(card) if card else play.left
        found = figures(forecast, left, play.fits, pile)
        stakes = 0 if left.size else _going_out(forecast, play.points)
        return ValuedFinish(play.points + self.worth(found) + stakes, finish, found)


def _going_out(forecast: Forecast, points: int) -> float:
    """The bonus or penalty, in points, for going out when that decides the match."""
    mine, theirs = forecast.my_total + points, forecast.best_other_total
    if max(mine, theirs) < forecast.match_ends_at:
        return 0
    return max(-_MOST_AT_STAKE, min(_MOST_AT_STAKE, 4 * (mine - theirs)))


@cache
def fitted(seats: int) -> Hard:
    return Hard(json.loads(WEIGHTS.read_text(encoding="utf-8"))[table_size(seats)])


def table_size(seats: int) -> str:
    """The key of the weights for a table with this many seats."""
    return "two" if seats == 2 else "more"


def depth(view: SeatView, turn: Turn) -> int:
    return fitted(view.seats).depth(view, turn)


def finish(view: SeatView, turn: Turn) -> Finish:
    return fitted(view.seats).finish(view, turn)
