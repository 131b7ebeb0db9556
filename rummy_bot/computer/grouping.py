"""The melds among a person's cards, for the panel's groups and its Meld button.

`due` is the part of the hand's contract that the person has still to lay, or None in a game in
which any melds may be laid.
"""

from rummy_bot.computer import planner
from rummy_bot.computer.contract.melds import all_as_melds, parts_made
from rummy_bot.computer.contract.plans import helps
from rummy_bot.engine.cards import Card, Cards
from rummy_bot.engine.melds import Contract, Melds
from rummy_bot.engine.rules import Rules

_ANY_CONTRACT = Contract(3, 3)


def groups_in(hand: Cards, rules: Rules, due: Contract | None) -> Melds:
    """Melds that share no card and leave few cards over."""
    return planner.melds_in_hand(hand, rules) if due is None else parts_made(due, hand, rules)


def as_melds(cards: Cards, rules: Rules, due: Contract | None) -> Melds | None:
    """All the cards as melds. They may be more than is due, so that the engine can say so."""
    if due is None:
        return planner.split_into_melds(cards, rules)
    return all_as_melds(due, cards, rules) or all_as_melds(_ANY_CONTRACT, cards, rules)


def is_needed(card: Card, hand: Cards, due: Contract | None) -> bool:
    """Whether this card of the hand is part of a shortest way to the contract."""
    return due is not None and any(due) and helps(card, hand, due)
