"""What a picture shows. Scenes are small and hashable, so they also say when it has changed."""

from dataclasses import dataclass

from rummy_bot.engine.cards import Card, Cards
from rummy_bot.engine.melds import Melds
from rummy_bot.engine.showdown import Showdown


@dataclass(frozen=True, slots=True)
class Look:
    courts: str = "JQK"  # the letters on the jack, queen and king
    four_colours: bool = False


@dataclass(frozen=True, slots=True)
class TableScene:
    look: Look
    stock: int
    has_pile: bool
    top: Card | None
    melds: Melds
    changed: frozenset[int] = frozenset()  # indices of the melds to mark
    spread: Cards = ()  # the whole pile from the bottom up, where it lies spread out


@dataclass(frozen=True, slots=True)
class HandScene:
    """Drawn in this order: the tray, the groups, the loose cards."""

    look: Look
    groups: tuple[Cards, ...]  # melds held in the hand
    loose: Cards
    new: Card | None = None  # just drawn or taken; its last copy is marked
    tray: Cards = ()  # Robber Rummy: lifted from the table
    fitting: Cards = ()  # marked as ready to be laid off, one copy for each mention


@dataclass(frozen=True, slots=True)
class PanelScene:
    """The table above a player's hand."""

    table: TableScene
    hand: HandScene


@dataclass(frozen=True, slots=True)
class ShowdownScene:
    """Gin's two hands, the knocker's on top, each beside its seat's number."""

    look: Look
    showdown: Showdown


@dataclass(frozen=True, slots=True)
class RevealScene:
    """What each seat held when a hand ended, beside its number."""

    look: Look
    hands: tuple[Cards, ...]
    winners: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class MeldsScene:
    """Large, unnumbered example melds for the rules."""

    look: Look
    melds: Melds


@dataclass(frozen=True, slots=True)
class ScoreScene:
    """A line for each seat's running total, in its colour and with its number."""

    totals: tuple[tuple[int, ...], ...]  # after each hand, by seat
    target: int | None


@dataclass(frozen=True, slots=True)
class StatsScene:
    """A player's card. Captions are short catalogue text, never a name."""

    figures: tuple[tuple[str, str], ...]  # up to six of (figure, caption)
    ratings: tuple[int, ...]  # oldest first; may be empty
    caption: str  # of the graph


@dataclass(frozen=True, slots=True)
class Ranked:
    place: int
    name: str  # as `standings.legible` gives it
    points: int


@dataclass(frozen=True, slots=True)
class StandingsScene:
    rows: tuple[Ranked, ...]  # the best first
    podium: bool  # the first three stand on one


Scene = (
    TableScene
    | HandScene
    | PanelScene
    | ShowdownScene
    | RevealScene
    | MeldsScene
    | ScoreScene
    | StatsScene
    | StandingsScene
)

SEAT_MARKS = ("1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣")
"""For a message's text: the numbers that pictures give the seats."""
