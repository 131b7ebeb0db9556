"""What the buttons offer in an exercise, where the panel must not search for the answer."""

from dataclasses import replace

from rummy_bot.engine.cards import JOKER, Cards
from rummy_bot.engine.melds import Contract, Melds
from rummy_bot.engine.moves import Knock, Regroup
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.turn import Turn
from rummy_bot.tables.player.hand_layout import melds_held
from rummy_bot.tables.player.offers import Offers, offers_for


def unaided_melds(hand: Cards, rules: Rules, due: Contract | None) -> Melds:
    """The groups that the hand is shown in. The player has to find Gin's melds, and the places of
    jokers in a contract."""
    if not rules.lays_melds:
        return ()
    return melds_held(tuple(c for c in hand if due is None or c != JOKER), rules, due)


def unaided_offers(turn: Turn, selected: Cards) -> Offers:
    """Meld neither looks for an opening nor rearranges the table, and in Gin the player
    chooses the card."""
    if Knock in turn.rules.game.moves and not selected:
        return Offers()
    groups = tuple(meld.cards for meld in unaided_melds(turn.hand, turn.rules, turn.melds_due))
    offers = offers_for(turn, selected, groups)
    melds = tuple(offer for offer in offers.meld if not isinstance(offer.moves[0], Regroup))
    return replace(offers, meld=melds)
