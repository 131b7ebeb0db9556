"""Hard reads the opponent's hand, then values each hand that it could be left with."""

from typing import NamedTuple

from rummy_bot.computer.gin.hands import fits, least_deadwood, numbers
from rummy_bot.computer.gin.knowledge import Knowledge, after_taking
from rummy_bot.computer.gin.prospects import NO_CARD, hand_inputs
from rummy_bot.computer.gin.reading import OpponentReading, read
from rummy_bot.computer.network import Network, evaluate, trained
from rummy_bot.engine.deadwood import deadwood
from rummy_bot.engine.modes.gin import DEAD_STOCK

# Hard considers a discard only if it leaves at most this much more deadwood than the best one.
# That allows any loose card, but seldom a card that breaks a meld.
_MOST_EXTRA_DEADWOOD = 14
# Worths this close count as equal, so that a processor's rounding never decides between two cards.
_ROUNDING = 1e-9


class Networks(NamedTuple):
    """The reader looks at one card. It gives the log odds that the opponent could meld the card,
    that they hold it, and that it is in a meld if they do. The judge looks at a hand of ten cards,
    and gives the worth of playing on and the worth of knocking."""

    reader: Network
    judge: Network


class Option(NamedTuple):
    worth: float  # This is on the scale of `stakes.worth`.
    card: int
    knock: bool


def networks() -> Networks:
    return Networks(trained("gin-reader"), trained("gin-judge"))


def takes(known: Knowledge, top: int) -> bool:
    if not may_help(known.hand, top):
        return False
    taken = after_taking(known, top)
    if least_deadwood(taken.hand, 1 << top) == 0:
        return True
    reader, judge = networks()
    reading = read(taken, reader)
    drawing = evaluate(judge, hand_inputs(known, reading, NO_CARD))[0]
    return best_of(options(taken, 1 << top, reading, judge)).worth > drawing


def may_help(hand: int, top: int) -> bool:
    return fits(hand) >> top & 1 == 1 or least_deadwood(hand | 1 << top, 1 << top) < deadwood(hand)


def options(
    known: Knowledge, just_taken: int, reading: OpponentReading, judge: Network
) -> list[Option]:
    """The sensible ways to end the turn. With gin in hand there are no others."""
    least = least_deadwood(known.hand, just_taken)
    found = []
    for card in numbers(known.hand & ~just_taken):
        left = deadwood(known.hand ^ 1 << card)
        if left > (least + _MOST_EXTRA_DEADWOOD if least else 0):
            continue
        worths = evaluate(judge, hand_inputs(known, reading, card))
        # Only the lowest knock is offered, because the judge can hardly tell knocks apart when
        # any of them would win the match.
        if left == least <= known.knock_limit:
            found.append(Option(worths[1], card, True))
        if left:
            hand_goes_on = known.stock > DEAD_STOCK
            found.append(Option(worths[0] if hand_goes_on else 0.0, card, False))
    return found


def best_of(choices: list[Option]) -> Option:
    best = choices[0]
    for option in choices:
        if option.worth > best.worth + _ROUNDING:
            best = option
    return best
