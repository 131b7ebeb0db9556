"""Why one way to play a turn is better than another: the most telling thing that is true of it."""

from dataclasses import dataclass
from enum import StrEnum, auto

from rummy_bot.computer.masks import Held, meld_outs
from rummy_bot.computer.planner import melds_in_hand
from rummy_bot.engine.cards import JOKER, Card, Cards, plus, without
from rummy_bot.engine.deadwood import cards_of, deadwood, mask_of
from rummy_bot.engine.events import EventKind
from rummy_bot.engine.melds import cards_in
from rummy_bot.engine.moves import Discard, Knock
from rummy_bot.engine.scoring import Ending, card_value
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.review.coaching.guessing import fits_table, frees_joker

_CLEARLY_HIGHER = 3  # A card is called higher only if it counts so many points more.


class ReasonKind(StrEnum):
    """Why another move was better. Each kind has a sentence in the catalogues, which may use the
    `cards`, `more` and `less` of its `Reason`."""

    GOES_OUT = auto()
    GOES_OUT_AT_ONCE = auto()
    GIN = auto()
    BIG_GIN = auto()
    KNOCK = auto()  # A knock with `less` deadwood was possible.
    LOWER_KNOCK = auto()  # A knock with `less` deadwood was possible, instead of `more`.
    PLAY_ON = auto()  # Playing on was better than knocking with `more` deadwood.
    # `cards` lay on the pile.
    PILE_OPENS = auto()
    PILE_PLAYS = auto()
    PILE_SCORES = auto()  # Taking down to that card would have laid `more` points.
    PILE_JOKER = auto()
    PILE_MELDS = auto()
    PILE_NO_MELD = auto()
    PILE_TOO_MANY = auto()  # Taking left `more` points in the hand.
    # These are about laying cards.
    NO_DRAW = auto()
    DRAW_FIRST = auto()
    OPENS = auto()
    FREES_JOKER = auto()  # Swapping `cards` would have freed a joker.
    SHEDS_POINTS = auto()  # The hand would have held `less` points instead of `more`.
    HOLD_FOR_DOUBLE = auto()
    KEEP_JOKER = auto()
    HOLD_BACK = auto()  # It was better to keep `cards`.
    # `cards` was discarded.
    JOKER_THROWN = auto()
    BREAKS_MELD = auto()
    FEEDS_JOKER = auto()
    FEEDS_TABLE = auto()
    MORE_OUTS = auto()  # `more` unseen cards would have made a meld, instead of `less`.
    # The next player holds `cards`, which go with the discard.
    FEEDS_HAND = auto()
    # `cards` should have been discarded. It counts `more`, and the discard `less`.
    HIGHER_CARD = auto()
    # Only the playouts tell the two apart.
    WINS_MORE = auto()  # The other move wins `more` hands in a hundred, instead of `less`.
    SCORES_MORE = auto()


@dataclass(frozen=True, slots=True)
class Reason:
    why: ReasonKind
    cards: Cards = ()
    more: int = 0
    less: int = 0

    @property
    def key(self) -> str:
        return f"why-{self.why}".replace("_", "-")


# Of two endings in one mode, the later is the better.
FINISHES = {
    Ending.HAND_EMPTY: ReasonKind.GOES_OUT,
    Ending.OUT: ReasonKind.GOES_OUT,
    Ending.HAND_ROMME: ReasonKind.GOES_OUT_AT_ONCE,
    Ending.GIN: ReasonKind.GIN,
    Ending.BIG_GIN: ReasonKind.BIG_GIN,
}


@dataclass(frozen=True, slots=True)
class Contrast:
    """Two ways to play from one view. Each goes to the turn's end, or to a draw from the stock."""

    view: SeatView
    played: Turn
    better: Turn
    unseen: Cards
    next_holds: Cards  # The next player is known to hold these.


def reason_for(contrast: Contrast) -> Reason | None:
    played, better = contrast.played, contrast.better
    if isinstance(played.move, Knock) or isinstance(better.move, Knock):
        return _about_knocking(played, better)
    if _from_pile(played) != _from_pile(better):
        return _about_pile(contrast)
    if _thrown(played) == JOKER and JOKER in better.hand:
        return Reason(ReasonKind.JOKER_THROWN)
    if sorted(played.played) != sorted(better.played):
        return _about_laying(played, better)
    return _about_discard(contrast)


def _from_pile(turn: Turn) -> Cards:
    return next((event.cards for event in turn.events if event.kind is EventKind.TAKE), ())


def _thrown(turn: Turn) -> Card | None:
    return turn.move.card if isinstance(turn.move, Discard) else None


def _points(turn: Turn) -> int:
    return sum(card_value(card, turn.rules) for card in turn.hand)


def _melded(hand: Cards, turn: Turn) -> Cards:
    """The natural cards of a hand that its melds take."""
    return tuple(card for card in cards_in(melds_in_hand(hand, turn.rules)) if card != JOKER)


