"""What a panel shows beyond the game, such as the selection. It lives only in memory."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from cogs.transport.custom_ids import BadCustomId
from rummy_bot.computer.advice import Advice
from rummy_bot.engine.cards import Cards
from rummy_bot.engine.moves import Move
from rummy_bot.engine.notation import read_cards
from rummy_bot.engine.refusal import Malformed
from rummy_bot.model.profiles import Sort
from rummy_bot.model.stamp import Stamp
from rummy_bot.tables.player.hand_layout import HandLayout, Pick, layout_of
from rummy_bot.tables.player.selection import Workbench
from rummy_bot.tables.player.table_view import TableView


class Page(StrEnum):
    HAND = auto()
    MORE = auto()
    PLACE = auto()
    PILE = auto()
    SCORES = auto()
    RULES = auto()
    LIFT = auto()


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    answers: tuple[tuple[str, Move], ...]


@dataclass(slots=True)
class PanelState:
    stamp: Stamp | None = None
    selected: list[Pick] = field(default_factory=list)
    page: Page = Page.HAND
    notice: str = ""
    advice: Advice | None = None
    question: Question | None = None
    bench: Workbench | None = None

    @property
    def cards(self) -> Cards:
        return tuple(card for card, _ in self.selected)

    def tidy(self) -> None:
        """Back to the hand, as every tap does unless it opens something else."""
        self.page, self.notice, self.question = Page.HAND, "", None

    def select(self, picks: list[Pick]) -> None:
        self.selected, self.advice = picks, None

    def follow(self, table: TableView) -> None:
        """Drop whatever the game has outdated."""
        if self.stamp == table.stamp:
            return
        view, known = table.view, self.stamp
        self.stamp, self.advice, self.question, self.bench = table.stamp, None, None, None
        self.notice = ""
        if not view or view.draft or view.result:
            self.page = Page.HAND
        if not view or (known and known.hand_number != table.hand_number):
            self.selected = []
        else:
            self.selected = [pick for pick in self.selected if view.hand.count(pick[0]) > pick[1]]

    def layout(self, table: TableView, sort: Sort) -> HandLayout:
        hand = self.bench.hand if self.bench else table.view.hand if table.view else ()
        layout = layout_of(hand, table.options.rules, sort, table.hand_order)
        return replace(layout, tray=self.bench.tray) if self.bench else layout


def write_pick(pick: Pick) -> str:
    return f"{pick[0]!r}{pick[1]}"


def read_pick(text: str) -> Pick:
    try:
        (card,) = read_cards(text[:-1])
        return card, "012345".index(text[-1])
    except (Malformed, ValueError):
        raise BadCustomId from None
