"""A table as one immutable value: what its rows hold, and its current deal replayed."""

from dataclasses import dataclass, replace
from typing import Any

from rummy_bot.engine.cards import Cards
from rummy_bot.engine.deal import Deal
from rummy_bot.engine.levels import Level
from rummy_bot.engine.match import Match
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.scoring import Score
from rummy_bot.model.notices import ANSWERED, BEGUN, CLOSED, Notice, NoticeKind
from rummy_bot.model.status import Mover, Role, Status

MISSES_UNTIL_AWAY = 2


@dataclass(frozen=True, slots=True)
class Options:
    rules: Rules
    seats: int
    level: Level = Level.NORMAL
    timer: int = 120  # A turn may last this many seconds, or any time if it is 0.
    trophy: str = ""
    private: bool = False
    grows: bool = False  # The lobby gets another seat for each person who joins.
    no_help: bool = False
    auto_start: bool = False  # The match starts once the invited have joined or it is full.
    rematch: bool = False
    trophy_by: int | None = None  # This is the id of the person who wrote the trophy.
    next_timer: int | None = None  # This shorter timer applies from the next hand.
    # If the match was cut short by Last hand, this was its `most_hands` before.
    planned_hands: int | None = None

    # These are for tables that the bot arranges itself.
    arranged: bool = False  # Its people can't change who plays, the timer or the length.
    counted: bool = True  # The match counts in stats, ratings and history.
    unlisted: bool = False  # It is played on the panel alone, and occupies no channel.
    seeded: bool = False  # Each deal's seed follows from the one before.
    sealed_until: float = 0  # Its seeds, its record and a rematch are withheld until then.
    leads_to: str = ""  # This action's button is shown in place of Rematch.
    # If the table is an exercise, the extension that set it keeps its own data here.
    exercise: str = ""


@dataclass(frozen=True, slots=True)
class Player:
    """Someone who has, had or may get a seat. The computer plays every seat that nobody has."""

    person_id: int
    user_id: int | None  # This is None once their data is deleted.
    name: str
    language: str
    role: Role = Role.SEATED
    arrival: int = 0
    seat: int | None = None  # It is given when the match starts, and kept after they leave.
    began: bool = False  # They had a seat when the match began.
    first_hand: int = 1
    last_hand: int | None = None  # If they left, this is the last hand that they saw end.
    seen: int = 0  # This is the last hand after which they pressed Next hand.
    missed: int = 0  # The timer has ended this many of their turns in a row.
    wants_end: bool = False  # They have said Yes to the offer to finish.
    # This numbers the hand or break in which they last offered to finish; see `endings._stage`.
    offered_in: int = 0
    # This is the last hand in which they moved. It stays as it is once they have left.
    moved_in: int = 0
    pauses: int = 0
    announced: bool = False  # They were invited, or their request for a seat reached the host.
    seated_at: float = 0  # A late friend sat down at this time.
    walked_at: float | None = None  # This is when they left or became away. Coming back clears it.
    # This is when they left, if they had begun the match. It is never cleared.
    left_at: float | None = None
    hand_order: Cards = ()

    @property
    def away(self) -> bool:
        return self.missed >= MISSES_UNTIL_AWAY

    @property
    def moved(self) -> bool:
        return self.moved_in > 0

    @property
    def competes(self) -> bool:
        """Whether they began the match and have never left it. A late friend doesn't compete."""
        return self.began and self.left_at is None


