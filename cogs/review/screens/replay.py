"""One turn of a replay: its picture, its moves in words, and the buttons that step through it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from cogs.framework import wording
from cogs.framework.components import Part, Picture, button, clipped, lines
from cogs.framework.custom_ids import read_number
from cogs.tables.screens import phrases, seats
from renderers.scenes import HandScene, Look, OpenScene, PanelScene, Portrait, TableScene
from rummy_bot.engine.cards import Cards, without
from rummy_bot.engine.events import EventKind
from rummy_bot.engine.melds import cards_in
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.locales import Words
from rummy_bot.model.profiles import Sort
from rummy_bot.review.coaching.counting import melds_shown, thrown
from rummy_bot.review.replay import Frame
from rummy_bot.tables.player.hand_layout import layout_of, melds_held
from rummy_bot.tables.player.table_view import TableView

_LONGEST_LINE = 900
_MOST_TOLD = 14  # If a turn lays more cards than this, they are counted rather than listed.
_MOST_IN_MELDS = 20
_LONGEST_UNBROKEN = 24  # A meld of up to this many characters fits into a line on a phone.
_LAYING = (EventKind.MELD, EventKind.LAY_OFF, EventKind.SWAP, EventKind.REGROUP)


class Place(NamedTuple):
    """Where someone is in a replay."""

    step: int  # This counts the earlier turns of all the seats.
    face_up: bool = False

    def argument(self, button_name: str) -> str:
        """This place as a button's argument.

        Two buttons may lead to one place, and Discord wants their ids to differ.
        """
        return f"{self.step} {int(self.face_up)} {button_name}"

    @staticmethod
    def read(argument: str) -> "Place":
        step, _, rest = argument.partition(" ")
        return Place(read_number(step), rest.startswith("1"))


def step_buttons(place: Place, count: int, id_of: Callable[[str], str]) -> list[Part]:
    """The buttons that step back and forward. The last turn leads round to the first."""
    return [
        button(sign, id_of(Place((place.step + by) % count, place.face_up).argument(name)))
        for sign, by, name in (("←", -1, "back"), ("→", 1, "on"))
    ]


def face_up_button(words: Words, place: Place, id_of: Callable[[str], str]) -> Part:
    label = words("button-review-hide" if place.face_up else "button-review-show")
    return button(label, id_of(Place(place.step, not place.face_up).argument("cards")))


def picture(
    words: Words,
    look: Look,
    table: TableView,
    frame: Frame,
    face_up: bool,
    watcher: Portrait | None = None,
) -> Picture:
    """`watcher` stands in the seat from which the hand is seen, if that is not the reader's."""
    view = frame.view
    assert view.seat is not None
    table = replace(table, match=view.match, hand_number=view.match.hands_scored + 1)
    scene = _with_marks(seats.table_scene(words, look, table, view), frame)
    names = phrases.seat_names(words, table)
    if watcher:
        shown = list(scene.seats)
        shown[view.seat] = replace(shown[view.seat], who=watcher, called="", absent=False)
        scene, names[view.seat] = replace(scene, seats=tuple(shown)), watcher.name
    hands = [_hand(look, view, seat, cards) for seat, cards in enumerate(frame.hands)]
    if frame.is_own:
        played, better = _marked_cards(frame)
        new = frame.start.drawn or frame.start.taken
        hands[view.seat] = replace(hands[view.seat], new=new, played=played, better=better)
    alt = [
        words("alt-review-hand", name=names[seat], cards=words.cards(frame.hands[seat]))
        for seat in (range(view.seats) if face_up else (view.seat,))
    ]
    return Picture(
        OpenScene(scene, tuple(hands)) if face_up else PanelScene(scene, hands[view.seat]),
        lines(*alt, phrases.table_text(words, view)).replace("\n", " "),
    )


def _hand(look: Look, view: SeatView, seat: int, cards: Cards) -> HandScene:
    """Lay the hand out so that what it lacks can be counted, which for sets means by rank."""
    rules = view.rules
    due = None if seat in view.opened else rules.game.contract(view.match.hands_scored)
    melds = melds_held(cards, rules, due) if due else melds_shown(cards, rules)
    sort = Sort.RANK if due and not due.runs else Sort.SUIT
    rest = layout_of(without(cards, cards_in(melds)), rules, sort).loose
    return HandScene(look, tuple(meld.cards for meld in melds), rest)


