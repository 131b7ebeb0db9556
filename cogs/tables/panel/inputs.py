"""Who looks at a panel, and all that its text, picture and buttons are made from."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cogs.tables.panel.state import PanelState
from cogs.tables.screens import phrases
from renderers.scenes import Look
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.locales import Words
from rummy_bot.model.profiles import Settings
from rummy_bot.tables.player.hand_layout import HandLayout
from rummy_bot.tables.player.offers import Offers
from rummy_bot.tables.player.table_view import TableView


@dataclass(frozen=True, slots=True)
class Viewer:
    words: Words
    settings: Settings
    pictures: bool = True
    warning: str = ""  # It names a missing permission.
    expired: bool = False  # This is the last edit that Discord allows.
    sees_summaries: bool = True  # The hands' public summaries are posted where this panel is.
    emojis: Mapping[str, int] = field(default_factory=dict)  # The ids of card faces, by name.

    @property
    def look(self) -> Look:
        return Look(self.words.courts, self.settings.four_colours, self.settings.large_cards)

    @property
    def card_words(self) -> Words:
        """The words to name cards with. They spell the cards out if the viewer wants that."""
        return phrases.spelt(self.words) if self.settings.cards_as_words else self.words


@dataclass(frozen=True, slots=True)
class PanelInputs:
    """Everything that the panel of one seat is built from while a hand is being played."""

    viewer: Viewer
    words: Words  # These spell out the cards if the viewer wants that.
    table: TableView
    view: SeatView
    state: PanelState
    layout: HandLayout
    offers: Offers

    @staticmethod
    def of(viewer: Viewer, table: TableView, view: SeatView, state: PanelState) -> "PanelInputs":
        words = viewer.card_words
        layout = state.layout(table, viewer.settings)
        return PanelInputs(
            viewer, words, table, view, state, layout, state.offers(table, state.cards)
        )

    @property
    def playing(self) -> Turn | None:
        """The draft, while a card can be played."""
        turn = self.view.draft
        return turn if turn and turn.phase is Phase.PLAY else None

    @property
    def helped(self) -> bool:
        return not self.table.options.no_help

    @property
    def spelt(self) -> bool:
        """Whether cards are words. Nothing is then left out to save room."""
        return self.viewer.settings.cards_as_words

    @property
    def is_tall(self) -> bool:
        """Whether the player would rather scroll than have text shrunk or left out."""
        return self.spelt or self.viewer.settings.large_cards or not self.viewer.pictures
