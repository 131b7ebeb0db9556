"""Reviewing Gin Rummy."""

from collections.abc import Sequence
from functools import cache

from rummy_bot.computer.gin.hands import PACK, fits, numbers, plain_throw
from rummy_bot.computer.gin.hard import networks
from rummy_bot.computer.gin.knowledge import after_taking, knowledge_of
from rummy_bot.computer.gin.prospects import NO_CARD, hand_inputs
from rummy_bot.computer.gin.reading import read
from rummy_bot.computer.network import evaluate
from rummy_bot.engine.cards import Card, Cards, without
from rummy_bot.engine.deadwood import cards_of, deadwood, mask_of
from rummy_bot.engine.melds import Melds
from rummy_bot.engine.modes.gin import DEAD_STOCK
from rummy_bot.engine.moves import Knock
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.showdown import arrange
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.review.coaching.calibration import Calibration
from rummy_bot.review.coaching.counting import thrown
from rummy_bot.review.coaching.explaining import usual_reasons
from rummy_bot.review.coaching.guessing import Clues

CALIBRATION = Calibration(doubt=2.0, noise=17.0)
SHOWS_COST = True

_POINTS_A_UNIT = 25  # One unit of Hard's values is worth about this many points.


def likely_cards(clues: Clues, unseen: Cards) -> Cards:
    """Meld what they took, and improve the rest by as many draws as they have had."""
    hand = known = mask_of(clues.known)
    size = len(clues.known) + clues.hidden
    for card in clues.known:
        if hand.bit_count() + 2 <= size:
            hand |= _partners(card, hand, unseen)
    rest = without(unseen, cards_of(hand))
    lacking = size - hand.bit_count()
    hand |= mask_of(rest[:lacking])
    # Most who can knock have knocked. The shuffle's last card decides the one in four who wait.
    may_be_waiting = bool(rest) and rest[-1].suit == 0
    for card in rest[lacking : lacking + clues.draws]:
        more = hand | 1 << card
        better = more ^ 1 << plain_throw(more, known)
        if may_be_waiting or deadwood(better) > clues.knock_limit:
            hand = better
    return cards_of(hand ^ known)


def _partners(card: Card, hand: int, unseen: Cards) -> int:
    """The first cards to turn up that make a meld with this one, if the hand has none yet."""
    bit = 1 << card
    if fits(hand ^ bit) & bit:
        return 0
    seen = hand ^ bit
    for other in unseen:
        if fits(seen | 1 << other) & bit:
            third = next(each for each in numbers(seen) if fits(1 << each | 1 << other) & bit)
            return 1 << other | 1 << third
        seen |= 1 << other
    return 0


def may_gain_by_waiting(view: SeatView, played: Turn, *, lost: bool) -> bool:
    """Whether waiting may pay.

    Whoever keeps ten melded cards may yet draw an eleventh for Big Gin.
    """
    hand = mask_of(played.hand)
    if isinstance(played.move, Knock) or deadwood(hand) or view.stock <= DEAD_STOCK:
        return False
    gone = mask_of((*view.hand, *view.pile))
    return any(not deadwood(hand | 1 << card) for card in numbers(PACK & ~gone))


def work(view: SeatView) -> int:
    return 2


def worths(view: SeatView, turns: Sequence[Turn]) -> list[float]:
    before, (reader, judge) = knowledge_of(view), networks()
    reading = cache(lambda known: read(known, reader))

    def worth(turn: Turn) -> float:
        known = before if turn.taken is None else after_taking(before, turn.taken)
        card = thrown(turn)
        inputs = hand_inputs(known, reading(known), NO_CARD if card is None else card)
        return evaluate(judge, inputs)[isinstance(turn.move, Knock)]

    return [round(_POINTS_A_UNIT * worth(turn), 6) for turn in turns]


def melds_held(hand: Cards, rules: Rules) -> Melds:
    return arrange(hand).melds


reasons = usual_reasons
