"""A table as one immutable value: what its rows hold, and its current deal replayed."""

from dataclasses import dataclass, replace
from typing import Any

from rummy_bot.engine.cards import Cards
from rummy_bot.engine.deal import Deal
from rummy_bot.engine.levels import Level
from rummy_bot.engine.match import Match
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.scoring import Score
from rummy_bot.model.status import Mover, Role, Status

MISSES_UNTIL_AWAY = 2


@dataclass(frozen=True, slots=True)
class Options:
    rules: Rules
    seats: int
    level: Level = Level.NORMAL
    timer: int = 120  # seconds a turn; 0 for none
    trophy: str = ""
    private: bool = False
    grows: bool = False  # the lobby has a seat for each person who joins


@dataclass(frozen=True, slots=True)
class Player:
    """Someone who has, had or may get a seat. The computer plays every seat that nobody has."""

    person_id: int
    user_id: int | None  # None once their data is deleted
    name: str
    language: str
    role: Role = Role.SEATED
    arrival: int = 0
    seat: int | None = None  # from the start of the match; kept after leaving
    began: bool = False
    first_hand: int = 1
    last_hand: int | None = None  # that they saw to its end, if they left
    seen: int = 0  # the last hand after which they pressed Next hand
    missed: int = 0  # turns in a row that the timer ended
    wants_end: bool = False
    hand_order: Cards = ()

    @property
    def away(self) -> bool:
        return self.missed >= MISSES_UNTIL_AWAY


@dataclass(frozen=True, slots=True)
class Posts:
    """What Discord has been shown. The board is the lobby (hand 0) or the public table."""

    board_id: int | None = None
    board_hand: int = 0
    board_news: int = 0
    boards_posted: int = 0
    summary_hand: int = 0
    ping_id: int | None = None
    ping_number: int = 0  # of the ping that stands, or 0


@dataclass(frozen=True, slots=True)
class LoggedMove:
    seat: int
    text: str
    mover: Mover
    at: float


@dataclass(frozen=True, slots=True, repr=False)
class Table:
    """One match, from its lobby on. Times are seconds since 1970, UTC."""

    id: int
    server_id: int
    channel_id: int
    parent_id: int | None
    code: str
    host_id: int
    language: str
    options: Options
    players: tuple[Player, ...]
    created_at: float
    active_at: float  # when a person last did something
    since: float  # when the current turn, or the pause after a hand, began
    status: Status = Status.LOBBY
    revision: int = 0
    due_at: float | None = None
    seat_cards: Cards = ()  # drawn for seats, by seat
    lesson: str = ""
    script: str = ""  # a lesson's record

    hand_number: int = 0  # of the current deal, void ones counted
    deal: Deal | None = None
    previous: Deal | None = None
    scores: tuple[Score, ...] = ()
    moves_made: int = 0  # in the current deal
    unsaved: tuple[LoggedMove, ...] = ()

    claims_weighed: bool = False
    pinged: bool = False
    pings: int = 0
    news: int = 1  # rises whenever the board should change
    posts: Posts = Posts()

    @property
    def rules(self) -> Rules:
        return self.options.rules

    @property
    def match(self) -> Match:
        """The match with every ended hand counted."""
        if self.deal is None:
            return Match.begin(self.rules, self.options.seats)
        return self.deal.match.after(self.scores[-1]) if self.deal.result else self.deal.match

    @property
    def last_ended(self) -> Deal | None:
        return self.deal if self.deal and self.deal.result else self.previous

    @property
    def seated(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player.role is Role.SEATED)

    @property
    def present(self) -> tuple[Player, ...]:
        return tuple(player for player in self.seated if not player.away)

    @property
    def host(self) -> Player:
        return next(player for player in self.players if player.person_id == self.host_id)

    @property
    def ping_wanted(self) -> int:
        return self.pings if self.pinged and self.status is Status.PLAYING else 0

    @property
    def undelivered(self) -> bool:
        if self.lesson or self.status is Status.UNREACHABLE:
            return False
        posts = self.posts
        shown = (posts.board_news, posts.summary_hand, posts.ping_number)
        return shown != (self.news, len(self.scores), self.ping_wanted)

    def player(self, user_id: int) -> Player | None:
        return next((player for player in self.players if player.user_id == user_id), None)

    def holder(self, seat: int | None) -> Player | None:
        if seat is None:
            return None
        return next((player for player in self.seated if player.seat == seat), None)

    def with_player(self, player: Player, **changes: Any) -> "Table":
        """The table with this player added or changed."""
        others = [other for other in self.players if other.person_id != player.person_id]
        players = sorted([*others, replace(player, **changes)], key=lambda each: each.arrival)
        return replace(self, players=tuple(players))
