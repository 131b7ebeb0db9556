"""The panel as a message: one picture, what to do now, and the controls."""

import re
from dataclasses import replace
from itertools import chain

from cogs.framework import slots, wording
from cogs.framework.components import (
    Picture,
    Screen,
    Style,
    button,
    lines,
    link,
    row,
    rows,
    screen,
    small,
)
from cogs.framework.custom_ids import custom_id
from cogs.tables.ids import Action
from cogs.tables.panel.actions import TurnButtons
from cogs.tables.panel.controls import PanelRows
from cogs.tables.panel.guidance import guidance
from cogs.tables.panel.heading import heading, lesson_heading
from cogs.tables.panel.inputs import PanelInputs, Viewer
from cogs.tables.panel.page_texts import news
from cogs.tables.panel.state import MORE_PAGES, Page, PanelState
from cogs.tables.screens import match, phrases, seats, summary
from cogs.tables.screens.buttons import action_button
from cogs.tables.screens.endings import closed
from cogs.tables.screens.rules import rules_pieces
from renderers.scenes import HandScene, PanelScene
from rummy_bot.engine.cards import Card
from rummy_bot.engine.moves import Lay, Moves
from rummy_bot.locales import Words
from rummy_bot.model.status import Status
from rummy_bot.tables.changes.lessons import LESSONS
from rummy_bot.tables.player.hand_layout import HandLayout
from rummy_bot.tables.player.table_view import Ended, Lesson, TableView

__all__ = ["Viewer", "panel_screen"]


def panel_screen(viewer: Viewer, table: TableView, state: PanelState) -> Screen:
    shown = _screen(viewer, table, state)
    return _without_small_text(shown) if viewer.settings.large_cards else shown


def _without_small_text(shown: Screen) -> Screen:
    parts = [
        part | {"content": re.sub(r"(?m)^-# ", "", part["content"])} if "content" in part else part
        for part in shown.parts
    ]
    return replace(shown, parts=parts)


def _screen(viewer: Viewer, table: TableView, state: PanelState) -> Screen:
    view, ended = table.view, table.ended
    if table.lesson and not table.status.is_open:
        return _lesson_over(viewer, table, table.lesson)
    if table.exercise and not table.status.is_open:
        over = chain(*slots.EXERCISE_OVER(viewer.words, viewer.settings, table))
        return screen(*over, accent=None, pictures=viewer.pictures)
    if table.status is Status.LOBBY:
        return _in_lobby(viewer, table, state)
    if not view or table.cut_short:
        return closed(viewer.words, table)
    reading = state.page in MORE_PAGES and table.status.is_open
    is_over = not reading and (view.result or not table.status.is_open)
    if ended and (state.page is Page.RESULT or (is_over and not viewer.sees_summaries)):
        return _result(viewer, table, state, ended)
    if ended and is_over:
        return _between_hands(viewer, table, state, ended)
    inputs = PanelInputs.of(viewer, table, view, state)
    page = PanelRows(inputs, TurnButtons(inputs))
    if state.page is Page.RULES:
        rules = rules_pieces(viewer.words, viewer.look, view.rules, table.id)
        pieces = [*rules, news(inputs), page.back()]
    else:
        shown = [each for each in page.of_page() if each]
        above = heading(inputs)
        pieces = [
            above,
            _picture(inputs),
            _cards_in_text(inputs, inputs.words) if inputs.spelt and viewer.pictures else None,
            lines(guidance(inputs, page.buttons, len(shown), above), small(viewer.warning)),
            *shown,
        ]
    return screen(*pieces, accent=None, pictures=viewer.pictures)


def _picture(inputs: PanelInputs) -> Picture:
    """The panel's picture.

    It doesn't depend on the selection, so selecting a card uploads nothing.
    """
    viewer, layout, bench = inputs.viewer, inputs.layout, inputs.state.bench
    melds = bench.melds if bench else None
    table = seats.table_scene(viewer.words, viewer.look, inputs.table, inputs.view, melds)
    obvious = inputs.state.offers(inputs.table, ())
    lay_off = obvious.lay_off[0] if obvious.lay_off and inputs.helped else None
    hand = HandScene(
        viewer.look,
        layout.groups,
        layout.loose,
        _new(inputs),
        layout.tray,
        fitting=lay_off.after.played[-len(lay_off.moves) :] if lay_off else (),
        melded=_melded(layout, obvious.meld[0].moves) if obvious.meld else (),
    )
    alt = _cards_in_text(inputs, viewer.words if viewer.pictures else inputs.words)
    if viewer.pictures:  # Without pictures, the heading tells of the seats.
        alt = lines(alt, seats.seats_text(viewer.words, inputs.table, inputs.view))
    return Picture(PanelScene(table, hand), alt.replace("\n", " "))


def _melded(layout: HandLayout, moves: Moves) -> tuple[tuple[int, ...], ...]:
    """Where the cards that the Meld button would lay are, in a hand that isn't grouped."""
    if layout.groups:
        return ()
    free: list[Card | None] = list(layout.loose)

    def take(card: Card) -> int:
        free[place := free.index(card)] = None
        return place

    return tuple(tuple(map(take, move.cards)) for move in moves if isinstance(move, Lay))


def _new(inputs: PanelInputs) -> Card | None:
    turn = inputs.view.draft
    new = (turn.drawn or turn.taken) if turn else None
    return new if turn and new in turn.hand and new not in turn.played else None


