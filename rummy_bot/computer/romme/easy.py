"""Easy: sees only what is plain, never swaps a joker, and discards without much thought."""

from random import Random

from rummy_bot.computer.masks import Held, meld_outs
from rummy_bot.computer.romme.normal import first_play, settled
from rummy_bot.computer.romme.plays import Play, options, wanted_by
from rummy_bot.engine.cards import JOKER, Card, Cards
from rummy_bot.engine.modes import step
from rummy_bot.engine.moves import Take
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView

_NOTICES_PILE, _NOTICES_PAIRS = 0.8, 0.75


def _dice(view: SeatView) -> Random:
    """Random numbers seeded by the view, so that the same view always gives the same move."""
    return Random(f"{view.turn_number} {view.stock} {view.match.totals} {view.hand}")


def play(view: SeatView, turn: Turn) -> Play | None:
    ways = sorted(options(turn, swaps=False), key=lambda way: way.left.naturals)
    return first_play(turn, ways, keep_jokers=False)


def take(view: SeatView, turn: Turn) -> Play | None:
    card = turn.top
    if card is None or not (card == JOKER or _completes(view, card)):
        return None
    after = play(view, step(turn, Take()))
    return after if after and (card == JOKER or card in after.after.played) else None


def claims(view: SeatView) -> bool:
    return view.pile[0] == JOKER or _completes(view, view.pile[0])


def _completes(view: SeatView, card: Card) -> bool:
    once = Held.of(view.hand).once
    outs = meld_outs(once, view.rules.aces) & ~once
    return bool(outs >> card & 1) and _dice(view).random() < _NOTICES_PILE


def discard(view: SeatView, play: Play) -> Card:
    """A random card, except jokers, cards that meld or lay off, and usually pairs."""
    turn = play.after
    keep = 1 << JOKER | settled(turn)
    for meld in turn.table:
        keep |= wanted_by(meld, turn.rules)
    loose = [card for card in play.discards if not keep >> card & 1]
    naturals = [card for card in play.discards if card != JOKER]
    dice = _dice(view)
    if dice.random() < _NOTICES_PAIRS:
        loose = [card for card in loose if not _has_partner(card, turn.hand)] or loose
    return dice.choice(loose or naturals or play.discards)


def _has_partner(card: Card, hand: Cards) -> bool:
    return any(
        other != card and (other.rank == card.rank or abs(other - card) == 1) for other in hand
    )
