"""Suggest: what Normal would do, one button at a time, and the reason for it."""

from collections import Counter

from rummy_bot.computer.advice import Advice, AdviceReason
from rummy_bot.computer.masks import Held, each_card, run_outs, set_outs
from rummy_bot.computer.romme import normal
from rummy_bot.computer.romme.plays import Play
from rummy_bot.engine.cards import JOKER, Card, without
from rummy_bot.engine.melds import cards_in
from rummy_bot.engine.moves import Discard, Draw, Swap, Take, Undo
from rummy_bot.engine.rules import Aces
from rummy_bot.engine.scoring import card_value
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import SeatView

_HIGH = 10


def advise(view: SeatView) -> Advice:
    turn = view.draft
    assert turn is not None
    if turn.phase is Phase.DRAW:
        return _about_pile(view, turn)
    play = normal.play(view, turn)
    if play is None:
        return Advice((Undo(),), AdviceReason.NOTHING_TO_LAY)
    if play.moves:
        return _about_laying(turn, play)
    card = normal.discard(view, play)
    return Advice((Discard(card),), _why_discard(view, card), card)


def _about_pile(view: SeatView, turn: Turn) -> Advice:
    card = turn.top
    if card is None:
        return Advice((Draw(),), AdviceReason.NOTHING_TO_TAKE)
    play = normal.take(view, turn)
    if play is None:
        return Advice((Draw(),), AdviceReason.PILE_NO_USE, card)
    if card not in play.after.played:
        reason = AdviceReason.PILE_HELPS if card == JOKER else AdviceReason.PILE_MAKES_MELD
    elif not turn.was_opened and (turn.rules.opening or turn.rules.clean_run):
        reason = AdviceReason.PILE_OPENS
    elif card in cards_in(play.after.table[turn.old_melds :]):
        reason = AdviceReason.PILE_MAKES_MELD
    elif any(isinstance(move, Swap) and move.card == card for move in play.moves):
        reason = AdviceReason.PILE_HELPS
    else:
        reason = AdviceReason.PILE_LAYS_OFF
    return Advice((Take(),), reason, card)


def _about_laying(turn: Turn, play: Play) -> Advice:
    if play.goes_out:
        return Advice(play.moves, AdviceReason.GOES_OUT)
    if not turn.opened and turn.rules.opening:
        return Advice(play.moves, AdviceReason.OPENS, points=play.after.laid)
    swap = next((move for move in play.moves if isinstance(move, Swap)), None)
    if swap:
        return Advice(play.moves, AdviceReason.FREES_JOKER, swap.card)
    shed = sum(card_value(card, turn.rules) for card in without(turn.hand, play.after.hand))
    return Advice(play.moves, AdviceReason.SHEDS_POINTS, points=shed)


def _why_discard(view: SeatView, card: Card) -> AdviceReason:
    if len(view.hand) == 1:
        return AdviceReason.GOES_OUT
    if card == JOKER:
        return AdviceReason.LEAST_USEFUL
    if view.hand.count(card) == 2:
        return AdviceReason.TWIN
    rules, once = view.rules, Held.of(view.hand).once
    for_set = set_outs(once) & ~set_outs(once ^ 1 << card)
    for_run = _run_outs_with(card, once, rules.aces)
    paired = any(other.rank == card.rank and other != card for other in view.hand)
    if not (for_set or for_run or paired):
        is_high = card_value(card, rules) >= _HIGH
        return AdviceReason.HIGH_AND_LOOSE if is_high else AdviceReason.LOOSE
    seen = Counter((*view.pile, *cards_in(view.table)))
    copies = rules.pack.count(card)
    for outs, reason in ((for_set, AdviceReason.RANK_GONE), (for_run, AdviceReason.RUN_GONE)):
        if outs and all(seen[out] == copies for out in each_card(outs)):
            return reason
    return AdviceReason.LEAST_USEFUL


def _run_outs_with(card: Card, mask: int, aces: Aces) -> int:
    outs = 0
    for other in each_card(mask):
        outs |= run_outs(1 << card | 1 << other, aces)
    return outs
