"""Playing cards to the table, and the duties that are judged when the turn ends."""

from dataclasses import replace

from rummy_bot.engine.cards import JOKER, Card, Cards, minus, plus, without
from rummy_bot.engine.events import EventKind
from rummy_bot.engine.melds import Meld, Melds, cards_in, extensions, read_meld, swapped
from rummy_bot.engine.moves import Lay, LayOff, Regroup, Swap
from rummy_bot.engine.refusal import Refusal, RuleCode
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.turn import Phase, Turn, require_play


def lay(turn: Turn, move: Lay) -> Turn:
    turn = _from_hand(turn, move.cards)
    meld = read_meld(move.cards, turn.rules)
    return turn.then(
        EventKind.MELD,
        meld.cards,
        len(turn.table),
        table=(*turn.table, meld),
        laid=turn.laid + meld.value,
        jokers_owed=max(0, turn.jokers_owed - move.cards.count(JOKER)),
    )


def lay_off(turn: Turn, move: LayOff) -> Turn:
    turn = _from_hand(turn, (move.card,))
    meld = _meld(turn, move.meld)
    is_new = move.meld >= turn.old_melds
    if not is_new:
        turn.rules.game.require_opened(turn)
    ends = extensions(meld, move.card, turn.rules)
    if not ends:
        raise Refusal(RuleCode.DOES_NOT_FIT, card=move.card, meld=move.meld + 1)
    longer = ends[-1 if move.low else 0]
    pays = move.card == JOKER and (is_new or not turn.rules.swap_into_new_meld)
    return turn.then(
        EventKind.LAY_OFF,
        (move.card,),
        move.meld,
        table=with_meld(turn.table, move.meld, longer),
        laid=turn.laid + (longer.value - meld.value if is_new else 0),
        jokers_owed=max(0, turn.jokers_owed - pays),
    )


def places_for(card: Card, table: Melds, rules: Rules, first: int = 0) -> dict[LayOff, Meld]:
    """Each layoff of the card on the melds from index `first` on, and the meld that it makes."""
    return {
        LayOff(card, index, low=bool(end)): longer
        for index, meld in enumerate(table[first:], first)
        if card == JOKER or meld.suit == card.suit or meld.rank == card.rank
        for end, longer in enumerate(extensions(meld, card, rules))
    }


def swap(turn: Turn, move: Swap) -> Turn:
    turn = _from_hand(turn, (move.card,))
    meld = _meld(turn, move.meld)
    turn.rules.game.require_opened(turn)
    return turn.then(
        EventKind.SWAP,
        (move.card,),
        move.meld,
        hand=plus(turn.hand, JOKER),
        table=with_meld(turn.table, move.meld, swapped(meld, move.card, turn.rules)),
        jokers_owed=turn.jokers_owed + 1,
    )


def regroup(turn: Turn, move: Regroup) -> Turn:
    require_play(turn)
    turn.rules.game.require_opened(turn)
    table = tuple(read_meld(cards, turn.rules) for cards in move.melds)
    old, new = cards_in(turn.table), cards_in(table)
    if missing := without(old, new):
        raise Refusal(RuleCode.CARD_LEFT_TABLE, cards=missing)
    added = without(new, old)
    if not added and turn.events and turn.events[-1].kind is EventKind.REGROUP:
        # A turn may regroup without end, and the history needn't grow with it.
        return replace(turn, table=table)
    return _from_hand(turn, added).then(EventKind.REGROUP, added, table=table)


def out_if_empty(turn: Turn) -> Turn:
    """Playing the last card to the table ends the turn."""
    if turn.hand or not turn.played:
        return turn
    if turn.rules.game.needs_final_discard(turn):
        raise Refusal(RuleCode.FINAL_DISCARD)
    return judged(replace(turn, phase=Phase.OVER))


def judged(turn: Turn) -> Turn:
    """The finished turn, if it has met its duties."""
    rules = turn.rules
    rules.game.require_whole_opening(turn)
    if turn.jokers_owed:
        raise Refusal(
            RuleCode.JOKER_OWED_TO_NEW_MELD if rules.swap_into_new_meld else RuleCode.JOKER_OWED
        )
    if turn.owed_card:
        raise Refusal(RuleCode.TAKEN_CARD_UNUSED, card=turn.owed_card)
    return turn


def _from_hand(turn: Turn, cards: Cards) -> Turn:
    require_play(turn)
    return replace(turn, hand=minus(turn.hand, cards), played=turn.played + cards)


def _meld(turn: Turn, index: int) -> Meld:
    if not 0 <= index < len(turn.table):
        raise Refusal(RuleCode.NO_SUCH_MELD, meld=index + 1)
    return turn.table[index]


def with_meld(table: Melds, index: int, meld: Meld) -> Melds:
    return (*table[:index], meld, *table[index + 1 :])
