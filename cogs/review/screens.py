"""The review of a hand: one costly moment a page, with a picture of what the player saw."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cogs.framework import wording
from cogs.framework.components import (
    MENU_OPTIONS,
    Accent,
    Part,
    Picture,
    Screen,
    Style,
    button,
    clipped,
    lines,
    menu,
    option,
    row,
    screen,
    small,
)
from cogs.framework.custom_ids import custom_id
from cogs.review.ids import ReviewAction
from cogs.tables.screens import phrases
from renderers.scenes import HandScene, Look, PanelScene
from rummy_bot.engine.events import EventKind
from rummy_bot.engine.modes import step
from rummy_bot.engine.moves import Draw, Moves
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.locales import Words
from rummy_bot.model.profiles import Sort
from rummy_bot.review.coaching.reasons import FINISHES
from rummy_bot.review.mistakes import Mistake
from rummy_bot.tables.player.hand_layout import layout_of, melds_held
from rummy_bot.tables.player.table_view import TableView

_LONGEST_LINE = 900
_ENDS = (EventKind.DONE, EventKind.PASS)


def working(words: Words, table_id: int, hand: int, ahead: int) -> Screen:
    """Its button is the way on if the bot restarts meanwhile."""
    return screen(
        lines(
            f"### {words('review-title', hand=hand)}",
            words("review-queued", ahead=ahead) if ahead else words("review-working"),
        ),
        row(button(words("button-refresh"), _page_id(table_id, hand, 0))),
        accent=Accent.QUIET,
    )


def page(
    words: Words,
    look: Look,
    table: TableView,
    hand: int,
    hands: range,
    mistakes: Sequence[tuple[Mistake, SeatView]],
    shown: int,
) -> Screen:
    title, others = f"### {words('review-title', hand=hand)}", _hand_menu(words, table, hand, hands)
    if not mistakes:
        return screen(lines(title, words("review-none"), small(words("review-method"))), others)
    mistake, view = mistakes[shown]
    reason, loss = mistake.reason, words("review-loss", points=mistake.loss)
    place = words("review-moment", number=shown + 1, count=len(mistakes), turn=mistake.turn)
    played, better = (_told(words, view, moves) for moves in (mistake.played, mistake.better))
    kind = words("review-certain" if mistake.certain else "review-estimated")
    why = words(reason.key, cards=words.cards(reason.cards), more=reason.more, less=reason.less)
    onward = (shown + 1) % len(mistakes)
    label = words("button-review-next" if onward else "button-review-first")
    return screen(
        lines(title, small(place), small(_other_seats(words, table, view))),
        _picture(words, look, view),
        lines(words("review-played", moves=played), words("review-better", moves=better)),
        lines(
            words("review-why", why=why),
            words("review-cost", loss=loss),
            small(lines(kind, _again(words, mistake, [each for each, _ in mistakes]))),
        ),
        row(button(label, _page_id(table.id, hand, onward), Style.BLUE if onward else Style.GREY))
        if mistakes[1:]
        else None,
        others,
        accent=None,
    )


def _again(words: Words, mistake: Mistake, others: list[Mistake]) -> str | None:
    """A chance that stayed open for several turns could be taken only once."""
    reason = mistake.reason
    if reason.why not in FINISHES.values() and not reason.cards:
        return None
    turns = [
        other.turn
        for other in others
        if other != mistake and (other.reason.why, other.reason.cards) == (reason.why, reason.cards)
    ]
    return words("review-again", turn=min(turns)) if turns else None


def _page_id(table_id: int, hand: int, shown: int) -> str:
    return custom_id(table_id, ReviewAction.REVIEW_PAGE, f"{hand} {shown}")


def _hand_menu(words: Words, table: TableView, hand: int, hands: range) -> Part | None:
    """A long match offers the hands around this one."""
    start = max(0, min(hands.index(hand) - MENU_OPTIONS // 2, len(hands) - MENU_OPTIONS))
    near = hands[start : start + MENU_OPTIONS]
    options = (option(words("review-hand", hand=each), each) for each in near if each != hand)
    return menu(custom_id(table.id, ReviewAction.REVIEW_PAGE), options, words("review-other-hand"))


def _other_seats(words: Words, table: TableView, view: SeatView) -> str:
    names = phrases.seat_names(words, table)
    others = (seat for seat in range(view.seats) if seat != view.seat)
    return " · ".join(words("review-holds", name=names[s], cards=view.counts[s]) for s in others)


def _picture(words: Words, look: Look, view: SeatView) -> Picture:
    assert view.draft is not None
    melds, drawn = melds_held(view.hand, view.rules), view.draft.drawn
    layout = layout_of(view.hand, view.rules, Sort.MELDS, melds=melds)
    hand = HandScene(look, layout.groups, layout.loose, drawn)
    alt = (
        words("alt-hand", cards=words.cards(layout.cards)),
        words("alt-new", card=words.card(drawn)) if drawn else None,
        phrases.table_text(words, view),
    )
    return Picture(
        PanelScene(phrases.table_scene(look, view), hand), lines(*alt).replace("\n", " ")
    )


def _told(words: Words, view: SeatView, moves: Moves) -> str:
    """The moves from the pictured point on. What followed a draw was chosen with another card."""
    assert view.draft is not None
    before, moves = view.draft, moves[view.draft.drew :]
    if isinstance(moves[0], Draw):
        return words("review-move-draw")
    turn = before
    for move in moves:
        turn = step(turn, move)
    return clipped(", ".join(_deeds(words, before, turn)), _LONGEST_LINE)


def _deeds(words: Words, before: Turn, turn: Turn) -> Iterator[str]:
    events = turn.events
    if any(event.kind is EventKind.REGROUP for event in events):
        # The steps of a regrouping mean nothing without its result.
        events = tuple(event for event in events if event.kind in _ENDS)
        new = (phrases.meld_text(words, meld) for meld in turn.table if meld not in before.table)
        if turn.played:
            melds = " · ".join(new)
            yield words("review-move-regroup", cards=words.cards(turn.played), melds=melds)
    for kind, same in groupby(events, lambda event: event.kind):
        if kind is EventKind.TAKE and turn.taken and turn.took > 1:
            yield words("review-move-dig", card=words.card(turn.taken), count=turn.took)
            continue
        between = " · " if kind is EventKind.MELD else " "
        cards = between.join(words.cards(event.cards) for event in same)
        yield words(f"review-move-{wording.key(kind)}", cards=cards)


def hand_button(words: Words, table: TableView, hand_number: int) -> Part | None:
    if table.options.sealed_until:
        return None
    return button(words("button-review"), custom_id(table.id, ReviewAction.REVIEW, hand_number))


def match_button(words: Words, table_id: int) -> Part:
    return button(words("button-review"), custom_id(table_id, ReviewAction.REVIEW))
