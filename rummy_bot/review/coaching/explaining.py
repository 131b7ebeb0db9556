"""Why one way to play a turn is better than another: the most telling thing that is true of it, and
that the player can count in the picture of the position."""

from collections.abc import Iterator

from rummy_bot.computer.romme.normal import seeks_clean_run
from rummy_bot.engine.cards import ACE, DECK, JOKER, Card, Cards, plus, without
from rummy_bot.engine.events import EventKind
from rummy_bot.engine.melds import top_rank
from rummy_bot.engine.moves import Knock
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.scoring import card_value
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.review.coaching.counting import (
    broken_meld,
    loose,
    meld_around,
    meld_of,
    outs,
    points_of,
    thrown,
    unmelded,
)
from rummy_bot.review.coaching.guessing import fits_table, frees_joker
from rummy_bot.review.coaching.reasons import Contrast, Reason, ReasonKind, because

_CLEARLY_HIGHER = 3  # A card is called higher only if it counts this many points more.
_MOST_PER_POINT = 2  # A higher card explains a loss of at most this many times the difference.
_CLEARLY_MORE_OUTS = 3  # It takes this many more useful draws to explain a fuller hand.
_NEARLY_OUT = 4  # With more loose cards than this, going out all at once is too far off to name.


def usual_reasons(contrast: Contrast) -> Iterator[Reason]:
    """All the reasons that are true of the two ways to play, the most convincing first."""
    played, better = contrast.played, contrast.better
    if isinstance(played.move, Knock) or isinstance(better.move, Knock):
        yield from _about_knocking(played, better)
    if _from_pile(played) != _from_pile(better):
        yield from _about_pile(contrast)
        return
    if thrown(played) == JOKER and JOKER in better.hand:
        yield because(ReasonKind.JOKER_THROWN)
    card, other = thrown(played), thrown(better)
    if card and card != other and (meld := broken_meld(played)) and not broken_meld(better):
        yield because(ReasonKind.BREAKS_MELD, card=card, meld=meld)
    if sorted(played.played) != sorted(better.played):
        yield from about_laying(played, better)
    elif card and other and card != other:
        yield from about_feeding(contrast, card, other)
        yield from _about_outs(contrast, card, other)
        yield from about_next_hand(contrast, card, other)
        yield from _about_loose_cards(contrast, card, other)


def _from_pile(turn: Turn) -> Cards:
    return next((event.cards for event in turn.events if event.kind is EventKind.TAKE), ())


def _deadwood(hand: Cards, rules: Rules) -> int:
    return points_of(loose(hand, rules), rules)


def _about_knocking(played: Turn, better: Turn) -> Iterator[Reason]:
    mine, least = (_deadwood(turn.hand, turn.rules) for turn in (played, better))
    if not isinstance(better.move, Knock):
        yield because(ReasonKind.PLAY_ON, mine=mine)
    elif not isinstance(played.move, Knock):
        yield because(ReasonKind.KNOCK, least=least)
    elif least < mine:
        yield because(ReasonKind.LOWER_KNOCK, mine=mine, least=least)


def _about_pile(contrast: Contrast) -> Iterator[Reason]:
    view, played, better, rules = (
        contrast.view,
        contrast.played,
        contrast.better,
        contrast.view.rules,
    )
    took, left = _from_pile(played), _from_pile(better)
    if len(took) > len(left):
        yield from _about_taking_less(view, played, better, took)
        return
    card = left[-1]
    if card == JOKER:
        yield because(ReasonKind.PILE_JOKER)
    if rules.game.scores_melds and card in better.played:
        yield from _about_digging(contrast)
    if card in better.played and rules.opening and not better.was_opened:
        yield because(ReasonKind.PILE_OPENS, card=card)
    if meld := meld_around(card, plus(view.hand, card), rules):
        yield because(ReasonKind.PILE_MELDS, card=card, meld=meld)
    if card in better.played:
        yield because(ReasonKind.PILE_PLAYS, card=card)
    if melding := outs(card, better, contrast.unseen):
        yield because(ReasonKind.PILE_PAIRS, card=card, outs=melding)
    mine, least = _deadwood(view.hand, rules), _deadwood(better.hand, rules)
    if least < mine:
        yield because(ReasonKind.PILE_LOWERS, card=card, mine=mine, least=least)


