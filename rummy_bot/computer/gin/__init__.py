"""The Gin Rummy computers, and Suggest for Gin."""

from rummy_bot.computer.advice import Advice, Because
from rummy_bot.computer.gin import normal
from rummy_bot.engine.cards import BY_NUMBER
from rummy_bot.engine.deadwood import deadwood, mask_of
from rummy_bot.engine.levels import Level
from rummy_bot.engine.modes.gin import KNOCK_LIMIT
from rummy_bot.engine.moves import BigGin, Discard, Draw, Knock, Moves, Pass, Take
from rummy_bot.engine.turn import Phase
from rummy_bot.engine.view import View


def choose(view: View, level: Level) -> Moves:
    return advise(view).moves


def advise(view: View) -> Advice:
    turn = view.draft
    assert turn is not None
    hand = mask_of(turn.hand)
    if turn.phase is not Phase.PLAY:
        if turn.top is None:
            return Advice((Draw(),), Because.NOTHING_TO_TAKE)
        if normal.takes(hand, 1 << turn.top):
            return Advice((Take(),), Because.PILE_LOWERS_DEADWOOD, turn.top)
        return Advice(
            (Pass() if turn.phase is Phase.OFFER else Draw(),), Because.PILE_NO_USE, turn.top
        )
    if not deadwood(hand):
        return Advice((BigGin(),), Because.GIN)
    thrown = normal.throws(hand, 0 if turn.taken is None else 1 << turn.taken)
    card, left = BY_NUMBER[thrown.bit_length() - 1], deadwood(hand ^ thrown)
    if left <= KNOCK_LIMIT:
        return Advice((Knock(card),), Because.LOW_DEADWOOD if left else Because.GIN, card, left)
    return Advice((Discard(card),), Because.LEAST_USEFUL, card)