def _about_knocking(played: Turn, better: Turn) -> Reason | None:
    mine, least = (deadwood(mask_of(turn.hand)) for turn in (played, better))
    if not isinstance(better.move, Knock):
        return Reason(ReasonKind.PLAY_ON, more=mine)
    if not isinstance(played.move, Knock):
        return Reason(ReasonKind.KNOCK, less=least)
    return Reason(ReasonKind.LOWER_KNOCK, more=mine, less=least) if least < mine else None


def _about_pile(contrast: Contrast) -> Reason | None:
    played, better = contrast.played, contrast.better
    took, left = _from_pile(played), _from_pile(better)
    if len(took) > max(1, len(left)):
        return Reason(ReasonKind.PILE_TOO_MANY, more=_points(played))
    if len(took) > len(left):
        used = took[0] == JOKER or took[0] in played.played
        melds = took[0] in _melded(plus(contrast.view.hand, *took), played)
        return None if used or melds else Reason(ReasonKind.PILE_NO_MELD, took)
    card = better.taken
    assert card is not None
    if card == JOKER:
        return Reason(ReasonKind.PILE_JOKER)
    if len(left) > 1:
        worth = better.rules.game.table_points
        points = worth(better.table) - worth(contrast.view.table)
        return Reason(ReasonKind.PILE_SCORES, (card,), points)
    if card in better.played:
        opens = better.rules.opening and not better.was_opened
        return Reason(ReasonKind.PILE_OPENS if opens else ReasonKind.PILE_PLAYS, (card,))
    return Reason(ReasonKind.PILE_MELDS, (card,)) if card in _melded(better.hand, better) else None


def _about_laying(played: Turn, better: Turn) -> Reason | None:
    rules = played.rules
    # Where a draw is optional, a line that stops at it says nothing of what is laid afterwards.
    if played.phase is not Phase.OVER:
        return Reason(ReasonKind.NO_DRAW)
    if better.phase is not Phase.OVER:
        return Reason(ReasonKind.DRAW_FIRST)
    if rules.opening and better.opened and not played.opened:
        return Reason(ReasonKind.OPENS)
    if (swaps := without(_swapped(better), _swapped(played))) and not _swapped(played):
        return Reason(ReasonKind.FREES_JOKER, swaps[:1])
    if len(better.played) > len(played.played) and _points(better) < _points(played):
        return Reason(ReasonKind.SHEDS_POINTS, more=_points(played), less=_points(better))
    doubles = not (rules.hand_romme_first and played.others_opened)
    if played.opened and not better.opened and doubles:
        return Reason(ReasonKind.HOLD_FOR_DOUBLE)
    if JOKER in without(played.played, better.played) and JOKER in better.hand:
        return Reason(ReasonKind.KEEP_JOKER)
    if not without(better.played, played.played):
        return Reason(ReasonKind.HOLD_BACK, without(played.played, better.played))
    return None


def _swapped(turn: Turn) -> Cards:
    return tuple(event.cards[0] for event in turn.events if event.kind is EventKind.SWAP)


def _about_discard(contrast: Contrast) -> Reason | None:
    view, played, better = contrast.view, contrast.played, contrast.better
    card, other, rules = _thrown(played), _thrown(better), view.rules
    if card is None or other is None or card == other:
        return None
    melded = _melded(better.hand, better)
    if card in melded and len(melded) > len(_melded(played.hand, played)):
        return Reason(ReasonKind.BREAKS_MELD, (card,))
    may_lay_off = rules.game.scores_melds or (played.seat + 1) % view.seats in view.opened
    for why, feeds in ((ReasonKind.FEEDS_JOKER, frees_joker), (ReasonKind.FEEDS_TABLE, fits_table)):
        if may_lay_off and feeds(card, played.table, rules) > feeds(other, played.table, rules):
            return Reason(why, (card,))
    near, others = (_partners(each, contrast.next_holds) for each in (card, other))
    if len(near) > len(others):
        return Reason(ReasonKind.FEEDS_HAND, near)
    more, less = (_live_outs(turn, contrast.unseen) for turn in (better, played))
    if more > less:
        return Reason(ReasonKind.MORE_OUTS, (card,), more, less)
    more, less = card_value(other, rules), card_value(card, rules)
    if more >= less + _CLEARLY_HIGHER and other not in _melded(played.hand, played):
        return Reason(ReasonKind.HIGHER_CARD, (other,), more, less)
    return None


def _partners(card: Card, cards: Cards) -> Cards:
    """Those of its rank in another suit, and its neighbours in its own."""
    same_rank = (each for each in cards if each.rank == card.rank and each != card)
    return tuple(sorted({*same_rank, *(each for each in cards if abs(each - card) == 1)}))


def _live_outs(turn: Turn, unseen: Cards) -> int:
    """How many unseen cards would make a new meld with two of the hand's loose cards."""
    loose = Held.of(without(turn.hand, _melded(turn.hand, turn))).once
    outs = cards_of(meld_outs(loose, turn.rules.ace_high))
    return sum(card in outs for card in unseen)
