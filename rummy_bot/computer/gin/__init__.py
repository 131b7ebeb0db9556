"""The Gin Rummy computers, and Suggest for Gin, which is a computer's play with a reason."""

from rummy_bot.computer.advice import Advice, AdviceReason
from rummy_bot.computer.gin import easy, hard, normal, reasons
from rummy_bot.computer.gin.hands import melds_with
from rummy_bot.computer.gin.knowledge import knowledge_of
from rummy_bot.computer.gin.reading import read
from rummy_bot.engine.cards import BY_NUMBER, Card
from rummy_bot.engine.deadwood import deadwood, mask_of
from rummy_bot.engine.levels import Level
from rummy_bot.engine.moves import BigGin, Discard, Draw, Knock, Move, Moves, Pass, Take
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import SeatView

_SIMPLE = {Level.EASY: easy, Level.NORMAL: normal}


def choose(view: SeatView, level: Level) -> Moves:
    turn = view.draft
    assert turn is not None
    if turn.phase is Phase.PLAY:
        return (_last_move(view, turn, level),)
    if turn.top is not None and _takes(view, turn.top, level):
        return (Take(),)
    return (Pass() if turn.phase is Phase.OFFER else Draw(),)


def advise(view: SeatView, level: Level = Level.HARD) -> Advice:
    turn = view.draft
    assert turn is not None
    moves, hand = choose(view, level), mask_of(turn.hand)
    match moves[0]:
        case BigGin():
            return Advice(moves, AdviceReason.GIN)
        case Knock(card):
            left = deadwood(hand ^ 1 << card)
            return Advice(
                moves, AdviceReason.LOW_DEADWOOD if left else AdviceReason.GIN, card, left
            )
        case Discard(card):
            why = reasons.to_discard(
                knowledge_of(view), _just_taken(turn), card, reads=level is Level.HARD
            )
            return Advice(moves, why, card)
    if turn.top is None:
        return Advice(moves, AdviceReason.NOTHING_TO_TAKE)
    # Hard sometimes leaves a card that melds. Suggest takes it anyway, because the only reason
    # that it could give for leaving a card is that the card is of no use.
    if moves == (Take(),) or melds_with(hand, turn.top):
        return Advice((Take(),), reasons.to_take(hand, turn.top), turn.top)
    return Advice(moves, AdviceReason.PILE_NO_USE, turn.top)


def advise_between_people(view: SeatView) -> Advice:
    return advise(view, Level.NORMAL)


def _just_taken(turn: Turn) -> int:
    """The card taken from the pile in this turn, as a mask. It may not be discarded."""
    return 0 if turn.taken is None else 1 << turn.taken


def _takes(view: SeatView, top: Card, level: Level) -> bool:
    if level is Level.HARD:
        return hard.takes(knowledge_of(view), top)
    return bool(_SIMPLE[level].takes(mask_of(view.hand), top, view.knock_limit))


def _last_move(view: SeatView, turn: Turn, level: Level) -> Move:
    hand = mask_of(turn.hand)
    if not deadwood(hand):
        return BigGin()
    if level is Level.HARD:
        known, networks = knowledge_of(view), hard.networks()
        choices = hard.options(
            known, _just_taken(turn), read(known, networks.reader), networks.judge
        )
        _, card, knock = hard.best_of(choices)
    else:
        card = _SIMPLE[level].discard(hand, _just_taken(turn), mask_of(view.pile), view.knock_limit)
        knock = deadwood(hand ^ 1 << card) <= view.knock_limit
    return Knock(BY_NUMBER[card]) if knock else Discard(BY_NUMBER[card])
