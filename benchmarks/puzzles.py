"""Makes puzzles of each kind, and plays each one's own solution through the engine.

python -m benchmarks.puzzles [--each N] [--seed N] [GOAL ...]

The games that have a goal take turns to play a hand for it. The run fails if a solution is refused
or misses its goal, or if the obvious buttons meet the goal.
"""

from collections import Counter
from dataclasses import replace
from itertools import cycle
from random import Random
from statistics import quantiles
from time import process_time

import click

from rummy_bot.engine.modes import tried
from rummy_bot.engine.moves import Draw, Knock
from rummy_bot.engine.notation import write_move
from rummy_bot.engine.records import read_record
from rummy_bot.engine.replay import replay
from rummy_bot.engine.rules import Mode
from rummy_bot.engine.showdown import arrange
from rummy_bot.puzzles.making import puzzles_from_hand
from rummy_bot.puzzles.model import Goal, Puzzle
from rummy_bot.puzzles.solving import goals_in, is_obvious, solve
from rummy_bot.tables.changes.exercises import start_of

GOALS = sorted({goal for mode in Mode for goal in goals_in(mode)})


def is_solved(puzzle: Puzzle) -> bool:
    """Replay the solution as a record, and judge it without the puzzles' own `is_met`."""
    record = read_record(puzzle.script)
    (position,) = record.deals
    solved = replace(position, moves=(*position.moves, *map(write_move, puzzle.solution)))
    played = replay(replace(record, deals=(solved,)))
    start, end = start_of(puzzle.script).draft, played.deals[0]
    if played.illegal or end.turn_number != 1:
        return False
    if puzzle.goal is Goal.OPEN:
        return not start.was_opened and start.seat in end.opened
    if puzzle.goal is Goal.KNOCK:
        turn = tried(start, puzzle.solution[:-1])
        knocks = filter(None, (tried(turn, (Knock(card),)) for card in turn.hand))
        least = min(arrange(each.hand).deadwood for each in knocks)
        return end.result.showdown.hands[start.seat].deadwood == least
    return end.result is not None and not end.hands[start.seat]


def yields_to_buttons(puzzle: Puzzle) -> bool:
    deal = start_of(puzzle.script)
    drafts = [deal.draft, *([deal.play(Draw()).draft] if tried(deal.draft, (Draw(),)) else [])]
    return any(solve(puzzle.goal, turn) and is_obvious(puzzle.goal, turn) for turn in drafts)


@click.command(help=__doc__)
@click.option("--each", default=1000, show_default=True, type=click.IntRange(10))
@click.option("--seed", default=0, show_default=True)
@click.argument("goals", nargs=-1, type=click.Choice([goal.value for goal in GOALS]))
def main(each: int, seed: int, goals: tuple[str, ...]) -> None:
    sound = True
    for goal in map(Goal, goals or GOALS):
        modes, chance = cycle(m for m in Mode if goal in goals_in(m)), Random(seed)
        made, began = [], process_time()
        while len(made) < each:
            mode = next(modes)
            made += [(mode.value, puzzle) for puzzle in puzzles_from_hand(mode, goal, chance)]
        seconds, puzzles = (process_time() - began) / len(made), [p for _, p in made[:each]]
        solved = sum(map(is_solved, puzzles))
        obvious = sum(map(yields_to_buttons, puzzles))
        low, *_, high = quantiles((puzzle.rating for puzzle in puzzles), n=20)
        click.echo(
            f"{goal:7} {solved} of {each} solved, {obvious} obvious, {seconds * 1000:.0f} ms each,"
            f" 90% rated {low:.0f} to {high:.0f}, {dict(Counter(m for m, _ in made[:each]))}"
        )
        sound &= solved == each and not obvious
    raise SystemExit(not sound)


if __name__ == "__main__":
    main()
