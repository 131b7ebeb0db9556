"""Questions about a hand of Gin that all three levels ask.

Here and in the levels, a card is its number and several cards are a bit mask, as in
`engine.deadwood`. Training compiles this code with Numba, so it uses only simple Python.
"""

from rummy_bot.computer.masks import EVERY_SUIT, LANE
from rummy_bot.engine.cards import DECK
from rummy_bot.engine.deadwood import deadwood, in_runs, mask_of

PACK = mask_of(DECK)


def numbers(cards: int) -> list[int]:
    """The number of each card in the mask, from the highest down."""
    found = []
    while cards:
        card = cards.bit_length() - 1
        found.append(card)
        cards ^= 1 << card
    return found


def points(card: int) -> int:
    return min(card & 15, 10)


def same_rank(card: int) -> int:
    """The three other cards of this card's rank."""
    return (EVERY_SUIT << (card & 15)) ^ 1 << card


def neighbours(card: int, distance: int) -> int:
    """The cards of the same suit that are exactly `distance` ranks away, which is 1 or 2."""
    return (1 << card << distance | 1 << card >> distance) & PACK


def run_fits(cards: int) -> int:
    """Every card that makes a run with two of these."""
    below, above = cards << 1, cards >> 1
    return (below & cards << 2 | below & above | above & cards >> 2) & PACK


def set_fits(cards: int) -> int:
    """Every card of a rank that these hold at least twice."""
    a, b, c, d = cards & LANE, cards >> 16 & LANE, cards >> 32 & LANE, cards >> 48
    return (a & b | c & d | (a | b) & (c | d)) * EVERY_SUIT


def fits(hand: int) -> int:
    """The cards outside the hand that would make a meld with two of its cards."""
    return (run_fits(hand) | set_fits(hand)) & ~hand


def loose(hand: int) -> int:
    """The cards outside the melds of one best arrangement."""
    threes = 0
    for card in numbers(hand & set_fits(hand)):
        if (hand & same_rank(card)).bit_count() >= 2:
            threes |= 1 << card
    runs = in_runs(hand)
    melded = runs | threes
    if runs & threes:
        left = deadwood(melded)
        for card in numbers(melded):
            if deadwood(melded ^ 1 << card) == left - points(card):
                melded ^= 1 << card
                left -= points(card)
    return hand ^ melded


def plain_throw(hand: int, just_taken: int) -> int:
    """The discard that leaves the least deadwood, and of those the highest rank."""
    best, least = 0, 9999
    for card in numbers(hand & ~just_taken):
        cost = 16 * deadwood(hand ^ 1 << card) - (card & 15)
        if cost < least:
            best, least = card, cost
    return best


def least_deadwood(hand: int, just_taken: int) -> int:
    """The least deadwood that a discard can leave."""
    return deadwood(hand ^ 1 << plain_throw(hand, just_taken))


def melds_with(hand: int, card: int) -> bool:
    """Whether the card would join a meld, and the hand be better for taking it."""
    if not fits(hand) >> card & 1:
        return False
    more = hand | 1 << card
    return not loose(more) >> card & 1 and least_deadwood(more, 1 << card) < deadwood(hand)
