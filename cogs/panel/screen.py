"""The panel as a message: the seats, the two pictures, what to do now, and the controls."""

from dataclasses import dataclass

from cogs.panel.controls import Controls
from cogs.panel.state import Page, PanelState
from cogs.screens import phrases, summary
from cogs.screens.buttons import action_button
from cogs.screens.endings import closed, scoreboard
from cogs.screens.modes import screens_of
from cogs.screens.rules import rules_pieces
from cogs.transport.components import (
    Accent,
    Picture,
    Piece,
    Screen,
    Style,
    button,
    lines,
    row,
    screen,
    small,
)
from cogs.transport.custom_ids import Action, custom_id
from renderers.scenes import HandScene, Look
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.locales import Words
from rummy_bot.model.profiles import Settings
from rummy_bot.model.status import Status
from rummy_bot.tables.changes.lessons import LESSONS
from rummy_bot.tables.player.hand_layout import HandLayout
from rummy_bot.tables.player.table_view import Ended, Lesson, TableView

_SHORT_STOCK = 4  # warn of a void hand from here on


@dataclass(frozen=True, slots=True)
class Viewer:
    words: Words
    settings: Settings
    pictures: bool = True
    warning: str = ""  # of a missing permission
    expired: bool = False  # this is the last edit that Discord allows

    @property
    def look(self) -> Look:
        return Look(self.words.courts, self.settings.four_colours)


def panel_screen(viewer: Viewer, table: TableView, state: PanelState) -> Screen:
    view, ended = table.view, table.ended
    if table.lesson and not table.status.is_open:
        return _lesson_over(viewer, table, table.lesson)
    if table.status is Status.LOBBY:
        return _in_lobby(viewer, table, state)
    if not view or table.status not in (Status.PLAYING, Status.FINISHED):
        return closed(viewer.words, table)
    if ended and (view.result or table.unseen):
        return _result(viewer, table, state, ended)
    layout = state.layout(table, viewer.settings.sort)
    controls = Controls(viewer.words, table, view, state, layout)
    if state.page is Page.RULES:
        pieces = [*rules_pieces(viewer.words, viewer.look, view.rules), controls.back()]
    else:
        pieces = [
            _seats_and_moves(viewer.words, table, view),
            phrases.table_picture(
                viewer.words, viewer.look, view, state.bench.melds if state.bench else None
            ),
            _hand_picture(viewer, view, layout),
            lines(*_guidance(viewer, table, view, state), _footnote(viewer)),
            *controls.of_page(expired=viewer.expired),
        ]
    return screen(
        *pieces, accent=Accent.GOLD if view.draft else Accent.FELT, pictures=viewer.pictures
    )


def _footnote(viewer: Viewer) -> str:
    return lines(small(viewer.warning), viewer.words("panel-expired") if viewer.expired else None)


def _seats_and_moves(words: Words, table: TableView, view: SeatView) -> str:
    names = phrases.seat_names(words, table)
    seats = [
        f"**{words('you') if seat == view.seat else name}** {phrases.seat_state(words, view, seat)}"
        for seat, name in enumerate(names)
    ]
    told = phrases.stories(words, names, phrases.since_last_turn(view))
    return lines(small("  ·  ".join(seats)), *told)


def _hand_picture(viewer: Viewer, view: SeatView, layout: HandLayout) -> Picture:
    words, turn = viewer.words, view.draft
    new = (turn.drawn or turn.taken) if turn else None
    new = new if new in view.hand else None
    held = " · ".join(words.cards(cards) for cards in (*layout.groups, layout.loose) if cards)
    said = [
        words("alt-tray", cards=words.cards(layout.tray)) if layout.tray else None,
        words("alt-hand", cards=held),
        words("alt-new", card=words.card(new)) if new else None,
    ]
    scene = HandScene(viewer.look, layout.groups, layout.loose, new, layout.tray)
    return Picture(scene, " ".join(filter(None, said)))


def _guidance(
    viewer: Viewer, table: TableView, view: SeatView, state: PanelState
) -> list[str | None]:
    words = viewer.words
    if state.question:
        return [f"**{state.question.text}**"]
    if state.page is not Page.HAND:
        return [state.notice, _page_text(words, table, view, state)]
    figures = screens_of(view.rules.mode).figures(words, view, state.cards)
    if table.lesson:
        return [figures, state.notice, _teaching(words, table.lesson)]
    away = view.seat is not None and table.seats[view.seat].away
    missed = words("panel-away" if away else "panel-timed-out") if table.timed_out else None
    if view.seat_to_move is not None and view.draft is None:
        return [figures, state.notice, missed, _waiting(words, table, view, view.seat_to_move)]
    ends = words("deadline", when=phrases.timestamp(table.deadline)) if table.deadline else ""
    last_cards = view.rules.has_pile and not view.reshuffles_left and view.stock <= _SHORT_STOCK
    return [
        small(
            lines(
                ends, words("panel-short-stock", mode=view.rules.mode.value) if last_cards else None
            )
        ),
        None if view.step_count else missed,
        figures,
        state.notice or (_prompt(words, view.draft, state) if view.draft else None),
    ]