def _about_digging(contrast: Contrast) -> Iterator[Reason]:
    """Where melds score, a take pays at once, or else by the melds that its other cards promise."""
    view, played, better = contrast.view, contrast.played, contrast.better
    if played.played:
        yield from _about_scoring(played, better)
        return
    points = _scored(better)
    kept = points_of(without(better.hand, view.hand), view.rules)
    less, more = (len(_all_outs(turn, contrast.unseen)) for turn in (played, better))
    if kept > points and more >= less + _CLEARLY_MORE_OUTS:
        yield because(ReasonKind.PILE_BUILDS, points=points, more=more, less=less)
    yield because(ReasonKind.PILE_SCORES, points=points)


def _all_outs(turn: Turn, unseen: Cards) -> set[Card]:
    return {out for card in unmelded(turn.hand, turn.rules) for out in outs(card, turn, unseen)}


def _scored(turn: Turn) -> int:
    """The points that the turn has put on the table."""
    start, points = turn, turn.rules.game.table_points
    while start.before:
        start = start.before
    return points(turn.table) - points(start.table)


def _about_scoring(played: Turn, better: Turn) -> Iterator[Reason]:
    if played.rules.game.scores_melds and (points := _scored(better) - _scored(played)) > 0:
        yield because(ReasonKind.LAYS_MORE, points=points)


def _about_taking_less(view: SeatView, played: Turn, better: Turn, took: Cards) -> Iterator[Reason]:
    kept, rules = without(took, without(took, played.hand)), view.rules
    if len(took) > 1 and kept:
        yield because(ReasonKind.PILE_TOO_MANY, cards=kept, points=points_of(kept, rules))
    if kept and JOKER not in took and not meld_around(took[0], plus(view.hand, *took), rules):
        yield because(ReasonKind.PILE_NO_MELD, card=took[0])
    yield from _about_holding(played, better)
    if rules.game.pile_reach > 1 and not better.took:
        yield because(ReasonKind.PILE_CAN_WAIT, card=took[-1])


def _about_holding(played: Turn, better: Turn) -> Iterator[Reason]:
    doubles = not (played.rules.hand_romme_first and played.others_opened)
    count = len(loose(better.hand, better.rules))
    if played.opened and not better.opened and doubles and count <= _NEARLY_OUT:
        yield because(ReasonKind.HOLD_FOR_DOUBLE, count=count)
    if JOKER in without(played.played, better.played) and JOKER in better.hand:
        yield because(ReasonKind.KEEP_JOKER)


def about_laying(played: Turn, better: Turn) -> Iterator[Reason]:
    rules = played.rules
    more, fewer = without(better.played, played.played), without(played.played, better.played)
    mine, least = points_of(played.hand, rules), points_of(better.hand, rules)
    # Where a draw is optional, a line that stops at it says nothing of what is laid afterwards.
    if played.phase is not Phase.OVER:
        yield because(ReasonKind.NO_DRAW, cards=more)
    if better.phase is not Phase.OVER:
        yield because(ReasonKind.DRAW_FIRST)
    if better.opened and not played.opened:
        yield because(ReasonKind.OPENS, mine=mine, least=least)
    if (swaps := _swapped(better)) and not _swapped(played):
        yield because(ReasonKind.FREES_JOKER, card=swaps[0])
    yield from _about_scoring(played, better)
    if len(more) > len(fewer) and least < mine:
        yield because(ReasonKind.SHEDS_POINTS, mine=mine, least=least)
    yield from _about_holding(played, better)
    if not more and not without(fewer, better.hand):
        yield because(ReasonKind.HOLD_BACK, cards=fewer)
    if least + _CLEARLY_HIGHER <= mine:
        yield because(ReasonKind.SHEDS_POINTS, mine=mine, least=least)


def _swapped(turn: Turn) -> Cards:
    return tuple(event.cards[0] for event in turn.events if event.kind is EventKind.SWAP)


def _spread_pile(contrast: Contrast) -> Cards:
    view = contrast.view
    return view.pile[contrast.played.took :] if view.rules.game.pile_reach > 1 else ()


