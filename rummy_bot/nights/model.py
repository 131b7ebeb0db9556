"""A rummy night as one immutable value. Players call it an event."""

from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum, auto
from typing import Any

from rummy_bot.engine.rules import Rules


class NightCode(StrEnum):
    """Why something about a night is refused."""

    NO_NIGHT = auto()
    NIGHT_OVER = auto()
    NIGHT_BEGUN = auto()
    NIGHT_MOVED_ON = auto()
    NIGHT_FULL = auto()
    NIGHT_IN_LAST_ROUND = auto()
    NIGHT_NEEDS_TWO = auto()
    NIGHT_NEEDS_CHANNEL = auto()
    NIGHT_IN_PAST = auto()
    NIGHT_NAME_TOO_LONG = auto()
    TOO_MANY_NIGHTS = auto()
    TOO_MANY_ROUNDS = auto()
    NOT_IN_NIGHT = auto()
    NOT_AN_ENTRANT = auto()
    REMOVED_FROM_NIGHT = auto()
    MAY_NOT_ORGANISE = auto()
    NOT_ORGANISER = auto()
    UNKNOWN_TIME = auto()
    UNKNOWN_ZONE = auto()
    ZONE_NEEDED = auto()


class Stage(StrEnum):
    DRAFT = auto()  # Only its organiser sees it.
    SIGN_UP = auto()
    PLAYING = auto()
    FINISHED = auto()
    CALLED_OFF = auto()  # It ended with no result.
    VOID = auto()  # A moderator has declared it not played.

    @property
    def is_open(self) -> bool:
        return self in (Stage.SIGN_UP, Stage.PLAYING)


class Presence(StrEnum):
    IN = auto()
    OUT = auto()  # They left or stayed away, and may come back.
    REMOVED = auto()


class Progress(StrEnum):
    WAITING = auto()  # The table's thread hasn't been made yet.
    PLAYING = auto()
    COUNTED = auto()
    DROPPED = auto()  # The night ended before the table did.
    VOID = auto()  # A moderator has declared the match not played.


class Trouble(StrEnum):
    """Why Discord gives the night no threads."""

    PERMISSION = auto()
    THREAD_LIMIT = auto()
    REFUSED = auto()


class Notice(StrEnum):
    """What those who have signed up are pinged about."""

    REMINDER = auto()
    MOVED = auto()
    SKIPPED = auto()
    TOO_FEW = auto()
    OFFLINE = auto()  # The bot wasn't running at the start time.
    CALLED_OFF = auto()


@dataclass(frozen=True, slots=True)
class League:
    """A night's place in a league. Each night hands this on to the next, so only one is open."""

    id: int  # This is the id of the league's first night.
    zone: str
    # By the schedule, this night starts at this local time, even if it has been moved.
    slot: datetime
    weeks: int = 1  # The nights are this many weeks apart.
    length: int = 8  # A season has this many nights.
    season: int = 1
    number: int = 1  # A night that was skipped, called off or voided takes no number.
    stopped: bool = False
    handed_on: bool = False  # The next night and any champion have been announced.


@dataclass(frozen=True, slots=True)
class Plan:
    """What the organiser chooses."""

    rules: Rules
    name: str = ""
    rounds: int = 3
    hands: int = 3
    table_size: int = 4
    timer: int = 120
    no_help: bool = True
    starts_in: int = 300  # It starts this many seconds after the announcement, or at `starts_at`.
    starts_at: float | None = None
    zone: str = ""  # The organiser last gave a time in this zone.


@dataclass(frozen=True, slots=True)
class Organiser:
    person_id: int
    user_id: int


@dataclass(frozen=True, slots=True)
class Entrant:
    person_id: int
    user_id: int | None  # This is None once their data is deleted.
    name: str
    language: str
    arrival: int = 0
    presence: Presence = Presence.IN
    joined_in: int = 0  # They last tapped Join in this round.
    place: int | None = None  # This is their final place, counted from 1.
    # While the night is open, this recognises a removed person who has deleted their data.
    account_hash: str = ""


@dataclass(frozen=True, slots=True)
class Sitting:
    """Some entrants at one table for one round. The table itself knows nothing of this."""

    table_id: int  # It is chosen with the round, so that the table can't be made twice.
    people: tuple[int, ...]
    progress: Progress = Progress.WAITING
    points: tuple[int | None, ...] = ()  # Someone who was gone at the end has None.
    idle: tuple[int, ...] = ()  # These people had made no move when the table was counted.
    # These fields note what Discord has been shown.
    anchor_id: int | None = None  # The thread is attached to this message.
    anchors_posted: int = 0
    thread_id: int | None = None
    called: bool = False
    reported: bool = False

    @property
    def is_over(self) -> bool:
        return self.progress not in (Progress.WAITING, Progress.PLAYING)


@dataclass(frozen=True, slots=True)
class Round:
    sittings: tuple[Sitting, ...]
    time_up_at: float | None = None  # This is known once every table is seated.
    stop_at: float | None = None  # Tables that still play at this time are counted as they stand.
    last_hand: bool = False
    hurried: bool = False  # The organiser cut it short, so no break follows.

    @property
    def is_over(self) -> bool:
        return all(sitting.is_over for sitting in self.sittings)

    @property
    def is_seated(self) -> bool:
        return all(sitting.progress is not Progress.WAITING for sitting in self.sittings)