def _page_text(words: Words, table: TableView, view: SeatView, state: PanelState) -> str:
    if state.page is Page.SCORES:
        return lines(phrases.goal(words, view.rules), scoreboard(words, table))
    if state.page is Page.PILE:
        return words("page-pile", count=len(view.pile), cards=words.cards(view.pile))
    return words(f"page-{state.page}", cards=words.cards(state.cards))


def _teaching(words: Words, lesson: Lesson) -> str:
    key = f"lesson-{lesson.name}-{lesson.step}"
    return words(key) if lesson.move and words.has(key) else words("lesson-watch")


def _waiting(words: Words, table: TableView, view: SeatView, turn: int) -> str:
    said = words("panel-waiting", name=phrases.seat_names(words, table)[turn])
    if view.may_claim or view.claimed:
        claim = "panel-claimed" if view.claimed else "panel-may-claim"
        return lines(said, words(claim, card=words.card(view.pile[0])))
    return said


def _prompt(words: Words, turn: Turn, state: PanelState) -> str:
    top = words.card(turn.top) if turn.top else ""
    if state.bench:
        return words("prompt-tray", cards=words.cards(state.bench.tray))
    if turn.phase is Phase.OFFER:
        return words("prompt-offer", card=top)
    if turn.phase is Phase.DRAW:
        draw = "prompt-draw-or-use" if turn.rules.must_use_pile else "prompt-draw-or-take"
        return words(draw if top else "prompt-draw", card=top)
    playing = screens_of(turn.rules.mode).prompt(words, turn)
    if turn.rules.has_pile and not (turn.drew or turn.events):
        return f"{words('prompt-dealer')} {playing}"
    drew = (
        words("prompt-drew", card=words.card(turn.drawn)) if turn.drawn and not turn.played else ""
    )
    return f"{drew} {playing}".strip()


def _result(viewer: Viewer, table: TableView, state: PanelState, ended: Ended) -> Screen:
    words, note = viewer.words, None
    if table.status.is_open and table.hand_number > ended.hand_number:
        note = words("panel-next-begun")
    elif table.status.is_open and table.next_hand_at:
        names = phrases.seat_names(words, table)
        late = [names[n] for n, s in enumerate(table.seats) if s.held and not (s.ready or s.away)]
        when = phrases.timestamp(table.next_hand_at)
        note = words(
            "panel-next-soon" if table.unseen else "panel-ready",
            names=words.listing(late),
            when=when,
        )
    return screen(
        *summary.result_pieces(words, viewer.look, table, ended),
        lines(state.notice, note, _footnote(viewer)),
        row(summary.onward(words, table, ended), summary.review_button(words, table, ended)),
        accent=Accent.GOLD,
        pictures=viewer.pictures,
    )


def _in_lobby(viewer: Viewer, table: TableView, state: PanelState) -> Screen:
    words = viewer.words
    waiting = words(
        "panel-lobby-host" if table.hosting else "panel-lobby",
        name=phrases.person(words, table.host),
        names=words.listing(phrases.seat_names(words, table)),
    )
    return screen(
        lines(state.notice, waiting, _footnote(viewer)),
        row(
            action_button(words, table, Action.START, Style.GREEN) if table.hosting else None,
            action_button(words, table, Action.SETUP) if table.hosting else None,
            action_button(words, table, Action.HAND) if viewer.expired else None,
            action_button(words, table, Action.LEAVE),
        ),
    )


def _lesson_over(viewer: Viewer, table: TableView, lesson: Lesson) -> Screen:
    words, finished = viewer.words, table.status is Status.FINISHED
    pieces: list[Piece] = []
    if table.ended:
        pieces = summary.result_pieces(words, viewer.look, table, table.ended)[1:3]
    elif table.view and finished:
        pieces = [phrases.table_picture(words, viewer.look, table.view)]
    lessons = [
        button(words(f"lesson-{name}"), custom_id(0, Action.LEARN, name))
        for name in LESSONS
        if name != lesson.name or not finished
    ]
    mode = table.options.rules.mode
    play = words("button-solo", mode=phrases.mode_name(words, mode))
    return screen(
        *pieces,
        words(f"lesson-{lesson.name}-done" if finished else "lesson-closed"),
        row(button(play, custom_id(0, Action.SOLO, mode), Style.GREEN)),
        row(*lessons),
        accent=Accent.GOLD,
        pictures=viewer.pictures,
    )
