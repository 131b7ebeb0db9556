"""Reviewing Contract Rummy, where a hand is measured by the cards that its contract still lacks."""

from collections.abc import Iterator, Sequence

from rummy_bot.computer.contract.plans import distance
from rummy_bot.engine.cards import JOKER, Cards, plus, without
from rummy_bot.engine.melds import Melds
from rummy_bot.engine.modes.contract import CONTRACTS
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.review.coaching import explaining
from rummy_bot.review.coaching.counting import links, points_of, thrown
from rummy_bot.review.coaching.guessing import Clues, leftovers
from rummy_bot.review.coaching.reasons import Contrast, Reason, ReasonKind, because

DOUBT, NOISE, SHOWS_COST = 3.0, 25.0, True

# These are rough values in points of lead: of a card that the contract lacks, a card that would
# help it, a joker, having opened, and a point in the hand.
_MISSING, _OUT, _JOKER, _OPENED, _POINT = 11, 0.6, 12, 2, 0.15


def likely_cards(clues: Clues, unseen: Cards) -> Cards:
    """Guess another seat's hidden cards. Whoever has opened holds nothing that fits the table."""
    return leftovers(clues, unseen, clues.hidden) if clues.opened else unseen[: clues.hidden]


def may_gain_by_waiting(view: SeatView, played: Turn, *, lost: bool) -> bool:
    """Waiting never pays here, because nothing is doubled and the others can always discard what
    they draw.
    """
    return False


def work(view: SeatView) -> int:
    return 7


def worths(view: SeatView, turns: Sequence[Turn]) -> list[float]:
    def worth(turn: Turn) -> float:
        draws = 1 if turn.phase is Phase.OVER else 1.5
        outs = 0 if turn.opened else len(_nearer(turn, view.match.pack))
        jokers = 0 if turn.opened or not _missing(turn) else turn.hand.count(JOKER)
        held = _POINT * points_of(without(turn.hand, (JOKER,) * jokers), turn.rules)
        hope = _OUT * outs * draws + (_JOKER - _MISSING) * jokers
        return hope + _OPENED * turn.opened - _MISSING * _missing(turn) - held

    return [worth(turn) for turn in turns]


def melds_held(hand: Cards, rules: Rules) -> Melds:
    """Only the contract's melds count, and the reasons speak of the contract as a whole."""
    return ()


def reasons(contrast: Contrast) -> Iterator[Reason]:
    played, better = contrast.played, contrast.better
    card, other = thrown(played), thrown(better)
    figures = {"mine": _missing(played), "least": _missing(better)}
    if played.taken and not better.taken:
        if played.taken != JOKER and played.taken in played.hand and len({*figures.values()}) == 1:
            yield because(ReasonKind.PILE_NO_NEARER, card=played.taken)
    elif better.taken and not played.taken:
        if better.taken == JOKER:
            yield because(ReasonKind.PILE_JOKER)
        if better.taken in better.played:
            why = ReasonKind.PILE_PLAYS if better.was_opened else ReasonKind.PILE_OPENS
            yield because(why, card=better.taken)
        if figures["least"] < figures["mine"]:
            yield because(ReasonKind.PILE_NEARER, card=better.taken, **figures)
    elif card == JOKER and JOKER in better.hand:
        yield because(ReasonKind.JOKER_THROWN)
    elif sorted(played.played) != sorted(better.played):
        laying = explaining.about_laying(played, better)
        yield from (each for each in laying if each.why is not ReasonKind.HOLD_FOR_DOUBLE)
    elif card and other and card != other:
        if figures["least"] < figures["mine"]:
            yield because(ReasonKind.CONTRACT_FURTHER, card=card, other=other, **figures)
        yield from explaining.about_feeding(contrast, card, other)
        if played.opened:
            why = ReasonKind.MORE_OUTS
            more, fewer = (
                links(card, better, contrast.unseen),
                links(other, played, contrast.unseen),
            )
        else:
            why = ReasonKind.CONTRACT_OUTS
            theirs, mine = _nearer(better, contrast.unseen), _nearer(played, contrast.unseen)
            more, fewer = without(theirs, mine), without(mine, theirs)
        if len(more) > len(fewer):
            yield because(why, card=card, other=other, count=len(fewer), outs=more, fewer=fewer)
        yield from explaining.about_next_hand(contrast, card, other)
        yield from explaining.about_points(contrast, card, other)


def _missing(turn: Turn) -> int:
    return 0 if turn.opened else distance(turn.hand, CONTRACTS[turn.hands_scored])


def _nearer(turn: Turn, cards: Cards) -> Cards:
    """Those of these cards that would bring the contract nearer, each once and without jokers."""
    contract, missing = CONTRACTS[turn.hands_scored], _missing(turn)
    naturals = sorted({*cards} - {JOKER})
    return tuple(c for c in naturals if distance(plus(turn.hand, c), contract) < missing)
