"""The panel's text: the small line of scores, and three lines on what happened and what to do."""

from collections.abc import Iterator
from enum import IntEnum, auto
from itertools import islice
from math import floor

from cogs.framework import slots, wording
from cogs.framework.components import lines, small
from cogs.tables.panel.actions import button_for
from cogs.tables.panel.fitting import first_within, line_count
from cogs.tables.panel.inputs import PanelInputs
from cogs.tables.panel.state import Page
from cogs.tables.screens import match, phrases, stories
from cogs.tables.screens.modes import screens_of
from cogs.tables.screens.scores import hand_title, standings
from rummy_bot.computer.advice import Advice
from rummy_bot.engine.moves import Discard, Knock, Lay, LayOff, Move, Regroup, Swap, Take
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.locales import Words
from rummy_bot.tables.changes.lessons import LESSONS
from rummy_bot.tables.player.finishing import can_finish
from rummy_bot.tables.player.offers import any_sound, offered
from rummy_bot.tables.player.table_view import Lesson

MOST_LINES = 3
_UNLIMITED = 99
_MOST_ROWS, _LINES_BESIDE = 5, 4
_LINES_A_ROW = 1.7  # A row of buttons is as high as so many lines of text.
_SEATS_A_LINE = 3  # At most so many seats fit on one line of the heading.
_SHORT_STOCK = 4  # With so few cards left, the panel warns of a void hand.
_NAME_LENGTHS = (32, 12, 7, 4)
_MOST_TOLD = 10  # The page of moves tells of at most so many turns.


class Need(IntEnum):
    """How much a sentence is needed. When lines run short, the later ones are left out."""

    ALWAYS = auto()
    MUCH = auto()
    SOME = auto()
    LITTLE = auto()


Sentence = tuple[Need, str | None]


def heading_and_guidance(inputs: PanelInputs, rows: int) -> tuple[str, str]:
    """Five rows of buttons leave room for four lines, of which the guidance has first pick."""
    if inputs.table.exercise:
        return _exercise(inputs)
    heading = _heading(inputs)
    if inputs.spelt:
        return heading, _guidance(inputs, _UNLIMITED)
    room = _LINES_BESIDE + floor(_LINES_A_ROW * (_MOST_ROWS - rows))
    most = max(1, room - line_count(heading))
    said = _guidance(inputs, most if inputs.table.lesson else min(most, MOST_LINES))
    # The pages under More have no cards to keep in view, and take the room that they need.
    if inputs.state.page is Page.HAND and line_count(lines(heading, said)) > room:
        keeps_own = line_count(said) < room and not inputs.table.lesson
        heading = small(_own_score(inputs)) if keeps_own else ""
    return heading, said


def _exercise(inputs: PanelInputs) -> tuple[str, str]:
    """The task takes the place of the usual prompts, which would give its answer away."""
    (task,), state = slots.EXERCISE_TASK(inputs.words, inputs.table), inputs.state
    heading = small(inputs.words("panel-expired") if inputs.viewer.expired else task.heading)
    if state.question or state.bench or state.page is not Page.HAND:
        return heading, _guidance(inputs, MOST_LINES)
    return heading, state.notice or lines(task.goal, _selected(inputs))


def _heading(inputs: PanelInputs) -> str:
    words, table = inputs.words, inputs.table
    if inputs.viewer.expired:
        return small(words("panel-expired"))
    if table.lesson:
        return small(lesson_heading(inputs.words, table.lesson))
    if inputs.spelt:
        return next(_headings(inputs))
    if inputs.view.seats <= _SEATS_A_LINE:
        one_line = first_within(1, islice(_headings(inputs), len(_NAME_LENGTHS)))
        if line_count(one_line) == 1:
            return one_line
    return first_within(2, _headings(inputs))


def lesson_heading(words: Words, lesson: Lesson) -> str:
    number, title = LESSONS.index(lesson.name) + 1, words(f"lesson-{lesson.name}")
    return words("lesson-heading", number=number, count=len(LESSONS), title=title)


def _own_score(inputs: PanelInputs) -> str:
    words, view = inputs.words, inputs.view
    hand = hand_title(words, view.match, inputs.table.hand_number)
    score = screens_of(view.rules.mode).score(words, view, view.seat or 0)
    return f"{hand} · **{words('you')}** {score}"


def _headings(inputs: PanelInputs) -> Iterator[str]:
    """The forms that the line of scores can take, from the fullest to the shortest."""
    words, table, view = inputs.words, inputs.table, inputs.view
    mine, score = view.seat or 0, screens_of(view.rules.mode).score
    others = [(mine + ahead) % view.seats for ahead in range(1, view.seats)]
    forms = [("panel-seat", _NAME_LENGTHS[0]), ("panel-seat", _NAME_LENGTHS[1])]
    for key, length in (*forms, *(("panel-seat-brief", n) for n in _NAME_LENGTHS[1:])):
        names = phrases.seat_names(words, table, length)
        shown = [
            wording.filled(
                words,
                key,
                {"name": names[seat], "points": score(words, view, seat)},
                cards=view.counts[seat],
            )
            for seat in others
        ]
        yield small(" · ".join([_own_score(inputs), *shown]))
    # The names are bold, so six seats can do without dots, and at a pinch without the hand.
    me = _own_score(inputs).rpartition(" · ")[2]
    yield small(f"{words('hand-number', hand=table.hand_number)} · {' '.join([me, *shown])}")
    yield small(" ".join([me, *shown]))


