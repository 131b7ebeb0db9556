"""What the panel says of a puzzle: its goal, and afterwards how it went and a solution."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from cogs.framework import slots, wording
from cogs.framework.components import Part, Picture, Piece, Style, button, lines, row, small
from cogs.framework.context import Context
from cogs.framework.custom_ids import custom_id
from cogs.puzzles.ids import PuzzleAction
from cogs.tables.panel.inputs import Viewer
from cogs.tables.screens import phrases
from cogs.tables.screens.modes import screens_of
from renderers.scenes import HandScene, Look
from rummy_bot.engine.modes import step, tried
from rummy_bot.engine.moves import (
    Discard,
    Draw,
    Knock,
    Lay,
    LayOff,
    Move,
    Moves,
    Regroup,
    Swap,
    Take,
)
from rummy_bot.engine.notation import write_move
from rummy_bot.engine.showdown import arrange
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.locales import Words
from rummy_bot.model.profiles import Settings
from rummy_bot.model.status import Status
from rummy_bot.puzzles.model import Goal, Note, deadwood_shown, is_met, least_deadwood
from rummy_bot.tables.player.table_view import TableView


def play_page_button(ctx: Context) -> Part:
    return button(ctx.words("button-puzzle"), custom_id(0, PuzzleAction.PUZZLE))


def again_button(words: Words, table_id: int, hand: int, _seat: int, turn: int) -> Part:
    target = custom_id(table_id, PuzzleAction.PUZZLE_AGAIN, f"{hand} {turn}")
    return button(words("button-puzzle-again"), target)


def task(words: Words, table: TableView) -> slots.ExerciseTask:
    note, rules = Note.read(table.options.exercise), table.options.rules
    goal = words(f"puzzle-goal-{wording.key(note.goal)}", points=rules.opening)
    stakes = screens_of(rules.mode).stakes(words, table.view) if table.view else None
    return slots.ExerciseTask(
        _heading(words, table, note),
        lines(goal, stakes),
        button(words("button-puzzle-solution"), custom_id(table.id, PuzzleAction.PUZZLE_SOLUTION)),
    )


def _heading(words: Words, table: TableView, note: Note) -> str:
    mode = wording.mode_name(words, table.options.rules.mode)
    if note.rating is None:
        return words("puzzle-heading-own", mode=mode)
    return words("puzzle-heading", mode=mode, rating=str(note.rating))


def outcome(words: Words, settings: Settings, table: TableView) -> list[Piece]:
    note, start, end = Note.read(table.options.exercise), table.exercise, table.view
    target = custom_id(0, PuzzleAction.PUZZLE, note.onward)
    onward = row(button(words("button-puzzle-next"), target, Style.GREEN))
    if not (start and start.draft and end) or table.status not in (Status.FINISHED, Status.ENDED):
        return [words("puzzle-closed"), onward]
    look, solved = Viewer(words, settings).look, is_met(note.goal, note.solution, start, end)
    words = phrases.spelt(words) if settings.cards_as_words else words
    heading, rating = small(_heading(words, table, note)), _rating(words, note, solved)
    if solved:
        picture = _picture(words, look, replace(end, seen_table=start.table))
        return [heading, picture, lines(words("puzzle-solved"), rating), onward]
    after = tried(start.draft, (m for m in note.solution if m != Draw())) or start.draft
    shown = replace(start, hand=after.hand, table=after.table, pile=start.pile[after.took :])
    told = lines(_miss(words, note, start, end), *_sentences(words, start.draft, note.solution))
    return [heading, _picture(words, look, shown), told, rating, onward]


def _miss(words: Words, note: Note, start: SeatView, end: SeatView) -> str:
    if end.turn_number == start.turn_number:
        return words("puzzle-given-up")
    if note.goal is Goal.KNOCK and (left := deadwood_shown(end)) is not None:
        least = least_deadwood(start, note.solution)
        return words("puzzle-missed-knock", points=left, least=least)
    return words("puzzle-missed-better" if note.goal is Goal.IMPROVE else "puzzle-missed")


def _rating(words: Words, note: Note, solved: bool) -> str | None:
    if note.rating is None:
        return None
    before, after = round(note.player.rating), round(note.rating_after(solved).rating)
    return words("puzzle-rating", rating=str(after), change=f"{after - before:+}".replace("-", "−"))


def _picture(words: Words, look: Look, view: SeatView) -> Picture:
    """The table with its changed melds marked, or the hand in a game that lays no melds."""
    if view.rules.lays_melds:
        return phrases.table_picture(words, look, view)
    hand = arrange(view.hand)
    groups = tuple(meld.cards for meld in hand.melds)
    held = " · ".join(words.cards(cards) for cards in (*groups, hand.loose) if cards)
    return Picture(HandScene(look, groups, hand.loose), words("alt-hand", cards=held))


class _Step(NamedTuple):
    verb: str
    what: str = ""
    meld: int = 0  # This is the number of the meld that the step plays to.


def _sentences(words: Words, turn: Turn, solution: Moves) -> Iterator[str]:
    """The solution as a list. Moves of one kind in a row share a sentence."""
    steps: list[_Step] = []
    for move in solution:
        after = step(turn, move)
        steps += _steps(words, turn, move, after)
        turn = after
    for (verb, meld), alike in groupby(steps, key=lambda each: (each.verb, each.meld)):
        what = words.listing(each.what for each in alike)
        yield "- " + wording.filled(words, f"puzzle-step-{verb}", {"what": what}, meld=meld)


def _steps(words: Words, turn: Turn, move: Move, after: Turn) -> list[_Step]:
    verb = write_move(move).split()[0]
    match move:
        case Take(count):
            return [_Step("dig" if count > 1 else verb, words.card(turn.within_reach[count - 1]))]
        case Lay():
            return [_Step(verb, phrases.meld_text(words, after.table[-1]))]
        case LayOff(card, meld) | Swap(card, meld):
            return [_Step(verb, words.card(card), meld + 1)]
        case Regroup():
            lifted = (Counter(turn.table) - Counter(after.table)).elements()
            made = Counter(after.table) - Counter(turn.table)
            return [
                *(_Step("lift", phrases.meld_text(words, each)) for each in lifted),
                *(_Step("make", str(n)) for n, each in enumerate(after.table, 1) if each in made),
            ]
        case Discard(card) | Knock(card):
            return [_Step(verb, words.card(card))]
    return [_Step(verb)]
