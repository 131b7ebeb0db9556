"""What a panel shows beyond the game, such as the selection. It lives only in memory."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import NamedTuple

from cogs.framework.custom_ids import BadCustomId
from cogs.tables.ids import Action
from rummy_bot.computer.advice import Advice
from rummy_bot.engine.cards import Cards
from rummy_bot.engine.melds import Melds
from rummy_bot.engine.moves import Lay, Move, Moves
from rummy_bot.engine.notation import read_cards
from rummy_bot.engine.refusal import Malformed
from rummy_bot.engine.turn import Phase
from rummy_bot.engine.view import SeatView
from rummy_bot.model.profiles import Settings
from rummy_bot.model.stamp import Stamp
from rummy_bot.tables.player.finishing import best_melds
from rummy_bot.tables.player.hand_layout import HandLayout, Pick, layout_of, melds_held
from rummy_bot.tables.player.offers import Offers, obvious_offers, offers_for
from rummy_bot.tables.player.selection import Workbench
from rummy_bot.tables.player.table_view import TableView
from rummy_bot.tables.player.unaided import unaided_melds, unaided_offers

OBVIOUS = "obvious"
"""The argument of a button that was shown with nothing selected, and names a move."""


class Page(StrEnum):
    HAND = auto()
    MORE = auto()
    PLACE = auto()  # The player arranges their hand.
    STORY = auto()
    PILE = auto()
    SCORES = auto()
    RULES = auto()
    SHUFFLE = auto()
    LIFT = auto()
    JOKER = auto()
    RESULT = auto()


MORE_PAGES = (Page.MORE, Page.STORY, Page.PILE, Page.SCORES, Page.RULES, Page.SHUFFLE)


class Answer(NamedTuple):
    label: str
    move: Move
    sound: bool = True  # The turn can be finished after this move.


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    answers: tuple[Answer, ...]
    action: Action = Action.PLAY


class Stop(NamedTuple):
    """How things stood before a tap that changed the draft, for Undo."""

    order: Cards
    bench: Workbench | None


@dataclass(slots=True)
class PanelState:
    stamp: Stamp | None = None
    selected: list[Pick] = field(default_factory=list)
    page: Page = Page.HAND
    notice: str = ""
    advice: Advice | None = None
    question: Question | None = None
    bench: Workbench | None = None
    unmove: Moves = ()  # These put back the joker that the last tap moved.
    next_game: str = ""  # This is the address of another game that waits for the player.
    turn: Stamp | None = None  # `guided` and `stops` belong to this turn.
    guided: bool = False  # Suggest was tapped, so it goes on suggesting.
    stops: dict[int, Stop] = field(default_factory=dict)  # The key is the draft's number of steps.

    @property
    def cards(self) -> Cards:
        return tuple(card for card, _ in self.selected)

    def tidy(self) -> None:
        """Close any page or question and go back to the hand, as every tap does unless it opens
        another.
        """
        self.page, self.notice, self.question = Page.HAND, "", None

    def select(self, picks: list[Pick]) -> None:
        self.selected, self.advice = picks, None

    def follow(self, table: TableView) -> None:
        """Drop whatever the game has outdated. Another player's move leaves the page open."""
        if self.stamp == table.stamp:
            return
        view, known = table.view, self.stamp
        self.stamp, self.advice, self.question, self.bench = table.stamp, None, None, None
        self.notice, self.unmove = "", ()
        if self.turn != table.stamp.whole_turn:
            self.turn, self.guided, self.stops = table.stamp.whole_turn, False, {}
        dealt = known is not None and known.hand_number != table.hand_number
        held = () if not view or view.result or dealt else view.hand
        self.selected = [pick for pick in self.selected if held.count(pick[0]) > pick[1]]
        if not held or (view and view.draft):
            self.next_game = ""
        if self.page in (Page.LIFT, Page.JOKER) or (self.page is Page.PLACE and not held):
            self.page = Page.HAND

    def undo_count(self, view: SeatView) -> int:
        """How many of the draft's steps the last tap made."""
        steps = len(view.draft.steps) if view.draft else 0
        return steps - max((stop for stop in self.stops if stop < steps), default=steps - 1)

    def layout(self, table: TableView, settings: Settings) -> HandLayout:
        rules, order = table.options.rules, table.hand_order if settings.own_order else ()
        if self.bench:
            hand = self.bench.hand
            layout = layout_of(hand, rules, settings.sort, order, melds_held(hand, rules))
            return replace(layout, tray=self.bench.tray)
        if table.view is None:
            return HandLayout((), ())
        return layout_of(table.view.hand, rules, settings.sort, order, _melds(table, table.view))

    def offers(self, table: TableView, selected: Cards) -> Offers:
        view, lesson = table.view, table.lesson
        if view is None or view.draft is None or self.bench:
            return Offers()
        if table.exercise:
            return unaided_offers(view.draft, selected)
        groups = tuple(meld.cards for meld in _melds(table, view))
        if lesson and isinstance(lesson.move, Lay):
            groups = (lesson.move.cards,)
        if selected:
            return offers_for(view.draft, selected, groups)
        return obvious_offers(view.draft, groups)


def _melds(table: TableView, view: SeatView) -> Melds:
    if table.exercise:
        return unaided_melds(view.hand, view.rules, view.melds_due)
    turn = view.draft
    if turn and turn.phase is Phase.PLAY and view.rules.lays_melds:
        return best_melds(turn)
    return melds_held(view.hand, view.rules, view.melds_due)


def write_pick(pick: Pick) -> str:
    return f"{pick[0]!r}{pick[1]}"


def read_pick(text: str) -> Pick:
    try:
        (card,) = read_cards(text[:-1])
        return card, "012345".index(text[-1])
    except (Malformed, ValueError):
        raise BadCustomId from None