@dataclass(frozen=True, slots=True)
class Posts:
    """What Discord has been shown. The board is the lobby (hand 0) or the public table."""

    board_id: int | None = None
    board_hand: int = 0
    board_news: int = 0
    boards_posted: int = 0
    summary_hand: int = 0
    ping_id: int | None = None
    ping_number: int = 0  # This is the number of the ping in the channel, or 0 if there is none.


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
    active_at: float  # A person last did something at this time.
    # This is when the turn or the break began or, in a lobby, when the host last tapped.
    since: float
    status: Status = Status.LOBBY
    revision: int = 0
    due_at: float | None = None
    seat_cards: Cards = ()  # These cards were drawn to decide the seats, one for each seat.
    lesson: str = ""
    script: str = ""  # A lesson follows this record, and an exercise begins where it ends.

    hand_number: int = 0  # Deals count from 1, void ones included.
    deal: Deal | None = None
    previous: Deal | None = None
    scores: tuple[Score, ...] = ()
    moves_made: int = 0  # Only the current deal's moves are counted.
    unsaved: tuple[LoggedMove, ...] = ()

    claims_weighed: bool = False
    pinged: bool = False
    reminded: bool = False  # The latest ping was this turn's reminder.
    pings: int = 0
    paused_at: float | None = None
    paused_by: int | None = None  # This is a person's id.
    extra_time: float = 0  # The player's taps have added this many seconds to the turn.
    notices: tuple[Notice, ...] = ()
    news: int = 1  # This rises whenever the board should change.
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
    def competitors(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player.competes)

    @property
    def offered_by(self) -> tuple[Player, ...]:
        """The people who have agreed to finish now. If there are none, no offer is open."""
        return tuple(player for player in self.seated if player.wants_end)

    @property
    def invited(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player.role is Role.INVITED)

    @property
    def keeps_pace(self) -> bool:
        """Whether others depend on this match, so that its timer runs even for one person or for
        nobody.
        """
        return self.options.arranged and self.options.timer > 0

    @property
    def attended(self) -> bool:
        return bool(self.present) or self.keeps_pace

    @property
    def unlisted(self) -> bool:
        return bool(self.lesson) or self.options.unlisted

    @property
    def counted(self) -> bool:
        return self.options.counted and not self.lesson

    @property
    def host(self) -> Player:
        return next(player for player in self.players if player.person_id == self.host_id)

    @property
    def ping_wanted(self) -> int:
        return self.pings if self.pinged and self.status is Status.PLAYING else 0

    @property
    def is_solo(self) -> bool:
        """Whether the match is one person's against computers, and always was."""
        people = sum(player.began or player.role is Role.SEATED for player in self.players)
        return people == 1 and self.hand_number > 0 and not self.options.arranged

    @property
    def undelivered(self) -> bool:
        return self.has_outdated_posts or self.outdated_notice is not None

    @property
    def outdated_notice(self) -> Notice | None:
        return next((each for each in self.notices if each.shown != self.state_of(each)), None)

    @property
    def has_outdated_posts(self) -> bool:
        if self.unlisted or self.status is Status.UNREACHABLE:
            return False
        posts = self.posts
        shown = (posts.board_news, posts.summary_hand, posts.ping_number)
        return shown != (self.news, len(self.scores), self.ping_wanted)

    def state_of(self, notice: Notice) -> str:
        """A text that changes whenever the notice's message must be edited or deleted."""
        if not self.status.is_open:
            return CLOSED
        roles, rules = {player.person_id: player.role for player in self.players}, self.rules
        game = f"{rules.mode}.{rules.length}.{rules.most_hands}.{rules.target}"
        match notice.kind:
            case NoticeKind.INVITATION | NoticeKind.REMATCH:
                waiting = sum(roles.get(each) is Role.INVITED for each in notice.readers)
                return f"{game}.{waiting}" if waiting else ANSWERED
            case NoticeKind.OPEN_TABLE | NoticeKind.ALERT:
                return BEGUN if self.hand_number else game
            case NoticeKind.PING:
                # Someone who is being pinged for their turn needs no other ping.
                mover = self.holder(self.deal.seat_to_move) if self.deal and self.pinged else None
                waits = any(not mover or each != mover.person_id for each in notice.readers)
                stands = waits and notice.hand_number == self.hand_number
            case NoticeKind.OFFER:
                stands = bool(self.offered_by)
            case NoticeKind.REQUEST:
                stands = roles.get(notice.sender) is Role.ASKING
            case NoticeKind.UNKNOWN:
                stands = True
        return "" if stands else ANSWERED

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