@dataclass(frozen=True, slots=True)
class NightPosts:
    """What the night's channel and its server have been shown."""

    message_id: int | None = None
    outdated_id: int | None = None  # This earlier message has yet to be deleted.
    messages_posted: int = 0
    news: int = 0
    chapter: int = 0  # The message was posted in this `Night.chapter`.
    listed: bool = False  # A scheduled event was made for it, or turned out to be impossible.
    event_id: int | None = None
    notice: Notice | None = None  # This notice has yet to be posted.
    notices: int = 0
    postponements: int = 0


@dataclass(frozen=True, slots=True)
class PastNight:
    """As much of a finished night as a list of them needs."""

    id: int
    channel_id: int
    name: str
    seen_at: float
    league_id: int | None
    season: int | None


@dataclass(frozen=True, slots=True)
class Night:
    """One tournament, from its draft to its podium. Times are seconds since 1970, UTC."""

    id: int
    server_id: int
    channel_id: int
    organiser: Organiser | None  # This is None once their data is deleted.
    language: str
    plan: Plan
    created_at: float
    stage: Stage = Stage.DRAFT
    revision: int = 0
    entrants: tuple[Entrant, ...] = ()
    rounds: tuple[Round, ...] = ()
    next_at: float | None = None  # Between rounds, this is when the next one is drawn.
    seen_at: float = 0  # The bot last looked at it then. For a past night, that was its end.
    trouble: Trouble | None = None
    news: int = 0  # This rises whenever the public message should change.
    posts: NightPosts = NightPosts()
    league: League | None = None

    @property
    def round(self) -> Round | None:
        """The round that is being seated or played, if any."""
        return self.rounds[-1] if self.rounds and not self.rounds[-1].is_over else None

    @property
    def sittings(self) -> tuple[Sitting, ...]:
        return self.rounds[-1].sittings if self.rounds else ()

    @property
    def expected(self) -> tuple[Entrant, ...]:
        """Those who get a seat in the next round."""
        return tuple(each for each in self.entrants if each.presence is Presence.IN)

    @property
    def chapter(self) -> int:
        """A number that rises whenever the public message should be posted afresh, below a round's
        threads.
        """
        seated = sum(each.is_seated for each in self.rounds)
        has_podium = self.stage in (Stage.FINISHED, Stage.VOID)
        return self.posts.postponements + seated + has_podium

    @property
    def has_to_hand_on(self) -> bool:
        """Whether this night is over, and its league has yet to go on from it."""
        is_over = not self.stage.is_open and self.stage is not Stage.DRAFT
        return is_over and self.league is not None and not self.league.handed_on

    @property
    def ends_season(self) -> bool:
        if self.league is None:
            return False
        is_last = self.stage is Stage.FINISHED and self.league.number >= self.league.length
        return is_last or self.league.stopped

    @property
    def unreported(self) -> list[tuple[int, Sitting]]:
        """The counted tables whose points haven't been posted in their threads, each with its
        round.
        """
        return [
            (number, sitting)
            for number, each in enumerate(self.rounds, 1)
            for sitting in each.sittings
            if sitting.progress is Progress.COUNTED and sitting.thread_id and not sitting.reported
        ]

    @property
    def has_work(self) -> bool:
        """Whether a process that starts has to look at it."""
        if self.stage is Stage.DRAFT or self.stage.is_open or self.round or self.unreported:
            return True
        if self.posts.notice or self.has_to_hand_on:
            return True
        return not (self.is_shown and self.is_listed_rightly)

    @property
    def is_shown(self) -> bool:
        return self.posts.news == self.news and self.posts.outdated_id is None

    @property
    def is_listed_rightly(self) -> bool:
        return self.posts.listed and (self.stage.is_open or self.posts.event_id is None)

    def entrant(self, user_id: int) -> Entrant | None:
        return next((each for each in self.entrants if each.user_id == user_id), None)

    def at(self, sitting: Sitting) -> list[Entrant]:
        by_id = {each.person_id: each for each in self.entrants}
        return [by_id[person_id] for person_id in sitting.people]

    def sitting_of(self, entrant: Entrant) -> Sitting | None:
        """Find the entrant's sitting in the latest round."""
        return next((each for each in self.sittings if entrant.person_id in each.people), None)

    def with_entrant(self, entrant: Entrant, **changes: Any) -> "Night":
        """The night with this entrant added or changed."""
        others = [other for other in self.entrants if other.person_id != entrant.person_id]
        entrants = sorted([*others, replace(entrant, **changes)], key=lambda each: each.arrival)
        return replace(self, entrants=tuple(entrants))

    def with_posts(self, **changes: Any) -> "Night":
        return replace(self, posts=replace(self.posts, **changes))

    def with_notice(self, notice: Notice) -> "Night":
        return self.with_posts(notice=notice, notices=self.posts.notices + 1)

    def with_league(self, **changes: Any) -> "Night":
        return replace(self, league=replace(self.league, **changes)) if self.league else self

    def with_round(self, **changes: Any) -> "Night":
        """The night with its latest round changed."""
        return replace(self, rounds=(*self.rounds[:-1], replace(self.rounds[-1], **changes)))

    def with_sitting(self, table_id: int, **changes: Any) -> "Night":
        def changed(sitting: Sitting) -> Sitting:
            return replace(sitting, **changes) if sitting.table_id == table_id else sitting

        rounds = (
            replace(each, sittings=tuple(map(changed, each.sittings))) for each in self.rounds
        )
        return replace(self, rounds=tuple(rounds))
