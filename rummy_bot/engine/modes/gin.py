"""The rules of Gin Rummy."""

from dataclasses import replace

from rummy_bot.engine import scoring
from rummy_bot.engine.cards import ACE, Card
from rummy_bot.engine.deadwood import deadwood, mask_of
from rummy_bot.engine.events import EventKind
from rummy_bot.engine.moves import BigGin, Discard, Draw, Knock, Move, Pass, Take
from rummy_bot.engine.refusal import Refusal, RuleCode
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.scoring import Result, TurnEnd
from rummy_bot.engine.turn import Phase, Turn, draw, require_no_card_yet, require_play, take, throw

KNOCK_LIMIT = 10
DEAD_STOCK = 2  # a plain discard with this many cards in the stock is a drawn hand


def step(turn: Turn, move: Move) -> Turn:
    match move:
        case Draw():
            if turn.phase is Phase.OFFER:
                raise Refusal(RuleCode.TAKE_OR_PASS)
            require_no_card_yet(turn)
            return draw(turn)
        case Take(count):
            if turn.phase is Phase.DRAW and turn.top is None:
                raise Refusal(RuleCode.MUST_DRAW)
            return take(turn, count)
        case Pass():
            if turn.phase is not Phase.OFFER:
                raise Refusal(RuleCode.NO_PASS_NOW)
            return turn.then(EventKind.PASS, phase=Phase.OVER)
        case Discard(card):
            return throw(turn, card)
        case Knock(card):
            turn = throw(turn, card, EventKind.KNOCK)
            limit = knock_limit(turn.rules, turn.upcard)
            if (points := deadwood(mask_of(turn.hand))) > limit:
                raise Refusal(RuleCode.TOO_MUCH_DEADWOOD, points=points, limit=limit)
            return turn
        case BigGin():
            require_play(turn)
            if deadwood(mask_of(turn.hand)):
                raise Refusal(RuleCode.NOT_BIG_GIN)
            return turn.then(EventKind.BIG_GIN, phase=Phase.OVER)
    raise Refusal(RuleCode.NOT_IN_THIS_GAME)


def begun(turn: Turn, *, first: bool, passes: int) -> Turn:
    """The upcard is offered to each player in turn. Once both have passed, it can't be taken."""
    if first or passes == 1:
        return replace(turn, phase=Phase.OFFER)
    return replace(turn, top=None) if passes else turn


def result(end: TurnEnd) -> Result | None:
    last = end.turn.events[-1].kind
    if last in (EventKind.KNOCK, EventKind.BIG_GIN):
        return scoring.knocked(end.hands, end.turn, big_gin=last is EventKind.BIG_GIN)
    if end.stalled or (last is EventKind.DISCARD and end.stock <= DEAD_STOCK):
        return scoring.void(end.hands, end.turn.rules)
    return None


def knock_limit(rules: Rules, upcard: Card | None) -> int:
    """The most deadwood that may be knocked with in a hand that began with this upcard."""
    if not rules.oklahoma or upcard is None:
        return KNOCK_LIMIT
    return 0 if upcard.rank == ACE else min(upcard.rank, KNOCK_LIMIT)


def best_discard(turn: Turn) -> tuple[Card, int]:
    """The card that may be thrown to leave the least deadwood, and that deadwood."""
    mask = mask_of(turn.hand)
    left = {card: deadwood(mask ^ 1 << card) for card in turn.hand if card != turn.taken}
    return min(left.items(), key=lambda choice: choice[1])
