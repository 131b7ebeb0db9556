"""The panel as a message: the seats, the two pictures, what to do now, and the controls."""

from dataclasses import dataclass

from cogs.panel.controls import Controls
from cogs.panel.state import Desk, Page
from cogs.screens import board, phrases, summary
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
from cogs.transport.custom_ids import Do, custom_id
from renderers.scenes import HandScene, Look
from rummy_bot.engine.deadwood import deadwood, mask_of
from rummy_bot.engine.modes import allows
from rummy_bot.engine.modes.gin import best_discard
from rummy_bot.engine.moves import BigGin, Discard, Knock
from rummy_bot.engine.rules import Mode
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import View
from rummy_bot.locales import Words
from rummy_bot.model.profiles import Settings
from rummy_bot.model.status import Status
from rummy_bot.tables.changes.lessons import LESSONS
from rummy_bot.tables.player.hand_layout import Fan
from rummy_bot.tables.player.table_view import Ended, Lesson, Sight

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


def panel_screen(viewer: Viewer, sight: Sight, desk: Desk) -> Screen:
    view, ended = sight.view, sight.ended
    if sight.lesson and not sight.status.is_open:
        return _lesson_over(viewer, sight, sight.lesson)
    if sight.status is Status.LOBBY:
        return _in_lobby(viewer, sight, desk)
    if not view or sight.status not in (Status.PLAYING, Status.FINISHED):
        return board.closed(viewer.words, sight)
    if ended and (view.result or sight.unseen):
        return _result(viewer, sight, desk, ended)
    fan = desk.fan(sight, viewer.settings.sort)
    controls = Controls(viewer.words, sight, view, desk, fan)
    if desk.page is Page.RULES:
        pieces = [*rules_pieces(viewer.words, viewer.look, view.rules), controls.back()]
    else:
        pieces = [
            _seats_and_moves(viewer.words, sight, view),
            phrases.table_picture(
                viewer.words, viewer.look, view, desk.bench.melds if desk.bench else None
            ),
            _hand_picture(viewer, view, fan),
            lines(*_guidance(viewer, sight, view, desk), _footnote(viewer)),
            *controls.of_page(expired=viewer.expired),
        ]
    return screen(
        *pieces, accent=Accent.GOLD if view.draft else Accent.FELT, pictures=viewer.pictures
    )


def _footnote(viewer: Viewer) -> str:
    return lines(small(viewer.warning), viewer.words("panel-expired") if viewer.expired else None)


def _seats_and_moves(words: Words, sight: Sight, view: View) -> str:
    names = phrases.seat_names(words, sight)
    seats = [
        f"**{words('you') if seat == view.seat else name}** {phrases.seat_state(words, view, seat)}"
        for seat, name in enumerate(names)
    ]
    told = phrases.stories(words, names, phrases.since_last_turn(view))
    return lines(small("  ·  ".join(seats)), *told)


def _hand_picture(viewer: Viewer, view: View, fan: Fan) -> Picture:
    words, turn = viewer.words, view.draft
    new = (turn.drawn or turn.taken) if turn else None
    new = new if new in view.hand else None
    held = " · ".join(words.cards(cards) for cards in (*fan.groups, fan.loose) if cards)
    said = [
        words("alt-tray", cards=words.cards(fan.tray)) if fan.tray else None,
        words("alt-hand", cards=held),
        words("alt-new", card=words.card(new)) if new else None,
    ]
    scene = HandScene(viewer.look, fan.groups, fan.loose, new, fan.tray)
    return Picture(scene, " ".join(filter(None, said)))


def _guidance(viewer: Viewer, sight: Sight, view: View, desk: Desk) -> list[str | None]:
    words = viewer.words
    if desk.question:
        return [f"**{desk.question.text}**"]
    if desk.page is not Page.HAND:
        return [desk.notice, _page_text(words, sight, view, desk)]
    figures = _deadwood(words, view, desk) if view.rules.mode is Mode.GIN else _opening(words, view)
    if sight.lesson:
        return [figures, desk.notice, _teaching(words, sight.lesson)]
    away = view.seat is not None and sight.seats[view.seat].away
    missed = words("panel-away" if away else "panel-timed-out") if sight.timed_out else None
    if view.turn is not None and view.draft is None:
        return [figures, desk.notice, missed, _waiting(words, sight, view, view.turn)]
    ends = words("deadline", when=phrases.timestamp(sight.deadline)) if sight.deadline else ""
    last_cards = view.rules.has_pile and not view.reshuffles_left and view.stock <= _SHORT_STOCK
    return [
        small(
            lines(
                ends, words("panel-short-stock", mode=view.rules.mode.value) if last_cards else None
            )
        ),
        None if view.steps else missed,
        figures,
        desk.notice or (_prompt(words, view.draft, desk) if view.draft else None),
    ]


def _page_text(words: Words, sight: Sight, view: View, desk: Desk) -> str:
    if desk.page is Page.SCORES:
        return lines(phrases.goal(words, view.rules), board.scoreboard(words, sight))
    if desk.page is Page.PILE:
        return words("page-pile", count=len(view.pile), cards=words.cards(view.pile))
    return words(f"page-{desk.page}", cards=words.cards(desk.cards))


def _teaching(words: Words, lesson: Lesson) -> str:
    key = f"lesson-{lesson.name}-{lesson.step}"
    return words(key) if lesson.move and words.has(key) else words("lesson-watch")


