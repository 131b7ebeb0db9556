"""Puzzles from a person's own games: finishes that they missed, and turns to try again."""

from collections.abc import Collection
from dataclasses import replace
from functools import reduce

from rummy_bot.engine.deal import Deal
from rummy_bot.engine.moves import Draw, Moves, Take
from rummy_bot.engine.notation import read_move
from rummy_bot.engine.records import read_record
from rummy_bot.engine.replay import replay
from rummy_bot.puzzles.making import is_proved
from rummy_bot.puzzles.model import Goal, Puzzle, is_met, least_deadwood
from rummy_bot.puzzles.solving import finishing_goal, solve
from rummy_bot.tables.changes.exercises import script_of


def turn_again(before: Deal, played: Moves, better: Moves) -> Puzzle:
    """The turn that begins with this deal, in which a review prefers `better` to `played`."""
    given = better[:1] if played[0] == better[0] == Draw() else ()
    script, solution = script_of(before, given), better[len(given) :]
    goal, end = finishing_goal(before.rules), reduce(Deal.play, better, before)
    if goal is not Goal.KNOCK and end.result and not end.hands[before.draft.seat]:
        return Puzzle(goal, script, solution)
    if isinstance(better[0], Take) and better[0] != played[0] and not end.result:
        # The mistake was where to draw, so whatever follows the right take is right.
        solution = better[:1]
    return Puzzle(Goal.IMPROVE, script, solution)


def missed_finish(record: str, hand: int, own: Collection[int]) -> Puzzle | None:
    """Find the first turn of a played hand that could have ended it, and didn't.

    `own` holds the indexes of the hand's moves that the person made themselves. The
    search is slow work, which belongs in a worker.
    """
    match = read_record(record)
    recorded = match.deals[hand - 1]
    deal = recorded.begin(replay(replace(match, deals=match.deals[: hand - 1])).match)
    goal, turn_began = finishing_goal(deal.rules), deal
    for place, move in enumerate(map(read_move, recorded.moves)):
        after = deal.play(move)
        if after.turn_number != deal.turn_number:
            if place in own and (puzzle := _missed(goal, turn_began, deal.draft.drew, after)):
                return puzzle
            turn_began = after
        deal = after
    return None


def _missed(goal: Goal, before: Deal, drew: bool, after: Deal) -> Puzzle | None:
    seat = before.draft.seat
    for given in ((), (Draw(),))[: 1 + drew]:
        start = reduce(Deal.play, given, before)
        solution = solve(goal, start.draft)
        if not solution or is_met(goal, solution, start.view(seat), after.view(seat)):
            continue
        # Playing on for gin is a choice, so only a gin or a better knock can have been missed.
        if goal is Goal.KNOCK and not after.result and least_deadwood(start.view(seat), solution):
            continue
        if is_proved(puzzle := Puzzle(goal, script_of(before, given), solution)):
            return puzzle
    return None
