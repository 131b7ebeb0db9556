"""Counts melds, loose cards and useful draws for a review's reasons.

It asks the engine, so the counts hold under every house rule.
"""

from collections.abc import Sequence
from functools import lru_cache

from rummy_bot.engine.cards import JOKER, Card, Cards, plus, without
from rummy_bot.engine.laying import places_for
from rummy_bot.engine.melds import Melds, cards_in, possible_melds
from rummy_bot.engine.moves import Discard, Knock
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.scoring import card_value
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.review.coaching import coach_of


def thrown(turn: Turn) -> Card | None:
    return turn.move.card if isinstance(turn.move, Discard | Knock) else None


def points_of(cards: Cards, rules: Rules) -> int:
    return sum(card_value(card, rules) for card in cards)


@lru_cache(maxsize=256)
def melds_shown(hand: Cards, rules: Rules) -> Melds:
    return coach_of(rules.mode).melds_held(hand, rules)


def loose(hand: Cards, rules: Rules) -> Cards:
    """The cards outside the melds that the hand's picture shows."""
    return without(hand, cards_in(melds_shown(hand, rules)))


def unmelded(hand: Cards, rules: Rules) -> Cards:
    """The natural cards that are in no meld without a joker."""
    return loose(tuple(card for card in hand if card != JOKER), rules)


def meld_around(card: Card, hand: Cards, rules: Rules) -> Cards:
    """The meld in which the hand's picture shows this card, unless it also shows it loose."""
    if card in loose(hand, rules):
        return ()
    return next((meld.cards for meld in melds_shown(hand, rules) if card in meld.cards), ())


def broken_meld(turn: Turn) -> Cards:
    """The meld that the turn's discard came from, if the hand now has more loose cards for it or
    has missed the chance to get rid of one."""
    if (card := thrown(turn)) is None:
        return ()
    hand, rules = plus(turn.hand, card), turn.rules
    worse = len(loose(turn.hand, rules)) >= len(loose(hand, rules))
    return meld_around(card, hand, rules) if worse else ()


def meld_of(card: Card, others: Cards, rules: Rules) -> Cards:
    """A meld without a joker that this card makes with some of the others, if there is one."""
    melds = possible_melds(plus(_near(card, others), card), rules)
    return next((meld.cards for meld in melds if card in meld.cards), ())


def outs(card: Card, turn: Turn, unseen: Cards) -> Cards:
    """The unseen cards that would meld this card of the turn's hand with other loose ones, or
    would let it be laid off after them."""
    rules, others = turn.rules, without(unmelded(turn.hand, turn.rules), (card,))
    if card in others and rules.game.set_fault((card, card, JOKER)):
        return ()  # Its twin would serve as well.
    near = () if meld_of(card, others, rules) else _near(card, unseen)
    melding = {out for out in near if meld_of(card, (*others, out), rules)}
    return tuple(sorted({*melding, *links(card, turn, unseen)}))


def links(card: Card, turn: Turn, unseen: Cards) -> Cards:
    """The unseen cards that could be laid off, and this card after them."""
    if not turn.opened or places_for(card, turn.table, turn.rules):
        return ()
    longer = {c: tuple(places_for(c, turn.table, turn.rules).values()) for c in _near(card, unseen)}
    return tuple(sorted(c for c, melds in longer.items() if places_for(card, melds, turn.rules)))


def _near(card: Card, cards: Cards) -> Cards:
    return tuple(each for each in cards if each.rank == card.rank or each.suit == card.suit)


def counted_worths(view: SeatView, turns: Sequence[Turn]) -> list[float]:
    """Values for a mode whose Hard has none. Cards that are kept can be laid later, so they cost
    little until somebody may go out."""
    others = (seat for seat in range(view.seats) if seat != view.seat)
    danger = sum(0.3 / max(1, view.counts[s]) ** 1.5 for s in others if s in view.opened) + 0.005
    held = [points_of(turn.hand, view.rules) for turn in turns]
    # Whoever draws can still lay all that the other choices lay.
    return [
        -danger * (points if turn.phase is Phase.OVER else min(held))
        for turn, points in zip(turns, held, strict=True)
    ]
