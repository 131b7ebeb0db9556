"""Finding a play that meets a goal, and checking that the obvious buttons don't."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import islice

from rummy_bot.computer.masks import in_melds
from rummy_bot.computer.players import completer_of
from rummy_bot.computer.regrouping.rearranging import bare, renumbered
from rummy_bot.computer.regrouping.search import Search
from rummy_bot.computer.robber.opening import opening
from rummy_bot.engine.cards import JOKER
from rummy_bot.engine.deadwood import deadwood, mask_of
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.match import Match
from rummy_bot.engine.modes import allows, tried
from rummy_bot.engine.moves import BigGin, Discard, Done, Knock, Move, Moves, Regroup, Take
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.engine.shuffle import SEED_BYTES
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.puzzles.model import Goal
from rummy_bot.tables.player.unaided import unaided_offers

_ROBBING_STEPS, _MOST_ROBBED = 1_500, 4
_MOST_CARDS = 15  # With more, the panel has menus in place of card buttons.
_MOST_PLAYS = 3


def finishing_goal(rules: Rules) -> Goal:
    """The goal that ends a hand of this game."""
    moves = rules.game.moves
    return Goal.KNOCK if Knock in moves else Goal.ROB if Regroup in moves else Goal.GO_OUT


@cache
def goals_in(mode: Mode) -> tuple[Goal, ...]:
    """The goals of this game's puzzles.

    Opening is one only where the smallest meld is not enough to open.
    """
    rules = Rules.of(mode)
    first = deal_from(Match.begin(rules, rules.seats[0]), bytes(SEED_BYTES)).draft
    must_open = rules.lays_melds and not replace(first, laid=1).opened
    return (finishing_goal(rules), *[Goal.OPEN] * must_open)


def solve(goal: Goal, turn: Turn) -> Moves:
    """Moves to the end of the turn that meet the goal without a draw, if any are found."""
    for start in _starts(turn):
        if len(start.hand) <= _MOST_CARDS and (moves := _SOLVERS[goal](start)):
            return (*_moves_between(turn, start), *moves)
    return ()


def is_obvious(goal: Goal, turn: Turn) -> bool:
    """Whether the buttons meet the goal, in any order, with no card selected but a joker that
    is laid off, and the discard. Choosing how deep to dig in a spread pile is not obvious."""
    start = turn if turn.phase is Phase.PLAY else tried(turn, (Take(),))
    waiting, seen = [start] if start else [], set()
    while waiting:
        draft = waiting.pop()
        if (state := (draft.hand, draft.table)) in seen:
            continue
        seen.add(state)
        if goal is Goal.KNOCK:
            return _knock_is_obvious(draft)
        if _ending(goal, draft) is not None:
            return True
        offers = unaided_offers(draft, ())
        waiting += [each.after for each in (*offers.meld, *offers.lay_off, *offers.swap)]
        if JOKER in draft.hand:
            waiting += [each.after for each in unaided_offers(draft, (JOKER,)).lay_off[:1]]
    return False


def _starts(turn: Turn) -> Iterator[Turn]:
    """The drafts in which cards can be played, after each take that the turn allows."""
    if turn.phase is Phase.PLAY:
        yield turn
        return
    for count in turn.rules.game.playable_depths(turn) or (1,):
        if taken := tried(turn, (Take(count),)):
            yield taken


def _moves_between(turn: Turn, later: Turn) -> Moves:
    return tuple(step.move for step in later.steps[len(turn.steps) :] if step.move)


def _ending(goal: Goal, turn: Turn) -> Moves | None:
    """What is left to do if the draft meets the goal as it stands: at most the turn's last move."""
    if not (turn.opened if goal is Goal.OPEN else len(turn.hand) <= turn.rules.has_pile):
        return None
    if turn.phase is Phase.OVER:
        return ()
    dearest_first = sorted(turn.hand, key=lambda card: -card.rank)
    last: list[Move] = [Done(), *map(Discard, dearest_first)]
    return next(((move,) for move in last if allows(turn, move)), None)


def _by_laying(goal: Goal, turn: Turn) -> Moves:
    ends = completer_of(turn.rules.mode).completions(turn)
    # The plays that leave the fewest cards come first, so only the first few could go out.
    for end in islice(ends, _MOST_PLAYS):
        for draft in (turn, *end.steps[len(turn.steps) :]):
            if (last := _ending(goal, draft)) is not None:
                return (*_moves_between(turn, draft), *last)
    return ()


def _by_opening(turn: Turn) -> Moves:
    if turn.rules.has_pile:
        return _by_laying(Goal.OPEN, turn)
    melds = opening(turn) or ()
    return (*melds, Done()) if melds and allows(turn, *melds, Done()) else ()


def _by_knocking(turn: Turn) -> Moves:
    moves = (BigGin(), turn.rules.game.best_knock(turn))
    return next(((move,) for move in moves if allows(turn, move)), ())


def _knock_is_obvious(turn: Turn) -> bool:
    """Whether a knock is too easy for a puzzle.

    It is, unless a card of a possible meld must go and some other knock is allowed but worse.
    """
    mask, knocks = mask_of(turn.hand), [card for card in turn.hand if card != turn.taken]
    left = {card: deadwood(mask ^ 1 << card) for card in knocks}
    least, melding = min(left.values()), in_melds(mask, turn.rules.aces)
    if not deadwood(mask) or any(left[c] == least and not melding >> c & 1 for c in knocks):
        return True
    return not any(left[card] > least and allows(turn, Knock(card)) for card in knocks)


def _by_robbing(turn: Turn) -> Moves:
    """The finish that robs the fewest melds."""
    if not turn.opened:
        return _by_laying(Goal.ROB, turn)
    search = Search(turn.rules, _ROBBING_STEPS)
    found = search.gentlest(bare(turn.table), turn.hand, (), range(_MOST_ROBBED + 1))
    return (Regroup(bare(renumbered(turn.table, found, turn.rules))),) if found else ()


_SOLVERS: dict[Goal, Callable[[Turn], Moves]] = {
    Goal.GO_OUT: partial(_by_laying, Goal.GO_OUT),
    Goal.OPEN: _by_opening,
    Goal.KNOCK: _by_knocking,
    Goal.ROB: _by_robbing,
}
