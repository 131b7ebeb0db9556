"""Hard reads the opponent's hand, then has the judge value each hand that it could be left with."""

from typing import NamedTuple

from rummy_bot.computer.gin.hands import fits, least_left, numbers
from rummy_bot.computer.gin.memory import Memory, after_taking
from rummy_bot.computer.gin.prospects import NO_CARD, hand_inputs
from rummy_bot.computer.gin.reading import Reading, read
from rummy_bot.computer.network import Network, evaluate, trained
from rummy_bot.engine.deadwood import deadwood
from rummy_bot.engine.modes.gin import DEAD_STOCK

_MOST_GIVEN_UP = 14  # deadwood over the least possible: any loose card, but seldom a whole meld


class Networks(NamedTuple):
    reader: Network  # for one card, the log odds that it is wanted, held, and melded if held
    judge: Network  # for ten cards, the worth of playing on and of knocking


class Option(NamedTuple):
    worth: float  # in the units of `stakes.worth`
    card: int
    knock: bool


def networks() -> Networks:
    return Networks(trained("gin-reader"), trained("gin-judge"))


def takes(memory: Memory, top: int) -> bool:
    if not may_help(memory.hand, top):
        return False
    taken = after_taking(memory, top)
    if least_left(taken.hand, 1 << top) == 0:
        return True
    reader, judge = networks()
    reading = read(taken, reader)
    drawing = evaluate(judge, hand_inputs(memory, reading, NO_CARD))[0]
    return best_of(options(taken, 1 << top, reading, judge)).worth > drawing


def may_help(hand: int, top: int) -> bool:
    return fits(hand) >> top & 1 == 1 or least_left(hand | 1 << top, 1 << top) < deadwood(hand)


def options(memory: Memory, kept: int, reading: Reading, judge: Network) -> list[Option]:
    """The sensible ways to end the turn. With gin in hand there are no others."""
    least = least_left(memory.hand, kept)
    found = []
    for card in numbers(memory.hand & ~kept):
        left = deadwood(memory.hand ^ 1 << card)
        if left > (least + _MOST_GIVEN_UP if least else 0):
            continue
        worths = evaluate(judge, hand_inputs(memory, reading, card))
        # Where any knock would win the match, the judge can hardly tell a low one from a high one.
        if left == least <= memory.limit:
            found.append(Option(worths[1], card, True))
        if left:
            hand_goes_on = memory.stock > DEAD_STOCK
            found.append(Option(worths[0] if hand_goes_on else 0.0, card, False))
    return found


def best_of(choices: list[Option]) -> Option:
    best = choices[0]
    for option in choices:
        if option.worth > best.worth:
            best = option
    return best
