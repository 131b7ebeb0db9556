"""Ways to play Rommé and Basic Rummy that Hard also meets in training."""

from dataclasses import dataclass, replace
from functools import partial

from rummy_bot.arena import Contender
from rummy_bot.computer.masks import Held, in_melds
from rummy_bot.computer.romme import RommeStyle, choose_like, normal
from rummy_bot.computer.romme.normal import (
    FEW_CARDS,
    fewest_cards,
    first_play,
    makes_meld,
    might_use,
)
from rummy_bot.computer.romme.plays import Play, options
from rummy_bot.engine.cards import JOKER, Card
from rummy_bot.engine.modes import step
from rummy_bot.engine.moves import Take
from rummy_bot.engine.scoring import card_value
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView


class Greedy:
    """Lays all it can, takes any discard it can lay, and drops its highest loose card."""

    def play(self, view: SeatView, turn: Turn) -> Play | None:
        ways = sorted(options(turn), key=lambda way: way.left.size - way.left.jokers)
        return first_play(turn, ways, keep_jokers=False)

    def take(self, view: SeatView, turn: Turn) -> Play | None:
        if turn.top is None or not might_use(turn, turn.top):
            return None
        play = self.play(view, step(turn, Take()))
        return play if play and turn.top in play.after.played else None

    def discard(self, view: SeatView, play: Play) -> Card:
        rules = view.rules
        kept = in_melds(Held.of(play.after.hand).once, rules.aces) | 1 << JOKER
        return max(play.discards, key=lambda card: (not kept >> card & 1, card_value(card, rules)))

    def claims(self, view: SeatView) -> bool:
        return makes_meld(view, view.pile[0])


@dataclass(frozen=True)
class Hunter:
    """Plays in another style, but lays nothing until it can go out at once or an opponent is down
    to three cards. Meanwhile it discards as if its melds were down."""

    style: RommeStyle

    def play(self, view: SeatView, turn: Turn) -> Play | None:
        return self._held(view, turn, self.style.play(view, turn))

    def take(self, view: SeatView, turn: Turn) -> Play | None:
        plan = self.style.take(view, turn)
        return plan and self._held(view, step(turn, Take()), plan)

    def discard(self, view: SeatView, play: Play) -> Card:
        return play.discard or self.style.discard(view, play)

    def claims(self, view: SeatView) -> bool:
        return self.style.claims(view)

    def _held(self, view: SeatView, turn: Turn, plan: Play | None) -> Play | None:
        if plan is None or plan.goes_out or fewest_cards(view) <= FEW_CARDS:
            return plan
        if not plan.after.opened:
            as_if = self.style.play(view, replace(turn, was_opened=True))
            plan = as_if if as_if and not as_if.goes_out else plan
        nothing = first_play(turn, ())
        return nothing and nothing._replace(discard=self.style.discard(view, plan))


class Normal:
    """The level as a class, which can be built on and sent to another process."""

    play, take = staticmethod(normal.play), staticmethod(normal.take)
    discard, claims = staticmethod(normal.discard), staticmethod(normal.claims)


def contender(name: str, style: RommeStyle) -> Contender:
    return Contender(name, partial(choose_like, style), style.claims)


GREEDY = contender("greedy", Greedy())
HUNTER = contender("hunter", Hunter(Normal()))
GREEDY_HUNTER = contender("greedy hunter", Hunter(Greedy()))
