"""A rummy night as one immutable value. Players call it an event."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any

from rummy_bot.engine.rules import Rules


class NightCode(StrEnum):
    """Why something about a night is refused."""

    NO_NIGHT = auto()
    NIGHT_OVER = auto()
    NIGHT_ANNOUNCED = auto()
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


class Stage(StrEnum):
    DRAFT = auto()  # only its organiser sees it
    SIGN_UP = auto()
    PLAYING = auto()
    FINISHED = auto()
    CALLED_OFF = auto()  # ended with no result

    @property
    def is_open(self) -> bool:
        return self in (Stage.SIGN_UP, Stage.PLAYING)


class Presence(StrEnum):
    IN = auto()
    OUT = auto()  # left or stayed away, and may come back
    REMOVED = auto()


class Progress(StrEnum):
    WAITING = auto()  # for its thread
    PLAYING = auto()
    COUNTED = auto()
    DROPPED = auto()  # the night ended first


class Trouble(StrEnum):
    """Why Discord gives the night no threads."""

    PERMISSION = auto()
    THREAD_LIMIT = auto()
    REFUSED = auto()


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
    starts_in: int = 300  # seconds from the announcement, unless there is a `starts_at`
    starts_at: float | None = None
    zone: str = ""  # in which the organiser last gave a time


@dataclass(frozen=True, slots=True)
class Organiser:
    person_id: int
    user_id: int


@dataclass(frozen=True, slots=True)
class Entrant:
    person_id: int
    user_id: int | None  # None once their data is deleted
    name: str
    language: str
    arrival: int = 0
    presence: Presence = Presence.IN
    joined_in: int = 0  # the round in which they last tapped Join
    place: int | None = None  # in the final standings, from 1
    # While the night is open, this recognises a removed person who has deleted their data.
    account_hash: str = ""


@dataclass(frozen=True, slots=True)
class Sitting:
    """Some entrants at one table for one round. The table itself knows nothing of this."""

    table_id: int  # drawn with the round, so that the table can't be made twice
    people: tuple[int, ...]
    progress: Progress = Progress.WAITING
    points: tuple[int | None, ...] = ()  # once counted; None for someone who was gone at the end
    idle: tuple[int, ...] = ()  # These people had made no move when the table was counted.
    # What Discord has been shown:
    anchor_id: int | None = None  # the message that the thread hangs from
    anchors_posted: int = 0
    thread_id: int | None = None
    called: bool = False
    reported: bool = False

    @property
    def is_over(self) -> bool:
        return self.progress in (Progress.COUNTED, Progress.DROPPED)


@dataclass(frozen=True, slots=True)
class Round:
    sittings: tuple[Sitting, ...]
    time_up_at: float | None = None  # known once every table is seated
    stop_at: float | None = None  # when the tables that still play are counted as they stand
    last_hand: bool = False
    hurried: bool = False  # no break follows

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
    outdated_id: int | None = None  # the message before it, until that is deleted
    messages_posted: int = 0
    news: int = 0
    chapter: int = 0  # see `Night.chapter`
    listed: bool = False  # among the server's scheduled events, or found not to be possible
    event_id: int | None = None


@dataclass(frozen=True, slots=True)
class Night:
    """Times are seconds since 1970, UTC."""

    id: int
    server_id: int
    channel_id: int
    organiser: Organiser | None  # None once their data is deleted
    language: str
    plan: Plan
    created_at: float
    stage: Stage = Stage.DRAFT
    revision: int = 0
    entrants: tuple[Entrant, ...] = ()
    rounds: tuple[Round, ...] = ()
    next_at: float | None = None  # when the next round is drawn, while none is being played
    seen_at: float = 0  # when the bot last looked at it; once it is over, when it ended
    trouble: Trouble | None = None
    news: int = 0  # rises whenever the public message should change
    posts: NightPosts = NightPosts()

    @property
    def round(self) -> Round | None:
        """The one being seated or played."""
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
        """Rises when the public message should be posted afresh, below a round's threads."""
        seated = sum(each.is_seated for each in self.rounds)
        return seated + (self.stage is Stage.FINISHED)

    @property
    def unreported(self) -> list[tuple[int, Sitting]]:
        """The counted tables whose threads haven't heard their points, each with its round."""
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
        """In the latest round."""
        return next((each for each in self.sittings if entrant.person_id in each.people), None)

    def with_entrant(self, entrant: Entrant, **changes: Any) -> "Night":
        """The night with this entrant added or changed."""
        others = [other for other in self.entrants if other.person_id != entrant.person_id]
        entrants = sorted([*others, replace(entrant, **changes)], key=lambda each: each.arrival)
        return replace(self, entrants=tuple(entrants))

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
