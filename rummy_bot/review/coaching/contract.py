"""Reviewing Contract Rummy, where a hand is measured by the cards that its contract still lacks."""

from collections.abc import Iterator, Sequence
from math import log

from rummy_bot.computer.contract.plans import distance, plans
from rummy_bot.computer.grouping import groups_in
from rummy_bot.engine.cards import JOKER, Cards, plus, without
from rummy_bot.engine.melds import Melds, cards_in
from rummy_bot.engine.modes.contract import CONTRACTS
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.review.coaching import explaining
from rummy_bot.review.coaching.calibration import Calibration
from rummy_bot.review.coaching.counting import links, points_of, thrown
from rummy_bot.review.coaching.guessing import Clues, leftovers
from rummy_bot.review.coaching.reasons import Contrast, Reason, ReasonKind, because

CALIBRATION = Calibration(doubt=4.5, noise=55.0, doubt_a_point=0.2)
SHOWS_COST = True

# These rough values were fitted to playouts. A card that the contract lacks costs this many points
# of lead for each of the contract's sets and runs, because a larger contract takes longer to mend.
_A_SET, _A_RUN = 2.7, 8.7
_LATE = 0.6  # Once a rival has opened, only this share of that is still at stake.
_JOKER = 1.35  # A joker is worth this many cards besides the gap that it fills.
_CARDS_TO_DRAW = 45  # About so many different cards can come from the stock.
# Hope is counted in missing cards: for useful draws, for ways to the contract, and for having it.
_HOPE_OF_OUTS, _HOPE_OF_WAYS, _HOPE_FULFILLED = 0.6, 0.33, 1.0
_MOST_HOPE = 1.2  # A worse hand has more ways, which mustn't make up for the card that it lacks.
_LONGER_WAY = 0.25  # A way that needs one card more counts this much.
_POINT, _POINT_LATE = 0.07, 0.3  # This is the cost of a point in the hand.


def likely_cards(clues: Clues, unseen: Cards) -> Cards:
    """Guess another seat's hidden cards. Whoever has opened holds nothing that fits the table."""
    return leftovers(clues, unseen, clues.hidden) if clues.opened else unseen[: clues.hidden]


def may_gain_by_waiting(view: SeatView, played: Turn, *, lost: bool) -> bool:
    """Waiting never pays here, because nothing is doubled and the others can always discard what
    they draw.
    """
    return False


def work(view: SeatView) -> int:
    return 3


def worths(view: SeatView, turns: Sequence[Turn]) -> list[float]:
    rivals = [view.counts[seat] for seat in view.opened if seat != view.seat]
    contract = CONTRACTS[view.match.hands_scored]
    a_card = (_A_SET * contract.sets + _A_RUN * contract.runs) * (_LATE if rivals else 1)
    a_point = max(_POINT, _POINT_LATE / max(1, min(rivals))) if rivals else _POINT

    def worth(turn: Turn) -> float:
        if not (missing := _missing(turn)):
            return a_card * _HOPE_FULFILLED - a_point * points_of(turn.hand, turn.rules)
        outs = len(_nearer(turn, view.match.pack)) / _CARDS_TO_DRAW
        ways = sum(_LONGER_WAY ** (way.missing - missing) for way in plans(turn.hand, contract, 1))
        hope = min(_MOST_HOPE, _HOPE_OF_OUTS * outs + _HOPE_OF_WAYS * log(ways or 1))
        hope += outs * (turn.phase is not Phase.OVER)
        jokers = turn.hand.count(JOKER)
        held = points_of(without(turn.hand, (JOKER,) * jokers), turn.rules)
        return a_card * (hope + _JOKER * jokers * (not rivals) - missing) - a_point * held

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
        # The picture groups the contract's melds, so their cards mustn't be called loose.
        held = cards_in(groups_in(plus(played.hand, card), played.rules, played.melds_due))
        if played.opened or {card, other}.isdisjoint(held):
            yield from explaining.about_points(contrast, card, other)


def _missing(turn: Turn) -> int:
    return 0 if turn.opened else distance(turn.hand, CONTRACTS[turn.hands_scored])


def _nearer(turn: Turn, cards: Cards) -> Cards:
    """Those of these cards that would bring the contract nearer, each once and without jokers."""
    contract, missing = CONTRACTS[turn.hands_scored], _missing(turn)
    naturals = sorted({*cards} - {JOKER})
    return tuple(c for c in naturals if distance(plus(turn.hand, c), contract) < missing)
