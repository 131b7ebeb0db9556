"""Two ways to play Rommé and Basic Rummy that Hard has never met.

They were written after its training, to test it. Keep them out of the training population.
"""

from benchmarks.strength.styles import Normal, contender
from rummy_bot.computer.masks import Held, in_melds, run_outs, set_outs
from rummy_bot.computer.romme import normal
from rummy_bot.computer.romme.hard.memory import Memory
from rummy_bot.computer.romme.hard.shape import partners
from rummy_bot.computer.romme.plays import Play, options
from rummy_bot.engine.cards import JOKER, Card
from rummy_bot.engine.modes import step
from rummy_bot.engine.moves import Take
from rummy_bot.engine.scoring import card_value
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView


class Miser(Normal):
    """Opens at once with as few cards as it may. After that it lays off, but shows no other meld
    until it goes out or an opponent is down to two cards."""

    def play(self, view: SeatView, turn: Turn) -> Play | None:
        plan = normal.play(view, turn)
        if plan is None or plan.goes_out or normal.fewest_cards(view) <= 2:
            return plan
        if turn.opened:
            ways = [way for way in options(turn) if not way.value]
            ways.sort(key=lambda way: (-way.left.jokers, way.left.size))
        else:
            ways = [way for way in options(turn) if way.value]
            ways.sort(key=lambda way: (-way.left.jokers, -way.left.size))
        play = normal.first_play(turn, ways) or plan
        wanted = normal.discard(view, plan)
        return play._replace(discard=wanted) if wanted in play.discards else play

    def take(self, view: SeatView, turn: Turn) -> Play | None:
        return normal.take(view, turn) and self.play(view, step(turn, Take()))

    def discard(self, view: SeatView, play: Play) -> Card:
        return play.discard or normal.discard(view, play)


class Counter(Normal):
    """Counts cards: it keeps those whose partners can still be drawn, and throws what the next
    player is least likely to want. It tries for Hand Rommé for seven turns, then lays it all."""

    def play(self, view: SeatView, turn: Turn) -> Play | None:
        return self._timed(view, turn, normal.play(view, turn))

    def take(self, view: SeatView, turn: Turn) -> Play | None:
        plan = normal.take(view, turn)
        return plan and self._timed(view, step(turn, Take()), plan)

    def discard(self, view: SeatView, play: Play) -> Card:
        if play.discard:
            return play.discard
        memory, aces, held = Memory(view), view.rules.aces, Held.of(play.after.hand)
        loose = held.without(in_melds(held.once, aces))

        def live(cards: int) -> int:
            return sum((cards & copies).bit_count() for copies in memory.drawable[:2])

        def merit(card: Card) -> tuple[bool, int, float]:
            rest = loose.without(1 << card).once
            outs = live(run_outs(rest, aces) | set_outs(rest))
            hopes = outs + 0.15 * live(partners(rest, aces))
            relief = 0.1 * card_value(card, view.rules) - 3 * memory.danger(card)[0]
            return card != JOKER, loose.once >> card & 1, hopes + relief

        return max(play.discards, key=merit)

    def _timed(self, view: SeatView, turn: Turn, plan: Play | None) -> Play | None:
        early = view.turn_number < 7 * view.seats and normal.fewest_cards(view) > 2
        if plan is None or plan.goes_out or not early:
            return plan
        nothing = normal.first_play(turn, ())
        return nothing and nothing._replace(discard=self.discard(view, plan))


MISER, COUNTER = contender("miser", Miser()), contender("counter", Counter())
