"""The rules of 500 Rum."""

from collections.abc import Iterator
from dataclasses import replace

from rummy_bot.engine import laying, scoring
from rummy_bot.engine.cards import Card, minus
from rummy_bot.engine.melds import SHORTEST, extensions, possible_melds
from rummy_bot.engine.moves import Discard, Draw, Lay, LayOff, Move, Moves, Take
from rummy_bot.engine.refusal import Refusal, RuleCode
from rummy_bot.engine.scoring import Ending, Result, TurnEnd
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
        case Discard(card):
            return laying.judged(throw(turn, card))
    raise Refusal(RuleCode.NOT_IN_THIS_GAME)


def begun(turn: Turn, *, first: bool, passes: int) -> Turn:
    """There is no opening, so everyone may lay off from the start."""
    return replace(turn, was_opened=True)


def result(end: TurnEnd) -> Result | None:
    if not end.turn.hand:
        return scoring.laid_minus_held(end, Ending.HAND_EMPTY)
    if not end.stock:
        return scoring.laid_minus_held(end, Ending.STOCK_EMPTY)
    return scoring.laid_minus_held(end, Ending.STALLED) if end.stalled else None


def playable_depths(turn: Turn) -> list[int]:
    """Each number of cards that may be taken now and whose deepest card can then be played."""
    if turn.phase is not Phase.DRAW:
        return []
    pile = enumerate(turn.within_reach, 1)
    return [count for count, card in pile if way_to_play(take(turn, count), card)]


def way_to_play(turn: Turn, card: Card) -> Moves:
    """The moves that get this card of the hand onto the table with the fewest others, so that the
    turn can still end. Empty if there are none."""
    most = len(turn.hand) - turn.rules.final_discard
    return next((moves for cards, moves in _ways(turn, card) if cards <= most), ())


def _ways(turn: Turn, card: Card) -> Iterator[tuple[int, Moves]]:
    """With the number of cards that each uses. Three layoffs in a row would be a meld anyway."""
    rules = turn.rules
    for index, meld in enumerate(turn.table):
        if extensions(meld, card, rules):
            yield 1, (LayOff(card, index),)
    suited = [other for other in minus(turn.hand, (card,)) if other.suit == card.suit]
    for index, meld in enumerate(turn.table):
        for link in suited if meld.suit == card.suit else ():
            if any(extensions(longer, card, rules) for longer in extensions(meld, link, rules)):
                yield 2, (LayOff(link, index), LayOff(card, index))
    related = tuple(other for other in turn.hand if other.rank == card.rank or other in suited)
    for meld in possible_melds(related, rules):
        if len(meld.cards) == SHORTEST and card in meld.cards:
            yield SHORTEST, (Lay(meld.cards),)
