"""Guessing at another hand, in the games whose melds go onto the table."""

from contextlib import suppress
from typing import NamedTuple

from rummy_bot.computer.masks import Held, meld_outs
from rummy_bot.engine.cards import JOKER, Card, Cards, without
from rummy_bot.engine.laying import places_for
from rummy_bot.engine.melds import Melds, swapped
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Rules


class Clues(NamedTuple):
    """What everyone at the table knows of one seat."""

    rules: Rules
    known: Cards  # The seat picked these up in public, and still holds them.
    hidden: int  # This counts the cards in its hand that nobody has seen.
    draws: int  # This counts its draws from the stock in this hand.
    opened: bool
    knock_limit: int
    table: Melds  # Its last turn left the table like this.
    left_in_pile: Cards  # These cards have lain in the pile since its last turn.


def leftovers(clues: Clues, unseen: Cards, count: int, offered: Cards = ()) -> Cards:
    """The first cards that a player who lays what they can would still be holding, if they could
    also have used the `offered` cards."""
    rules, held = clues.rules, Held.of((*clues.known, *offered)).once
    kept: list[Card] = []
    for card in unseen:
        if len(kept) == count:
            break
        melds = meld_outs(held, rules.aces) >> card & 1
        if card != JOKER and not melds and not fits_table(card, clues.table, rules):
            kept.append(card)
            held |= 1 << card
    return (*kept, *without(unseen, kept)[: count - len(kept)])


def fits_table(card: Card, table: Melds, rules: Rules) -> bool:
    return bool(places_for(card, table, rules))


def frees_joker(card: Card, table: Melds, rules: Rules) -> bool:
    for meld in table:
        with suppress(Refusal):
            return bool(swapped(meld, card, rules))
    return False