def _cards_in_text(inputs: PanelInputs, words: Words) -> str:
    """The cards as text.

    The hand comes first, so that a long table can't push it out of an alt text.
    """
    layout, bench, new = inputs.layout, inputs.state.bench, _new(inputs)
    held = " · ".join(words.cards(cards) for cards in (*layout.groups, layout.loose) if cards)
    if layout.groups and inputs.spelt and words is inputs.words:
        # A screen reader passes over the dots, so each meld is a sentence.
        parts = [("alt-held-meld", group) for group in layout.groups]
        parts += [("alt-held-loose", layout.loose)] if layout.loose else []
        held = ". ".join(wording.filled(words, key, {"cards": words.cards(c)}) for key, c in parts)
    return lines(
        words("alt-tray", cards=words.cards(layout.tray)) if layout.tray else None,
        wording.filled(words, "alt-hand", {"cards": held}),
        words("alt-new", card=words.card(new)) if new else None,
        seats.goals_text(words, inputs.view),
        phrases.table_text(words, inputs.view, bench.melds if bench else None),
    )


def _footnote(viewer: Viewer) -> str:
    return small(lines(viewer.warning, viewer.words("panel-expired") if viewer.expired else None))


def _next_hand_note(words: Words, table: TableView) -> str | None:
    if not table.status.is_open or not table.next_hand_at:
        return None
    names = phrases.seat_names(words, table)
    late = [names[n] for n, s in enumerate(table.seats) if s.held and not (s.ready or s.away)]
    key = "panel-next-soon" if table.unseen else "panel-ready"
    return words(key, names=words.listing(late), when=wording.timestamp(table.next_hand_at))


def _between_hands(viewer: Viewer, table: TableView, state: PanelState, ended: Ended) -> Screen:
    """The panel after a hand.

    The public summary has the result and Next hand, so the panel shrinks to make way for it.
    """
    words = viewer.words
    over = "panel-hand-over" if table.status.is_open else "panel-match-over"
    note = None if table.unseen else _next_hand_note(words, table)
    onward = link(words("button-next-game"), state.next_game) if state.next_game else None
    said = f"{words(over, hand=ended.hand_number)} {words('prompt-result')}"
    return screen(
        lines(state.notice, note or said, _footnote(viewer)),
        match.status(words, table),
        row(action_button(words, table, Action.RESULT), match.match_button(words, table), onward),
        *rows(match.urgent_buttons(words, table), 2),
        accent=None,
    )


def _result(viewer: Viewer, table: TableView, state: PanelState, ended: Ended) -> Screen:
    words = viewer.words
    back = button(words("button-to-hand"), custom_id(table.id, Action.PAGE, Page.HAND), Style.BLUE)
    dealt_again = table.status.is_open and table.hand_number > ended.hand_number
    return screen(
        *summary.result_pieces(viewer.card_words, viewer.look, table, ended),
        lines(state.notice, _next_hand_note(words, table), _footnote(viewer)),
        match.status(words, table),
        *rows(match.urgent_buttons(words, table), 2),
        row(
            back if dealt_again else summary.onward(words, table, ended),
            *slots.RESULT_BUTTONS(words, table, ended.hand_number),
        ),
        accent=None,
        pictures=viewer.pictures,
    )


def _in_lobby(viewer: Viewer, table: TableView, state: PanelState) -> Screen:
    words = viewer.words
    waiting = words(
        "panel-lobby-host" if table.hosting else "panel-lobby",
        name=wording.person(words, table.host),
        names=words.listing(phrases.seat_names(words, table)),
    )
    return screen(
        lines(state.notice, waiting, _footnote(viewer)),
        row(
            action_button(words, table, Action.START, Style.GREEN if table.hosting else Style.GREY),
            action_button(words, table, Action.SETUP) if table.hosting else None,
            action_button(words, table, Action.HAND) if viewer.expired else None,
            action_button(words, table, Action.LEAVE),
        ),
    )


def _lesson_over(viewer: Viewer, table: TableView, lesson: Lesson) -> Screen:
    words, finished = viewer.words, table.status is Status.FINISHED
    pictures: list[Picture] = []
    if table.ended:
        pieces = summary.result_pieces(words, viewer.look, table, table.ended)
        pictures = [piece for piece in pieces if isinstance(piece, Picture)][:1]
    elif table.view and finished:
        pictures = [seats.table_picture(words, viewer.look, table, table.view)]
    coming = LESSONS[LESSONS.index(lesson.name) + finished :][:1]
    key = "button-next-lesson" if finished else "button-lesson-again"
    onward = [
        button(words(key, title=words(f"lesson-{n}")), custom_id(0, Action.LEARN, n), Style.GREEN)
        for n in coming
    ]
    others = [
        button(words("button-lesson", number=number), custom_id(0, Action.LEARN, name))
        for number, name in enumerate(LESSONS, 1)
        if name != lesson.name and name not in coming
    ]
    mode = table.options.rules.mode
    play = words("button-solo", mode=wording.mode_name(words, mode))
    return screen(
        small(lesson_heading(words, lesson)),
        *pictures,
        words(f"lesson-{lesson.name}-done" if finished else "lesson-closed"),
        row(*onward),
        row(button(play, custom_id(0, Action.SOLO, mode), Style.GREY if coming else Style.GREEN)),
        row(*others),
        accent=None,
        pictures=viewer.pictures,
    )
