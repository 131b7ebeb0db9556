"""How a hand ended, and what each seat adds to its total."""

from dataclasses import dataclass
from enum import StrEnum, auto

from rummy_bot.engine.cards import ACE, JOKER, Card, Cards
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.showdown import Showdown, arrange, defend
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


GIN_BONUS = {Ending.KNOCK: 0, Ending.UNDERCUT: 25, Ending.GIN: 25, Ending.BIG_GIN: 31}


@dataclass(frozen=True, slots=True)
class Score:
    """All that a match, and its stats, keep of a hand."""

    ending: Ending
    winners: tuple[int, ...]
    points: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Result:
    score: Score
    hands: tuple[Cards, ...]
    values: tuple[int, ...]  # of each hand; in Gin, its deadwood after layoffs
    showdown: Showdown | None = None


@dataclass(frozen=True, slots=True, repr=False)
class TurnEnd:
    """What a mode needs to say whether a finished turn ends the hand. It holds every hand, so it
    has no repr that a log could show."""

    turn: Turn
    hands: tuple[Cards, ...]
    stock: int
    can_reshuffle: bool
    passes: int  # in a row
    stalled: bool  # for too many turns nobody has drawn or played


def card_value(card: Card, rules: Rules) -> int:
    """What a card left in the hand counts."""
    if card == JOKER:
        return 20 if rules.scoring == "penalty" else 15
    if card.rank == ACE and rules.scoring == "penalty":
        return 11
    return min(card.rank, 10)


def _values(hands: tuple[Cards, ...], rules: Rules) -> tuple[int, ...]:
    return tuple(sum(card_value(card, rules) for card in hand) for hand in hands)


def void(hands: tuple[Cards, ...], rules: Rules) -> Result:
    return Result(Score(Ending.VOID, (), (0,) * len(hands)), hands, _values(hands, rules))


def went_out(hands: tuple[Cards, ...], turn: Turn) -> Result:
    rules = turn.rules
    at_once = turn.laid > 0 and not turn.was_opened
    doubled = at_once and not (rules.hand_romme_first and turn.others_opened)
    values = _values(hands, rules)
    points = tuple(value * (2 if doubled else 1) for value in values)
    if rules.scoring == "collect":
        points = _only(turn.seat, sum(points), len(hands))
    ending = Ending.HAND_ROMME if doubled else Ending.OUT
    return Result(Score(ending, (turn.seat,), points), hands, values)


def all_passed(hands: tuple[Cards, ...], rules: Rules) -> Result:
    values = _values(hands, rules)
    winners = tuple(seat for seat, value in enumerate(values) if value == min(values))
    points = tuple(0 if seat in winners else value for seat, value in enumerate(values))
    return Result(Score(Ending.ALL_PASSED, winners, points), hands, values)


def knocked(hands: tuple[Cards, ...], knocker: int, *, big_gin: bool) -> Result:
    defender = 1 - knocker
    shown = arrange(hands[knocker])
    answer = defend(hands[defender], shown.melds if shown.deadwood else ())
    if not shown.deadwood:
        ending = Ending.BIG_GIN if big_gin else Ending.GIN
    else:
        ending = Ending.UNDERCUT if answer.deadwood <= shown.deadwood else Ending.KNOCK
    winner = defender if ending is Ending.UNDERCUT else knocker
    points = abs(answer.deadwood - shown.deadwood) + GIN_BONUS[ending]
    by_seat = (answer, shown) if knocker else (shown, answer)
    return Result(
        Score(ending, (winner,), _only(winner, points, 2)),
        hands,
        tuple(hand.deadwood for hand in by_seat),
        Showdown(knocker, by_seat),
    )


def _only(winner: int, points: int, seats: int) -> tuple[int, ...]:
    return tuple(points if seat == winner else 0 for seat in range(seats))
