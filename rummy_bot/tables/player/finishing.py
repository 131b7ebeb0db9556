"""Whether a draft can be finished without Undo. A yes rests on moves that the engine took."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from rummy_bot.computer.planner import melds_in_hand
from rummy_bot.computer.robber.plays import Effort, all_that_goes
from rummy_bot.computer.romme.plays import options, realise
from rummy_bot.engine.cards import without
from rummy_bot.engine.melds import Melds, cards_in
from rummy_bot.engine.modes import allows, step
from rummy_bot.engine.modes.rum500 import playable_depths, way_to_play
from rummy_bot.engine.moves import Discard, Done, Draw, Lay, Moves
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.turn import Phase, Turn

# Panels are built on the event loop, so every search here is short.
_MOST_TRIES, _MOST_GROUPINGS = 120, 8
_ROBBING = Effort(robs=(0, 1, 2), steps=150)


def after(turn: Turn, moves: Moves) -> Turn | None:
    """The draft after these moves, or None if the engine refuses one."""
    try:
        for move in moves:
            turn = step(turn, move)
    except Refusal:
        return None
    return turn


@lru_cache(maxsize=4096)
def can_finish(turn: Turn) -> bool:
    if turn.phase is not Phase.PLAY or _can_end(turn):
        return True
    if turn.rules.spec.regroups:
        laid = after(turn, all_that_goes(turn, _ROBBING))
        return laid is not None and (laid.phase is Phase.OVER or _can_end(laid))
    if turn.rules.spec.spread_pile and turn.owed_card:
        return bool(way_to_play(turn, turn.owed_card))
    return any(_completions(turn))


@lru_cache(maxsize=256)
def playable_takes(turn: Turn) -> tuple[int, ...]:
    """Of a spread pile, each number of cards whose deepest could then be played."""
    return tuple(playable_depths(turn))


@lru_cache(maxsize=2048)
def best_melds(turn: Turn) -> Melds:
    """The melds that use most of the hand, unless only others let the turn be finished."""
    usual = melds_in_hand(turn.hand, turn.rules)
    if not usual or turn.phase is not Phase.PLAY or _lead_on(turn, usual):
        return usual
    found = (end.table[len(turn.table) :] for end in _completions(turn))
    held = (melds for melds in found if melds and not without(cards_in(melds), turn.hand))
    return next((melds for melds in islice(held, _MOST_GROUPINGS) if _lead_on(turn, melds)), usual)


def _lead_on(turn: Turn, melds: Melds) -> bool:
    laid = after(turn, tuple(Lay(meld.cards) for meld in melds))
    return laid is not None and can_finish(laid)


def _can_end(turn: Turn) -> bool:
    if turn.rules.has_pile:
        # The duties are the same whichever card goes, as long as it isn't the one just taken.
        spare = next((card for card in turn.hand if card != turn.kept_card), None)
        return spare is not None and allows(turn, Discard(spare))
    return allows(turn, Done()) or allows(turn, Draw())


def _completions(turn: Turn) -> Iterator[Turn]:
    """Drafts that this one can become and that can end, those with the fewest cards left first."""
    ways = sorted(options(turn), key=lambda way: (way.left.size - way.left.jokers, -way.value))
    plays = (realise(turn, way) for way in ways[:_MOST_TRIES])
    return (play.after for play in plays if play)
