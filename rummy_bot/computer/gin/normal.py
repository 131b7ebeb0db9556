"""Normal takes what melds, sheds high cards, and knocks as soon as it may."""

from rummy_bot.engine.deadwood import cards_of, deadwood


def takes(hand: int, top: int) -> bool:
    return deadwood(hand | top) <= deadwood(hand) and deadwood(
        (hand | top) ^ throws(hand | top, top)
    ) < deadwood(hand)


def throws(hand: int, taken: int) -> int:
    return min(
        (1 << card for card in cards_of(hand & ~taken)), key=lambda bit: deadwood(hand ^ bit)
    )
