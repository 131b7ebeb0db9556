"""Whether a turn can be finished without Undo. A yes rests on moves that the engine accepted."""

from functools import lru_cache
from itertools import islice

from rummy_bot.computer.grouping import groups_in
from rummy_bot.computer.players import completer_of
from rummy_bot.engine.cards import without
from rummy_bot.engine.laying import places_for
from rummy_bot.engine.melds import Melds, cards_in
from rummy_bot.engine.modes import allows, tried
from rummy_bot.engine.moves import Discard, Done, Draw, Lay, Move
from rummy_bot.engine.turn import Phase, Turn

# Panels are built on the event loop, so every search here is short.
_MOST_GROUPINGS = 8


@lru_cache(maxsize=1024)
def can_finish(turn: Turn) -> bool:
    if turn.phase is not Phase.PLAY or can_end(turn) or _ends_by_laying_off(turn):
        return True
    return completer_of(turn.rules.mode).can_complete(turn)


@lru_cache(maxsize=256)
def playable_takes(turn: Turn) -> tuple[int, ...]:
    """The numbers of cards that can be taken from a spread pile with the deepest playable."""
    return turn.rules.game.playable_depths(turn)


@lru_cache(maxsize=1024)
def best_melds(turn: Turn) -> Melds:
    """The melds that use most of the hand, or others if the turn can't end after those."""
    usual = groups_in(turn.hand, turn.rules, turn.melds_due)
    if not usual or turn.phase is not Phase.PLAY or _can_finish_after(turn, usual):
        return usual
    found = (
        end.table[len(turn.table) :] for end in completer_of(turn.rules.mode).completions(turn)
    )
    held = (melds for melds in found if melds and not without(cards_in(melds), turn.hand))
    return next(
        (melds for melds in islice(held, _MOST_GROUPINGS) if _can_finish_after(turn, melds)), usual
    )


def _ends_by_laying_off(turn: Turn) -> bool:
    """Whether the engine has a place for the taken card. The computers' search may miss one."""
    places = places_for(turn.owed_card, turn.table, turn.rules) if turn.owed_card else {}
    ends = (tried(turn, (move,)) for move in places)
    return any(end and (end.phase is Phase.OVER or can_end(end)) for end in ends)


def _can_finish_after(turn: Turn, melds: Melds) -> bool:
    laid = tried(turn, tuple(Lay(meld.cards) for meld in melds))
    return laid is not None and can_finish(laid)


def way_on(turn: Turn) -> Move | None:
    """The next move of some way to finish a turn that can't end as it is."""
    made = len(turn.steps)
    ends = completer_of(turn.rules.mode).completions(turn)
    return next((end.steps[made].move for end in ends if len(end.steps) > made), None)


def can_end(turn: Turn) -> bool:
    """Whether the turn can end now, with nothing more laid."""
    if turn.rules.has_pile:
        # Trying one discard is enough: all are judged alike, except the card just taken.
        spare = next((card for card in turn.hand if card != turn.kept_card), None)
        return spare is not None and allows(turn, Discard(spare))
    return allows(turn, Done()) or allows(turn, Draw())
