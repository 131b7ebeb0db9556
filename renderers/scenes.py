"""What a picture shows. Scenes are small and hashable, so they also say when it has changed."""

from dataclasses import dataclass, field

from rummy_bot.engine.cards import Card, Cards
from rummy_bot.engine.levels import Level
from rummy_bot.engine.melds import Melds


@dataclass(frozen=True, slots=True)
class Look:
    courts: str = "JQK"  # These letters stand on the jack, the queen and the king.
    four_colours: bool = False
    large: bool = False


@dataclass(frozen=True, slots=True)
class Portrait:
    """A person or a computer, as pictures show them."""

    name: str
    avatar: bytes | None = field(default=None, repr=False)  # This comes from `avatars.thumbnail`.
    level: Level | None = None  # Only a computer has a level.


@dataclass(frozen=True, slots=True)
class SeatScene:
    who: Portrait
    cards: int
    total: int
    to_move: bool = False
    laid: int = 0  # These points lie on the table and are not yet in the total.
    opened: bool = False
    absent: bool = False  # A computer is playing for this person.
    called: str = ""  # This stands in place of the name, as "You" does.


@dataclass(frozen=True, slots=True)
class Goal:
    """One part of what a player must lay in this hand, such as "Run of 4"."""

    label: str
    made: bool = False


@dataclass(frozen=True, slots=True)
class TableScene:
    look: Look
    stock: int
    has_pile: bool
    top: Card | None
    melds: Melds
    changed: frozenset[int] = frozenset()  # The melds with these indices are marked.
    spread: Cards = ()  # Where the pile lies spread out, this is all of it from the bottom up.
    seats: tuple[SeatScene, ...] = ()
    caption: str = ""  # A word or two stand under the stock, such as "Hand 3/5".
    goals: tuple[Goal, ...] = ()
    # A review crosses one card and ticks another: the stock for 0, or the pile's from the top.
    played: int | None = None
    better: int | None = None


@dataclass(frozen=True, slots=True)
class HandScene:
    """A player's hand. The tray is drawn first, then the groups, and then the loose cards.

    Where the hand holds twins, a mark goes on the last of them.
    """

    look: Look
    groups: tuple[Cards, ...]  # These melds are held in the hand.
    loose: Cards
    new: Card | None = None  # This card was just drawn or taken.
    tray: Cards = ()  # In Robber Rummy, these cards have been lifted from the table.
    fitting: Cards = ()  # These cards can be laid off.
    melded: tuple[tuple[int, ...], ...] = ()  # Each is a meld, as places among the loose cards.
    played: Cards = ()  # A review crosses these cards, which the player chose.
    better: Cards = ()  # A review ticks these cards, which were the better choice.


@dataclass(frozen=True, slots=True)
class PanelScene:
    """The table above a player's hand."""

    table: TableScene
    hand: HandScene


@dataclass(frozen=True, slots=True)
class OpenScene:
    """The table with every seat's hand face up, for looking back at a hand that is over."""

    table: TableScene
    hands: tuple[HandScene, ...]  # There is one for each of the table's seats.


@dataclass(frozen=True, slots=True)
class MeldsScene:
    """Large, unnumbered example melds for the rules."""

    look: Look
    melds: Melds


@dataclass(frozen=True, slots=True)
class LobbyScene:
    seated: tuple[Portrait, ...]
    invited: tuple[Portrait, ...] = ()
    computers: tuple[Portrait, ...] = ()
    free: int = 0  # This is the number of empty chairs.
    invited_label: str = ""


@dataclass(frozen=True, slots=True)
class ResultRow:
    who: Portrait
    total: int
    points: int | None = None  # The hand added these to the total.
    loose: Cards = ()
    melds: tuple[Cards, ...] = ()  # In Gin, these cards cost nothing.
    laid_off: Cards = ()  # In Gin, these cards went on the knocker's melds.
    note: str = ""  # A few words explain the points, such as "Deadwood 12".
    won: bool = False  # This seat won the hand.


@dataclass(frozen=True, slots=True)
class ResultScene:
    """The end of a hand. With champions, it is also the end of the match."""

    look: Look
    rows: tuple[ResultRow, ...]  # The best comes first.
    title: str = ""
    goal: str = ""
    champions: tuple[Portrait, ...] = ()
    chart: "ScoreScene | None" = None


@dataclass(frozen=True, slots=True)
class ScoreScene:
    """A line for each seat's running total, which ends at their avatar."""

    seats: tuple[Portrait, ...]
    totals: tuple[tuple[int, ...], ...]  # For each hand, these are the seats' totals after it.
    target: int | None


@dataclass(frozen=True, slots=True)
class StatsScene:
    figures: tuple[tuple[str, str], ...]  # There are up to six, each with its caption.
    ratings: tuple[int, ...]  # The oldest comes first, and there may be none.
    caption: str  # This names the graph of the ratings.
    who: Portrait | None = None
    subtitle: str = ""


@dataclass(frozen=True, slots=True)
class Ranked:
    place: int
    who: Portrait
    points: int


@dataclass(frozen=True, slots=True)
class StandingsScene:
    rows: tuple[Ranked, ...]  # The best comes first.
    podium: bool  # The first three stand on a podium.
    unit: str = ""  # On the podium, this short word follows the points.


@dataclass(frozen=True, slots=True)
class GradesScene:
    """A review's overview. A grade is "best", "good", "slip" or "mistake", or None for none."""

    accuracy: str
    caption: str
    grades: tuple[str | None, ...]  # There is one for each of the player's turns.
    legend: tuple[tuple[str | None, str], ...]  # These grades are listed, each with its name.


Scene = (
    GradesScene
    | TableScene
    | HandScene
    | PanelScene
    | OpenScene
    | MeldsScene
    | LobbyScene
    | ResultScene
    | StatsScene
    | StandingsScene
)