def _guidance(inputs: PanelInputs, most: int) -> str:
    state = inputs.state
    if state.question:
        return f"**{state.question.text}**"
    if state.page not in (Page.HAND, Page.RESULT):
        return lines(state.notice, _page_text(inputs))
    if inputs.table.lesson:
        told = lines(state.notice, _teaching(inputs, inputs.table.lesson), _selected(inputs))
        return small(told) if line_count(told) > most else told
    stakes = screens_of(inputs.view.rules.mode).stakes(inputs.words, inputs.view)
    noticed = Need.MUCH if state.notice else Need.ALWAYS
    sentences = [(n, text) for n, text in (*_sentences(inputs, most), (noticed, stakes)) if text]
    if status := match.status(inputs.words, inputs.table):
        # A pause or an offer must be seen. That this is the last hand is in the heading too.
        controls = inputs.table.controls
        urgent = controls.paused_until or controls.offered_by or controls.stalled_seat is not None
        sentences.insert(0, (Need.ALWAYS if urgent else Need.SOME, status.replace("\n", " ")))

    def said(needs: Need, *more: str) -> str:
        return " ".join(text for need, text in sentences if need <= needs or text in more)

    essential = said(Need.ALWAYS)
    if line_count(essential) > most:
        return small(essential)
    story = _story(inputs, most - line_count(essential))
    room = most - line_count(story)
    kept: list[str] = []
    for _, text in sorted(sentences, key=lambda sentence: sentence[0]):
        if line_count(said(Need.ALWAYS, *kept, text)) <= room:
            kept.append(text)
    return lines(story, said(Need.ALWAYS, *kept))


def _story(inputs: PanelInputs, most: int) -> str:
    """What the others did, until the player has acted, in as much detail as there is room for."""
    view = inputs.view
    if most < 1 or view.step_count or (inputs.playing and inputs.state.selected):
        return ""

    def forms() -> Iterator[str]:
        events = stories.since_last_turn(view)
        for length, brief in ((_NAME_LENGTHS[0], False), (_NAME_LENGTHS[1], True)):
            names = phrases.seat_names(inputs.words, inputs.table, length)
            told = stories.of_turns(
                inputs.words, names, events, view.table, brief=brief, draws=False
            )
            yield " ".join(told)
            yield small(" ".join(told))
        for start in range(1, len(told)):
            yield small(" ".join(["…", *told[start:]]))
        yield ""

    return first_within(most, forms())


def _sentences(inputs: PanelInputs, most: int) -> list[Sentence]:
    words, table, view, state = inputs.words, inputs.table, inputs.view, inputs.state
    figures = screens_of(view.rules.mode).figures(words, view, state.cards)
    away = view.seat is not None and table.seats[view.seat].away
    missed = words("panel-away" if away else "panel-timed-out") if table.timed_out else None
    if (turn := view.draft) is None:
        return [
            (Need.ALWAYS, state.notice or missed),
            *_waiting(inputs),
            (Need.LITTLE, figures),
        ]
    last_cards = view.rules.has_pile and not view.reshuffles_left and view.stock <= _SHORT_STOCK
    asides: list[Sentence] = [
        (Need.MUCH, figures),
        (Need.MUCH, words("panel-short-stock", mode=view.rules.mode.value) if last_cards else None),
        (Need.SOME, (table.deadline and f"⏱ {wording.timestamp(table.deadline)}") or None),
    ]
    if state.notice:
        return [(Need.ALWAYS, state.notice), (Need.MUCH, _selected(inputs)), *asides]
    if state.advice:
        advice = first_within(most, _suggestions(inputs, state.advice))
        return [(Need.ALWAYS, advice), (Need.MUCH, _selected(inputs, unless_in=advice)), *asides]
    if _opening(inputs, turn):
        del asides[0]  # The prompt names the points that would open, so "0 laid" is left out.
    return [(Need.ALWAYS, None if view.step_count else missed), *_prompts(inputs, turn), *asides]


def _selected(inputs: PanelInputs, unless_in: str = "") -> str | None:
    words, cards = inputs.words, inputs.state.cards
    if not cards or not inputs.playing or all(words.card(card) in unless_in for card in cards):
        return None
    return wording.filled(words, "panel-selected", {"cards": words.cards(cards)})


