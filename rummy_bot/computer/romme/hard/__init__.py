"""Hard describes the position after each possible choice, and a trained network picks the best."""

from collections.abc import Iterator, Sequence
from operator import mul
from typing import NamedTuple

from rummy_bot.computer.masks import Held
from rummy_bot.computer.network import Network, evaluate, trained
from rummy_bot.computer.romme import normal
from rummy_bot.computer.romme.hard.choices import plays
from rummy_bot.computer.romme.hard.features import Features, Outlook
from rummy_bot.computer.romme.hard.shape import Places, partners, shape_of
from rummy_bot.computer.romme.hard.stakes import stakes
from rummy_bot.computer.romme.plays import Play
from rummy_bot.engine.cards import JOKER, Card
from rummy_bot.engine.modes import step
from rummy_bot.engine.moves import Take
from rummy_bot.engine.rules import Mode
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView

_FEW_LOOSE = 3


class Candidate(NamedTuple):
    position: Features
    play: Play | None  # None means drawing from the stock.


class HardStyle:
    def take(self, view: SeatView, turn: Turn) -> Play | None:
        card = turn.top
        if card is None or not _may_be_useful(turn, card):
            return None
        found = plays(step(turn, Take()))
        if not found or found[0].goes_out:
            return next(iter(found), None)
        outlook = Outlook(view)
        drawing = outlook.position(Held.of(turn.hand), Places.of(turn.table), turn.opened)
        return self.pick(outlook, [Candidate(drawing, None), *_endings(outlook, found)]).play

    def play(self, view: SeatView, turn: Turn) -> Play | None:
        found = plays(turn)
        if not found or found[0].goes_out:
            return next(iter(found), None)
        outlook = Outlook(view)
        return self.pick(outlook, list(_endings(outlook, found))).play

    def discard(self, view: SeatView, play: Play) -> Card:
        return play.discards[0] if play.discard is None else play.discard

    def claims(self, view: SeatView) -> bool:
        """Hard claims as Normal does, because training has no claims for the network to learn."""
        return normal.claims(view)

    def pick(self, outlook: Outlook, choices: list[Candidate]) -> Candidate:
        view = outlook.view
        assert view.seat is not None
        network = network_for(view.rules.mode, view.seats)
        setting, at_stake = outlook.setting(), stakes(view.match, view.seat)
        return max(choices, key=lambda choice: worth(network, setting + choice.position, at_stake))


def network_for(mode: Mode, seats: int) -> Network:
    return trained(f"{mode}-crowds" if seats > 2 else mode)


def worth(network: Network, inputs: Features, at_stake: Sequence[float]) -> float:
    """What a position is expected to bring, given what each of the `OUTCOMES` is worth."""
    # The last digits depend on the processor, and must not decide between two equal positions.
    return round(float(sum(map(mul, evaluate(network, inputs), at_stake))), 9)


def _may_be_useful(turn: Turn, card: Card) -> bool:
    if normal.might_use(turn, card):
        return True
    pairing = partners(Held.of(turn.hand).once, turn.rules.aces)
    return not turn.rules.must_use_pile and bool(pairing >> card & 1)


def _endings(outlook: Outlook, found: list[Play]) -> Iterator[Candidate]:
    """Combine each play with each discard that is worth considering."""
    for play in found:
        after = play.after
        held, table = Held.of(after.hand), Places.of(after.table)
        loose = shape_of(held, table, after.rules.aces).loose
        naturals = [card for card in play.discards if card != JOKER]
        # Usually only loose cards are considered. When few are left, it may be better to keep
        # them and discard from a long meld.
        likely = [card for card in naturals if loose.size > _FEW_LOOSE and loose.once >> card & 1]
        for card in likely or naturals or [JOKER]:
            position = outlook.position(held.minus(card), table, after.opened, card)
            yield Candidate(position, play._replace(discard=card))
