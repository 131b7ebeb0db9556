"""The first melds, which must come from the hand alone."""

from contextlib import suppress
from functools import reduce

from rummy_bot.computer.masks import Held
from rummy_bot.computer.packing import Packing, meld_pieces, packings
from rummy_bot.computer.planner import split_into_melds
from rummy_bot.engine.cards import JOKER, Cards, without
from rummy_bot.engine.melds import extensions
from rummy_bot.engine.modes import step
from rummy_bot.engine.moves import Lay, LayOff, Moves
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.turn import Turn

_PACKING_WORK = 3_000
_MOST_A_CARD_ADDS = 11
_WAYS_STRETCHED = 12


def opening(turn: Turn, cards: Cards | None = None) -> Moves | None:
    """The moves that open from this draft, using only `cards` if they are given. They are empty if
    the player has already opened, and None if the player can't open."""
    if turn.opened:
        return ()
    cards = turn.hand if cards is None else cards
    held, staying = Held.of(cards), without(turn.hand, cards)
    ways = list(packings(held, meld_pieces(held, turn.rules), _PACKING_WORK))
    due = max(1, turn.rules.opening - turn.laid)
    if enough := [way for way in ways if way.value >= due]:
        return _lays(min(enough, key=lambda way: (-way.left.jokers, way.left.size, -way.value)))
    # The minimum is waived for a hand that goes down whole before anyone has opened.
    waived = not (turn.others_opened or staying)
    may_go_whole = waived and any(not way.left.naturals for way in ways)
    if may_go_whole and (whole := split_into_melds(turn.hand, turn.rules)):
        return tuple(Lay(meld.cards) for meld in whole)
    ways.sort(key=lambda way: -way.value - _MOST_A_CARD_ADDS * way.left.jokers)
    for way in ways[:_WAYS_STRETCHED]:
        if turn.laid or way.value + _MOST_A_CARD_ADDS * way.left.jokers >= due:
            with suppress(Refusal):  # The last card may be laid below the minimum.
                if moves := _stretched(turn, _lays(way), staying):
                    return moves
    return None


def _lays(packing: Packing) -> Moves:
    return tuple(move for piece in packing.pieces for move in piece.moves)


def _stretched(turn: Turn, moves: Moves, staying: Cards) -> Moves | None:
    """Make up the points that these melds lack by lengthening this turn's melds."""
    turn = reduce(step, moves, turn)
    while not turn.opened and turn.hand:
        gains = {
            LayOff(card, number, bool(end)): longer.value - meld.value
            for number, meld in enumerate(turn.table[turn.old_melds :], turn.old_melds)
            for card in without(turn.hand, staying)
            for end, longer in enumerate(extensions(meld, card, turn.rules))
        }
        if not gains:
            return None
        move = max(gains, key=lambda move: (move.card != JOKER, gains[move]))
        turn, moves = step(turn, move), (*moves, move)
    return moves