def _waiting(inputs: PanelInputs) -> list[Sentence]:
    words, view = inputs.words, inputs.view
    name = phrases.seat_names(words, inputs.table, _NAME_LENGTHS[1])[view.seat_to_move or 0]
    if view.may_claim or view.claimed:
        claim = "panel-claimed" if view.claimed else "panel-may-claim"
        return [
            (Need.MUCH, words("panel-waiting", name=name)),
            (Need.ALWAYS, words(claim, card=words.card(view.pile[0]))),
        ]
    return [(Need.MUCH if inputs.state.notice else Need.ALWAYS, words("panel-waiting", name=name))]


def _prompts(inputs: PanelInputs, turn: Turn) -> list[Sentence]:
    words, state = inputs.words, inputs.state
    screens, top = screens_of(turn.rules.mode), words.card(turn.top) if turn.top else ""
    if state.bench:
        tray = words("prompt-tray", cards=words.cards(state.bench.tray))
        return [(Need.ALWAYS, _selected(inputs) or tray), (Need.SOME, words("prompt-tray-how"))]
    yours: Sentence = (Need.ALWAYS, None if turn.drew or turn.events else words("prompt-turn"))
    if turn.phase is Phase.OFFER:
        return [yours, (Need.MUCH, words("prompt-offer", card=top))]
    if turn.phase is Phase.DRAW:
        draw = "prompt-draw-or-use" if turn.rules.must_use_pile else "prompt-draw-or-take"
        # The text doesn't invite a Take that would only be turned away.
        worth_naming = top and (not inputs.helped or any_sound(offered(turn, (Take(),))))
        return [yours, (Need.LITTLE, words(draw if worth_naming else "prompt-draw", card=top))]
    duty = screens.duty(words, turn) if can_finish(turn) else words("prompt-stuck")
    if state.selected:
        return [(Need.ALWAYS, _selected(inputs)), (Need.MUCH, duty)]
    drew = words("prompt-drew", card=words.card(turn.drawn)) if turn.drawn else None
    opens = words("prompt-can-open", points=laid) if (laid := _opening(inputs, turn)) else None
    dealing = turn.rules.has_pile and not (turn.drew or turn.events)
    return [
        yours,
        (Need.MUCH, words("prompt-dealer") if dealing else None if turn.played else drew),
        (Need.ALWAYS, duty),
        (Need.MUCH, opens),
        (Need.SOME, None if duty or opens else screens.prompt(words, turn)),
    ]


def _opening(inputs: PanelInputs, turn: Turn) -> int:
    """The points with which the obvious Meld would open, if it would."""
    offers = inputs.offers.meld
    if turn.opened or not turn.rules.opening or inputs.state.selected or not any_sound(offers):
        return 0
    return offers[0].after.laid if offers[0].after.opened else 0


def _suggestions(inputs: PanelInputs, advice: Advice) -> Iterator[str]:
    words = inputs.words
    card = words.card(advice.card) if advice.card else ""
    what = words.listing(_described(inputs, move) for move in advice.moves)
    what = what[:1].upper() + what[1:]
    why = words(f"because-{wording.key(advice.reason)}", card=card, points=advice.points)
    tap = words("suggest-tap", button=words(f"button-{button_for(advice.moves)}"))
    yield f"💡 {what}: {why}. {tap}."
    yield f"💡 {what}: {why}."
    yield f"💡 {tap}: {why}."


def _described(inputs: PanelInputs, move: Move) -> str:
    words, name = inputs.words, button_for((move,))
    match move:
        case Lay(cards):
            return words("suggest-meld", cards=words.cards(cards))
        case Take(count) if count > 1:
            return words("suggest-take-deep", card=words.card(inputs.view.pile[count - 1]))
        case Regroup():
            return words("suggest-regroup")
        case LayOff(card) | Swap(card) | Discard(card) | Knock(card):
            return words(f"suggest-{name}", card=words.card(card))
    return words(f"suggest-{name}", card=words.cards(inputs.view.pile[:1]))


def _page_text(inputs: PanelInputs) -> str:
    words, table, view, state = inputs.words, inputs.table, inputs.view, inputs.state
    match state.page:
        case Page.SCORES:
            return lines(phrases.goal(words, view.rules), standings(words, table))
        case Page.PILE if inputs.helped:
            return words("page-pile", count=len(view.pile), cards=words.cards(view.pile))
        case Page.STORY:
            names, turn = phrases.seat_names(words, table), view.draft
            events = (*view.history, *(turn.events if turn else ()))
            told = stories.of_turns(words, names, events, view.table, most=_MOST_TOLD)
            return lines(*told) or words("page-story")
        case Page.PLACE if state.selected:
            return words("page-place-where", cards=words.cards(state.cards))
        case Page.PLACE:
            return words("page-place" if view.rules.lays_melds else "page-place-deadwood")
        case Page.LIFT | Page.JOKER:
            return words(f"page-{state.page}")
    return words("page-more")


def _teaching(inputs: PanelInputs, lesson: Lesson) -> str:
    words, key = inputs.words, f"lesson-{lesson.name}-{lesson.step}"
    return words(key) if lesson.move and words.has(key) else words("lesson-watch")
