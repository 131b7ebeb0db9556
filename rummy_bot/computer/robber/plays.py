"""What a hand can play."""

from contextlib import suppress
from functools import reduce

from rummy_bot.computer.robber.rearranging import tidied
from rummy_bot.computer.robber.search import OutOfSteps, Search
from rummy_bot.engine.cards import JOKER, Cards, beyond, minus
from rummy_bot.engine.melds import cards_in, possible_melds
from rummy_bot.engine.modes import step
from rummy_bot.engine.moves import Lay, Moves, Regroup
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.turn import Turn


def _opening(hand: Cards, points: int, rules: Rules) -> Moves | None:
    for meld in possible_melds(hand, rules):
        if meld.value >= points:
            return (Lay(meld.cards),)
        if rest := _opening(minus(hand, meld.cards), points - meld.value, rules):
            return (Lay(meld.cards), *rest)
    return None


def everything(turn: Turn) -> Moves:
    moves: Moves = ()
    if not turn.opened:
        moves = _opening(turn.hand, turn.rules.opening - turn.laid, turn.rules) or ()
        if not moves:
            return ()
        turn = reduce(step, moves, turn)
    search = Search(turn.rules, 20_000)
    table = cards_in(turn.table)
    laid: Cards = ()
    found = None
    with suppress(OutOfSteps):
        for card in sorted(turn.hand, key=lambda card: (card == JOKER, -card.rank)):
            if card in (rest := minus(turn.hand, laid)):
                melds = search.melds((*table, *laid, card), minus(rest, (card,)))
                if melds is not None:
                    found, laid = melds, beyond(sum(melds, ()), table)
    if found is None:
        return moves
    search.steps = 500
    return (*moves, Regroup(tuple(m.cards for m in tidied(turn.table, laid, found, search))))