def _with_marks(scene: TableScene, frame: Frame) -> TableScene:
    """Mark the stock and the pile, if the choice was between them."""
    if frame.better is None or frame.better.took == frame.played.took:
        return scene
    return replace(scene, played=frame.played.took, better=frame.better.took)


def _marked_cards(frame: Frame) -> tuple[Cards, Cards]:
    """The cards of the hand in which the two choices differ: first the player's, then the
    better one's."""
    if frame.better is None:
        return (), ()
    played, better = (without(frame.start.hand, turn.hand) for turn in (frame.played, frame.better))
    mine, theirs = thrown(frame.played), thrown(frame.better)
    if frame.better.took != frame.played.took:
        return (), without(better, [theirs] if theirs else [])
    crossed, ticked = without(played, better), without(better, played)
    # The better line may lay the very card that was thrown, or knock with it.
    if not crossed and mine is not None and mine != theirs:
        return (mine,), ticked
    return crossed, ticked if crossed or ticked else better


def told(words: Words, frame: Frame, turn: Turn, *, face_up: bool = True) -> str:
    """Describe the moves that lead to this draft: the whole turn, or only those from the frame's
    start if they are compared with better ones."""
    # The picture of a plain turn follows its draw or take, and doesn't show which it was.
    start = frame.start if frame.better else replace(frame.start, drew=False, events=())
    return clipped(", ".join(_deeds(words, start, turn, face_up)), _LONGEST_LINE)


def _deeds(words: Words, start: Turn, turn: Turn, face_up: bool) -> Iterator[str]:
    if turn.drew and not start.drew:
        seen = turn.drawn if face_up and turn.phase is Phase.OVER else None
        yield (
            words("review-move-draw-card", cards=words.card(seen))
            if seen
            else words("review-move-draw")
        )
    events, laid = turn.events[len(start.events) :], without(turn.played, start.played)
    # The steps of a regrouping mean nothing without its result.
    briefly = len(laid) > _MOST_TOLD or _is_regrouped(turn)
    for kind, group in groupby(events, lambda e: None if briefly and e.kind in _LAYING else e.kind):
        same = list(group)
        if kind is None:
            yield from _laid_briefly(words, start, turn, laid)
        elif kind is EventKind.TAKE and turn.taken and turn.took > 1:
            yield words("review-move-dig", card=words.card(turn.taken), count=turn.took)
        elif kind is not EventKind.DONE or not laid:
            between = " · " if kind is EventKind.MELD else " "
            cards = between.join(_unbroken(words.cards(event.cards)) for event in same)
            yield words(f"review-move-{wording.key(kind)}", cards=cards)


def _laid_briefly(words: Words, start: Turn, turn: Turn, laid: Cards) -> Iterator[str]:
    """The melds that take the hand's cards show how to rob the table, if they fit into a line."""
    robbed = [meld for meld in start.table if meld not in turn.table]
    homes = [
        meld
        for meld in turn.table
        if meld not in start.table
        and not {*laid}.isdisjoint(meld.cards)
        # What is left of a robbed meld may hold the twin of a card from the hand.
        and all(without(meld.cards, old.cards) for old in robbed)
    ]
    if homes and len(cards_in(tuple(homes))) <= _MOST_IN_MELDS and _is_regrouped(turn):
        melds = " · ".join(_unbroken(phrases.meld_text(words, meld)) for meld in homes)
        yield words("review-move-regroup-into", melds=melds)
    elif len(laid) > _MOST_TOLD:
        yield words("review-move-lay-many", count=len(laid))
    elif laid:
        yield words("review-move-regroup", cards=words.cards(laid))


def _unbroken(meld: str) -> str:
    """A meld that wraps reads like two."""
    return meld.replace(" ", "\N{NO-BREAK SPACE}") if len(meld) <= _LONGEST_UNBROKEN else meld


def _is_regrouped(turn: Turn) -> bool:
    return any(event.kind is EventKind.REGROUP for event in turn.events)


def moves_line(words: Words, name: str, frame: Frame, *, face_up: bool) -> str:
    moves = told(words, frame, frame.played, face_up=face_up or frame.is_own)
    if not frame.played.hand:
        moves += f", {words('review-move-out')}"
    return words("review-theirs", name=name, moves=moves)
