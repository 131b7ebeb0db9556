"""Reviewing Gin Rummy."""

from rummy_bot.computer.gin.hands import PACK, fits, numbers, plain_throw
from rummy_bot.engine.cards import Card, Cards, without
from rummy_bot.engine.deadwood import cards_of, deadwood, mask_of
from rummy_bot.engine.modes.gin import DEAD_STOCK
from rummy_bot.engine.moves import Knock
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.review.coaching.guessing import Clues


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
    """Whoever keeps ten melded cards may yet draw an eleventh for Big Gin."""
    hand = mask_of(played.hand)
    if isinstance(played.move, Knock) or deadwood(hand) or view.stock <= DEAD_STOCK:
        return False
    gone = mask_of((*view.hand, *view.pile))
    return any(not deadwood(hand | 1 << card) for card in numbers(PACK & ~gone))


def work(view: SeatView) -> int:
    return 2


def hard_work(view: SeatView) -> int:
    return 40
