"""The text under the panel's picture: what happened and what to do, in the lines that fit."""

from collections.abc import Iterator
from math import floor

from cogs.framework import slots, wording
from cogs.framework.components import lines, small
from cogs.framework.fitting import first_within, line_count
from cogs.tables.panel.actions import TurnButtons
from cogs.tables.panel.inputs import PanelInputs
from cogs.tables.panel.page_texts import news, page_text
from cogs.tables.panel.prompts import Need, Sentence, opening, prompts, selected, suggestions
from cogs.tables.panel.state import Page
from cogs.tables.screens import match, phrases, stories
from cogs.tables.screens.modes import screens_of
from rummy_bot.tables.player.table_view import Lesson

# `_LINES_BESIDE` lines of text fit in a panel that has `_MOST_ROWS` rows of buttons.
_MOST_ROWS, _LINES_BESIDE = 5, 3
_LINES_A_ROW = 1.7  # A row of buttons is as high as this many lines of text.
_MOST_LINES, _UNLIMITED = 5, 99
_SHORT_STOCK = 4  # With so few cards left, the panel warns of a void hand.
_SHORT_NAME = 12
_SEATS_A_ROW = 4


def guidance(inputs: PanelInputs, buttons: TurnButtons, rows: int, heading: str) -> str:
    """The text for a panel with this heading and this number of rows of buttons."""
    state, table = inputs.state, inputs.table
    if state.question:
        return f"**{state.question.text}**"
    if state.page not in (Page.HAND, Page.RESULT):
        return lines(state.notice, news(inputs), page_text(inputs))
    if table.exercise and not state.bench:
        # The task takes the place of the usual prompts, which would give its answer away.
        (task,) = slots.EXERCISE_TASK(inputs.words, table)
        return state.notice or lines(task.goal, selected(inputs))
    room = _LINES_BESIDE + floor(_LINES_A_ROW * (_MOST_ROWS - rows)) - line_count(heading)
    if table.lesson:
        told = lines(state.notice, _teaching(inputs, table.lesson), selected(inputs))
        # A lesson's table is nearly empty, so its picture leaves room for a line more.
        return told if inputs.is_tall or line_count(told) <= room + 1 else small(told)
    view = inputs.view
    if view.seats > _SEATS_A_ROW and screens_of(view.rules.mode).goals(inputs.words, view):
        room -= 1  # Two rows of seats above the goals make the picture a line taller.
    most = _UNLIMITED if inputs.is_tall else max(1, min(room, _MOST_LINES))
    return _fitted(inputs, [each for each in _sentences(inputs, buttons, most) if each[1]], most)


def _fitted(inputs: PanelInputs, sentences: list[Sentence], most: int) -> str:
    """Choose the sentences that fit: first those that are always needed, then the others' moves,
    and then the rest.
    """

    def said(*more: str | None) -> str:
        return " ".join(t for need, t in sentences if t and (need is Need.ALWAYS or t in more))

    story = first_within(most - line_count(said()), _stories(inputs))
    room = most - line_count(story)
    if line_count(said()) > room:
        return small(f"{story.removeprefix('-# ')} {said()}".strip())
    kept: list[str | None] = []
    for _, text in sorted(sentences, key=lambda sentence: sentence[0]):
        if line_count(said(*kept, text)) <= room:
            kept.append(text)
    return lines(story, said(*kept))


def _stories(inputs: PanelInputs) -> Iterator[str]:
    """What the others did, from the fullest form to the shortest, until the player has acted."""
    words, view = inputs.words, inputs.view
    if view.step_count or (inputs.playing and inputs.state.selected):
        return
    events = stories.since_last_turn(view)
    names = phrases.seat_names(words, inputs.table)
    for brief in (False, True):
        told = stories.of_turns(
            words, names, events, view.table, brief=brief, draws=False, most=len(events)
        )
        yield " ".join(told)
        yield small(" ".join(told))
        names = phrases.seat_names(words, inputs.table, _SHORT_NAME)
    yield small(stories.in_short(words, names, view))


def _sentences(inputs: PanelInputs, buttons: TurnButtons, most: int) -> Iterator[Sentence]:
    words, table, view, state = inputs.words, inputs.table, inputs.view, inputs.state
    screens, turn = screens_of(view.rules.mode), view.draft
    if status := match.status(words, table):
        controls = table.controls
        urgent = controls.paused_until or controls.offered_by or controls.stalled_seat is not None
        yield Need.ALWAYS if urgent else Need.SOME, status.replace("\n", " ")
    away = view.seat is not None and table.seats[view.seat].away
    missed = table.timed_out and not view.step_count
    yield (
        Need.ALWAYS,
        state.notice or (words("panel-away" if away else "panel-timed-out") if missed else None),
    )
    steps = list(prompts(inputs, buttons, turn) if turn and not state.advice else ())
    if state.advice:
        advice = first_within(most, suggestions(inputs, state.advice))
        steps = [(Need.ALWAYS, advice), (Need.MUCH, selected(inputs, unless_in=advice))]
    elif turn is None:
        steps = _waiting(inputs)
    # A notice answers the player's tap, so everything else gives way to it.
    needed = Need.MUCH if state.notice else Need.ALWAYS
    yield from ((max(need, needed), text) for need, text in steps)
    # A prompt that names the points of the opening would clash with "0 laid".
    falls_short = any(not (each.sound or each.after.opened) for each in inputs.offers.meld)
    if not (turn and not state.advice and (falls_short or opening(inputs, turn))):
        yield Need.MUCH if turn else Need.LITTLE, screens.figures(words, view, state.cards)
    if turn and view.rules.has_pile and not view.reshuffles_left and view.stock <= _SHORT_STOCK:
        yield Need.MUCH, words("panel-short-stock", mode=view.rules.mode.value)
    if turn and table.deadline:
        yield Need.SOME, f"⏱ {wording.timestamp(table.deadline)}"
    yield needed, screens.stakes(words, view)


def _waiting(inputs: PanelInputs) -> list[Sentence]:
    words, view = inputs.words, inputs.view
    name = phrases.seat_names(words, inputs.table, _SHORT_NAME)[view.seat_to_move or 0]
    waiting = words("panel-waiting", name=name)
    if view.may_claim or view.claimed:
        claiming = screens_of(view.rules.mode).claiming(words, view)
        return [(Need.MUCH, waiting), (Need.ALWAYS, claiming)]
    return [(Need.ALWAYS, waiting)]


def _teaching(inputs: PanelInputs, lesson: Lesson) -> str:
    words, key = inputs.words, f"lesson-{lesson.name}-{lesson.step}"
    return words(key) if lesson.move and words.has(key) else words("lesson-watch")