def _deadwood(words: Words, view: View, desk: Desk) -> str:
    mask, turn = mask_of(view.hand), view.draft
    if turn is None or turn.phase is not Phase.PLAY:
        return words("panel-deadwood", points=deadwood(mask))
    card, left = best_discard(turn)
    if len(desk.cards) == 1:
        card, left = desk.cards[0], deadwood(mask ^ 1 << desk.cards[0])
    return words("panel-deadwood-after", points=deadwood(mask), card=words.card(card), left=left)


def _opening(words: Words, view: View) -> str | None:
    if view.seat in view.opened or not view.rules.opening:
        return None
    laid, minimum = view.draft.laid if view.draft else 0, view.rules.opening
    return words(
        "panel-opened" if laid >= minimum else "panel-opening", points=laid, minimum=minimum
    )


def _waiting(words: Words, sight: Sight, view: View, turn: int) -> str:
    said = words("panel-waiting", name=phrases.seat_names(words, sight)[turn])
    if view.may_claim or view.claimed:
        claim = "panel-claimed" if view.claimed else "panel-may-claim"
        return lines(said, words(claim, card=words.card(view.pile[0])))
    return said


def _prompt(words: Words, turn: Turn, desk: Desk) -> str:
    top = words.card(turn.top) if turn.top else ""
    if desk.bench:
        return words("prompt-tray", cards=words.cards(desk.bench.tray))
    if turn.phase is Phase.OFFER:
        return words("prompt-offer", card=top)
    if turn.phase is Phase.DRAW:
        draw = "prompt-draw-or-use" if turn.rules.must_use_pile else "prompt-draw-or-take"
        return words(draw if top else "prompt-draw", card=top)
    if turn.rules.has_pile and not (turn.drew or turn.events):
        return f"{words('prompt-dealer')} {_playing_prompt(words, turn)}"
    drew = (
        words("prompt-drew", card=words.card(turn.drawn)) if turn.drawn and not turn.played else ""
    )
    return f"{drew} {_playing_prompt(words, turn)}".strip()


def _playing_prompt(words: Words, turn: Turn) -> str:
    rules = turn.rules
    if allows(turn, BigGin()):
        return words("prompt-big-gin")
    if len(turn.hand) == 1 and allows(turn, Discard(turn.hand[0])):
        return words("prompt-last-card", card=words.card(turn.hand[0]))
    if rules.mode is Mode.GIN:
        return words("prompt-knock" if allows(turn, Knock(best_discard(turn)[0])) else "prompt-gin")
    if turn.jokers_owed:
        return words("prompt-joker-new-meld" if rules.swap_into_new_meld else "prompt-joker")
    if rules.must_use_pile and turn.kept_card:
        return words("prompt-use-taken", card=words.card(turn.kept_card))
    if turn.laid and not turn.opened:
        waiver = "no" if turn.others_opened else "yes"
        return words("prompt-keep-opening", points=rules.opening - turn.laid, waiver=waiver)
    if rules.mode is Mode.ROBBER:
        opened = "yes" if turn.opened else "no"
        if turn.played or turn.drew:
            return words("prompt-robber-done")
        return words("prompt-robber" if turn.stock else "prompt-robber-pass", opened=opened)
    return words("prompt-play" if turn.opened else "prompt-meld")


def _result(viewer: Viewer, sight: Sight, desk: Desk, ended: Ended) -> Screen:
    words, note = viewer.words, None
    if sight.status.is_open and sight.hand > ended.hand:
        note = words("panel-next-begun")
    elif sight.status.is_open and sight.next_hand_at:
        names = phrases.seat_names(words, sight)
        late = [names[n] for n, s in enumerate(sight.seats) if s.held and not (s.ready or s.away)]
        when = phrases.timestamp(sight.next_hand_at)
        note = words(
            "panel-next-soon" if sight.unseen else "panel-ready",
            names=words.listing(late),
            when=when,
        )
    return screen(
        *summary.result_pieces(words, viewer.look, sight, ended),
        lines(desk.notice, note, _footnote(viewer)),
        row(summary.onward(words, sight, ended)),
        accent=Accent.GOLD,
        pictures=viewer.pictures,
    )


def _in_lobby(viewer: Viewer, sight: Sight, desk: Desk) -> Screen:
    words = viewer.words
    waiting = words(
        "panel-lobby-host" if sight.hosting else "panel-lobby",
        name=phrases.person(words, sight.host),
        names=words.listing(phrases.seat_names(words, sight)),
    )
    return screen(
        lines(desk.notice, waiting, _footnote(viewer)),
        row(
            board.action(words, sight, Do.START, Style.GREEN) if sight.hosting else None,
            board.action(words, sight, Do.SETUP) if sight.hosting else None,
            board.action(words, sight, Do.HAND) if viewer.expired else None,
            board.action(words, sight, Do.LEAVE),
        ),
    )


def _lesson_over(viewer: Viewer, sight: Sight, lesson: Lesson) -> Screen:
    words, finished = viewer.words, sight.status is Status.FINISHED
    pieces: list[Piece] = []
    if sight.ended:
        pieces = summary.result_pieces(words, viewer.look, sight, sight.ended)[1:3]
    elif sight.view and finished:
        pieces = [phrases.table_picture(words, viewer.look, sight.view)]
    lessons = [
        button(words(f"lesson-{name}"), custom_id(0, Do.LEARN, name))
        for name in LESSONS
        if name != lesson.name or not finished
    ]
    mode = sight.options.rules.mode
    play = words("button-solo", mode=phrases.mode_name(words, mode))
    return screen(
        *pieces,
        words(f"lesson-{lesson.name}-done" if finished else "lesson-closed"),
        row(button(play, custom_id(0, Do.SOLO, mode), Style.GREEN)),
        row(*lessons),
        accent=Accent.GOLD,
        pictures=viewer.pictures,
    )
