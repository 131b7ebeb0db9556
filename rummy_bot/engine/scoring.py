"""How a hand ended, and what each seat adds to its total."""

from dataclasses import dataclass
from enum import StrEnum, auto

from rummy_bot.engine.cards import ACE, JOKER, Card, Cards
from rummy_bot.engine.melds import Melds, cards_in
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
    # In 500 Rum the best score wins the hand, however it ended.
    HAND_EMPTY = auto()
    STOCK_EMPTY = auto()
    STALLED = auto()


GIN_BONUS = {Ending.KNOCK: 0, Ending.UNDERCUT: 25, Ending.GIN: 25, Ending.BIG_GIN: 31}
HIGH_ACE_POINTS = 15  # in 500 Rum
_SPADES = 0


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
    bonus: int = 0  # for a gin, Big Gin or undercut
    doubled: bool = False  # by a spade as the first upcard
    laid: tuple[int, ...] = ()  # each seat's points on the table, where those score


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
    laid: tuple[int, ...]


def card_value(card: Card, rules: Rules) -> int:
    """What a card left in the hand counts."""
    if card == JOKER:
        return rules.joker_penalty if rules.scoring == "penalty" else 15
    if card.rank == ACE:
        return {"penalty": 11, "collect": 1, "laid": HIGH_ACE_POINTS}[rules.scoring]
    return min(card.rank, 10)


def table_points(melds: Melds) -> int:
    """What these melds score in 500 Rum, where only an ace below a 2 counts less than in a hand."""
    points = sum(HIGH_ACE_POINTS if c.rank == ACE else min(c.rank, 10) for c in cards_in(melds))
    return points - (HIGH_ACE_POINTS - 1) * sum(m.is_run and m.rank == ACE for m in melds)


def counts_double(rules: Rules, upcard: Card | None) -> bool:
    """Whether a hand of Gin that began with this upcard does."""
    return rules.oklahoma and rules.spades_double and upcard is not None and upcard.suit == _SPADES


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


def laid_minus_held(end: TurnEnd, ending: Ending) -> Result:
    values = _values(end.hands, end.turn.rules)
    points = tuple(laid - held for laid, held in zip(end.laid, values, strict=True))
    winners = tuple(seat for seat, each in enumerate(points) if each == max(points))
    return Result(Score(ending, winners, points), end.hands, values, laid=end.laid)


def knocked(hands: tuple[Cards, ...], turn: Turn, *, big_gin: bool) -> Result:
    rules, knocker, defender = turn.rules, turn.seat, 1 - turn.seat
    shown = arrange(hands[knocker])
    answer = defend(hands[defender], shown.melds if shown.deadwood else ())
    if not shown.deadwood:
        ending = Ending.BIG_GIN if big_gin else Ending.GIN
    else:
        ending = Ending.UNDERCUT if answer.deadwood <= shown.deadwood else Ending.KNOCK
    winner = defender if ending is Ending.UNDERCUT else knocker
    chosen = {Ending.GIN: rules.gin_bonus, Ending.UNDERCUT: rules.undercut_bonus}
    bonus, doubled = (GIN_BONUS | chosen)[ending], counts_double(rules, turn.upcard)
    points = (abs(answer.deadwood - shown.deadwood) + bonus) * (2 if doubled else 1)
    by_seat = (answer, shown) if knocker else (shown, answer)
    return Result(
        Score(ending, (winner,), _only(winner, points, 2)),
        hands,
        tuple(hand.deadwood for hand in by_seat),
        Showdown(knocker, by_seat),
        bonus,
        doubled,
    )


def _only(winner: int, points: int, seats: int) -> tuple[int, ...]:
    return tuple(points if seat == winner else 0 for seat in range(seats))