def about_feeding(contrast: Contrast, card: Card, other: Card) -> Iterator[Reason]:
    """What the player's discard `card` offered the next player, and the better one did not."""
    view, table, rules = contrast.view, contrast.played.table, contrast.view.rules
    may_lay_off = rules.game.scores_melds or (contrast.played.seat + 1) % view.seats in view.opened
    for why, feeds in ((ReasonKind.FEEDS_JOKER, frees_joker), (ReasonKind.FEEDS_TABLE, fits_table)):
        if may_lay_off and feeds(card, table, rules) > feeds(other, table, rules):
            yield because(why, card=card)
    pile = _spread_pile(contrast)
    if (meld := meld_of(card, pile, rules)) and not meld_of(other, pile, rules):
        yield because(ReasonKind.FEEDS_PILE, card=card, meld=meld)


def about_next_hand(contrast: Contrast, card: Card, other: Card) -> Iterator[Reason]:
    near, others = (_partners(each, contrast.next_holds) for each in (card, other))
    if len(near) > len(others):
        yield because(ReasonKind.FEEDS_HAND, card=card, cards=near)


def _about_outs(contrast: Contrast, card: Card, other: Card) -> Iterator[Reason]:
    """What the player's discard `card` was good for, and the better one was not."""
    played, better, rules = contrast.played, contrast.better, contrast.view.rules
    if card not in unmelded(better.hand, rules) or other not in unmelded(played.hand, rules):
        return
    more, fewer = outs(card, better, contrast.unseen), outs(other, played, contrast.unseen)
    if len(more) > len(fewer):
        facts = {"outs": more, "fewer": fewer}
        yield because(ReasonKind.MORE_OUTS, card=card, other=other, count=len(fewer), **facts)
    rest = without(unmelded(played.hand, rules), (other,))
    if other in rest and not fewer:
        yield because(ReasonKind.TWIN, other=other)
    elif not fewer and (pair := _partners(other, rest)):
        gone = tuple(each for each in DECK if meld_of(other, (*pair, each), rules))
        if gone:
            yield because(ReasonKind.DEAD_PAIR, other=other, cards=pair, outs=gone)
    near, others = (_partners(each, _spread_pile(contrast)) for each in (card, other))
    if len(near) > len(others):
        yield because(ReasonKind.GOES_WITH_PILE, card=card, cards=near)


def _about_loose_cards(contrast: Contrast, card: Card, other: Card) -> Iterator[Reason]:
    played, rules = contrast.played, contrast.view.rules
    shown_loose = loose(plus(played.hand, card), rules)
    if card not in shown_loose:
        return
    if other not in shown_loose:
        if len(loose(contrast.better.hand, rules)) <= len(shown_loose):
            yield because(ReasonKind.SPARE_CARD, card=card, other=other)
        return
    mine, theirs = card_value(card, rules), card_value(other, rules)
    values = {"mine": mine, "theirs": theirs}
    needs_points = rules.opening and not played.opened and not seeks_clean_run(played)
    if needs_points and mine >= theirs + _CLEARLY_HIGHER:
        yield because(
            ReasonKind.NEEDS_POINTS, card=card, other=other, least=rules.opening, **values
        )
    yield from about_points(contrast, card, other)
    if rules.game.scores_melds and mine >= theirs + _CLEARLY_HIGHER:
        yield because(ReasonKind.SCORES_HIGHER, card=card, other=other, **values)
    mine, theirs = _runs_through(card, rules), _runs_through(other, rules)
    if mine > theirs:
        yield because(ReasonKind.MORE_RUNS, card=card, other=other, mine=mine, theirs=theirs)


def about_points(contrast: Contrast, card: Card, other: Card) -> Iterator[Reason]:
    mine, theirs = (card_value(each, contrast.view.rules) for each in (card, other))
    if theirs >= mine + _CLEARLY_HIGHER and contrast.loss <= _MOST_PER_POINT * (theirs - mine):
        yield because(ReasonKind.HIGHER_CARD, card=card, other=other, mine=mine, theirs=theirs)


def _partners(card: Card, cards: Cards) -> Cards:
    """The cards that pair with this one: those of its rank in another suit, and its neighbours in
    its own.
    """
    same_rank = (each for each in cards if each.rank == card.rank and each != card)
    return tuple(sorted({*same_rank, *(each for each in cards if abs(each - card) == 1)}))


def _runs_through(card: Card, rules: Rules) -> int:
    """In how many of the shortest runs the card can stand."""
    length = rules.game.shortest_run
    if rules.round_the_corner:
        return length
    runs = (range(low, low + length) for low in range(ACE, top_rank(rules) - length + 2))
    return sum(card.rank in run or card.rank + 13 in run for run in runs)
