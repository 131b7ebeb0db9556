"""How a hand ended, and what each seat adds to its total."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from rummy_bot.engine.cards import Card, Cards
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.showdown import Showdown
from rummy_bot.engine.turn import Turn


class Ending(StrEnum):
    OUT = auto()
    HAND_ROMME = auto()
    KNOCK = auto()
    UNDERCUT = auto()
    GIN = auto()
    BIG_GIN = auto()
    ALL_PASSED = auto()
    VOID = auto()
    # In 500 Rum the best score wins the hand, however it ended.
    HAND_EMPTY = auto()
    STOCK_EMPTY = auto()
    STALLED = auto()


@dataclass(frozen=True, slots=True)
class Score:
    """The part of a hand's result that the match and the stats keep."""

    ending: Ending
    winners: tuple[int, ...]
    points: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Result:
    score: Score
    hands: tuple[Cards, ...]
    values: tuple[int, ...]  # Each seat's cards count this much; in Gin, that is after layoffs.
    showdown: Showdown | None = None
    bonus: int = 0  # A gin, a Big Gin and an undercut each earn a bonus.
    doubled: bool = False  # In Oklahoma Gin, a spade as the first upcard doubles the hand.
    laid: tuple[int, ...] = ()  # Where melds score, these are each seat's points on the table.


@dataclass(frozen=True, slots=True, repr=False)
class TurnEnd:
    """What a mode needs to say whether a finished turn ends the hand. It holds every hand, so it
    has no repr that a log could show."""

    turn: Turn
    hands: tuple[Cards, ...]
    stock: int
    can_reshuffle: bool
    passes: int  # This counts the turns in a row that were passed.
    stalled: bool  # Nobody has drawn or played for too many turns.
    laid: tuple[int, ...]


def card_value(card: Card, rules: Rules) -> int:
    """The points that a card costs when it is left in the hand."""
    return rules.game.card_value(card, rules)


def hand_values(hands: tuple[Cards, ...], rules: Rules) -> tuple[int, ...]:
    return tuple(sum(card_value(card, rules) for card in hand) for hand in hands)


def void(hands: tuple[Cards, ...], rules: Rules) -> Result:
    return Result(Score(Ending.VOID, (), (0,) * len(hands)), hands, hand_values(hands, rules))


def went_out(hands: tuple[Cards, ...], turn: Turn, *, doubled: bool) -> Result:
    """The result of a hand in which every seat scores the cards that it still holds."""
    values = hand_values(hands, turn.rules)
    points = tuple(value * (2 if doubled else 1) for value in values)
    ending = Ending.HAND_ROMME if doubled else Ending.OUT
    return Result(Score(ending, (turn.seat,), points), hands, values)


def collected(result: Result) -> Result:
    """The same result with everyone's points going to the winner."""
    score = result.score
    points = only_for(score.winners[0], sum(score.points), len(score.points))
    return replace(result, score=replace(score, points=points))


def only_for(winner: int, points: int, seats: int) -> tuple[int, ...]:
    return tuple(points if seat == winner else 0 for seat in range(seats))
