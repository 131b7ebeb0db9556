"""A table as one person sees it. Messages are made from this alone, so they can't leak a card."""

from dataclasses import dataclass
from itertools import accumulate

from rummy_bot.engine.cards import Cards
from rummy_bot.engine.events import Event
from rummy_bot.engine.match import Match
from rummy_bot.engine.melds import Melds
from rummy_bot.engine.moves import Move
from rummy_bot.engine.scoring import Ending, Result, Score
from rummy_bot.engine.shuffle import seed_hash
from rummy_bot.engine.view import SeatView
from rummy_bot.model.stamp import Stamp
from rummy_bot.model.stats import Outcome
from rummy_bot.model.status import Role, Status
from rummy_bot.model.table import Options, Table
from rummy_bot.tables.changes import exercises, lessons
from rummy_bot.tables.changes.lobby import has_room
from rummy_bot.tables.changes.timing import NEXT_HAND_SECONDS, deadline, has_company
from rummy_bot.tables.changes.verdict import verdict_of
from rummy_bot.tables.player.controls import MatchControls, match_controls


@dataclass(frozen=True, slots=True)
class Seat:
    # This names the seat's holder, or else whoever began in it. A deleted name is empty.
    name: str | None
    held: bool = False
    away: bool = False
    ready: bool = False
    user_id: int | None = None


@dataclass(frozen=True, slots=True)
class Ended:
    """A hand that is over, when nothing about it is secret any more."""

    hand_number: int
    result: Result
    before: Match
    after: Match
    seed: str  # It is empty if it would give other deals away.
    history: tuple[Event, ...]
    table: Melds


@dataclass(frozen=True, slots=True)
class Placing:
    """How the seats of a closed match rank."""

    names: tuple[str | None, ...]  # These people began in the seats.
    user_ids: tuple[int | None, ...]
    places: tuple[int, ...]  # This many others rank above each seat.
    winners: tuple[int, ...]
    walked_out: tuple[int, ...]  # The people in these seats lost by leaving.
    trophy_winners: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Lesson:
    name: str
    step: int
    move: Move | None  # The pupil should make this move next.


@dataclass(frozen=True, slots=True)
class TableView:
    id: int
    server_id: int
    channel_id: int
    code: str
    status: Status
    options: Options
    host: str
    hosting: bool
    seats: tuple[Seat, ...]  # In the lobby there is one for each person who has joined.
    has_room: bool
    invited: tuple[str, ...]
    invited_ids: tuple[int | None, ...]
    controls: MatchControls
    seat_cards: Cards
    hand_number: int
    view: SeatView | None
    hand_order: Cards
    seed_hash: str
    deadline: float | None
    next_hand_at: float | None
    waiting: bool  # Everyone is away, and the table waits for someone to come back.
    match: Match
    scores: tuple[Score, ...]
    ended: Ended | None
    placing: Placing | None
    timed_out: bool  # The timer finished this person's last turn.
    unseen: bool  # This person hasn't seen the last hand's result yet.
    lesson: Lesson | None
    exercise: SeatView | None = None  # An exercise began like this.

    @property
    def stamp(self) -> Stamp:
        view = self.view
        return (
            Stamp(self.hand_number, view.turn_number, view.step_count) if view else Stamp(0, 0, 0)
        )

    @property
    def cut_short(self) -> bool:
        """Whether the table was closed in any other way than by the match's last move."""
        return not self.status.is_open and not self.match.winners

    @property
    def expected_seats(self) -> int:
        """In a lobby that grows, as many as there will be once the invited have come."""
        options = self.options
        coming = len(self.seats) + len(self.invited) if options.grows and not self.view else 0
        return min(max(options.seats, coming), options.rules.seats[-1])

    @property
    def running_totals(self) -> tuple[tuple[int, ...], ...]:
        scored = [score.points for score in self.scores if score.ending is not Ending.VOID]
        return tuple(accumulate(scored, lambda a, b: tuple(map(sum, zip(a, b, strict=True)))))


def table_view(table: Table, user_id: int | None = None) -> TableView:
    """Anyone who holds no seat gets a spectator's view."""
    me = next((p for p in table.seated if p.user_id == user_id), None) if user_id else None
    deal, in_lobby = table.deal, not table.hand_number
    host = next((player for player in table.players if player.person_id == table.host_id), None)
    pausing = deal and deal.result and has_company(table) and table.attended
    has_free_seat = len(table.seated) < table.options.seats and not table.options.arranged
    return TableView(
        id=table.id,
        server_id=table.server_id,
        channel_id=table.channel_id,
        code=table.code,
        status=table.status,
        options=table.options,
        host=host.name if host else "",
        hosting=me is not None and me is host,
        seats=_seats(table),
        has_room=has_room(table) if in_lobby else has_free_seat,
        invited=tuple(player.name for player in table.invited),
        invited_ids=tuple(player.user_id for player in table.invited),
        controls=match_controls(table, me),
        seat_cards=table.seat_cards,
        hand_number=table.hand_number,
        view=deal.view(me.seat if me else None) if deal else None,
        hand_order=me.hand_order if me else (),
        seed_hash=seed_hash(deal.seed) if deal else "",
        deadline=deadline(table),
        next_hand_at=table.since + NEXT_HAND_SECONDS
        if pausing and table.paused_at is None
        else None,
        waiting=not table.attended,
        match=table.match,
        scores=table.scores,
        ended=_ended(table),
        placing=None if table.status.is_open else _placing(table),
        timed_out=me is not None and me.missed > 0,
        unseen=me is not None and me.seen < len(table.scores),
        lesson=_lesson(table),
        exercise=exercises.start_of(table.script).view(me.seat if me else None)
        if table.options.exercise
        else None,
    )


def _seats(table: Table) -> tuple[Seat, ...]:
    if not table.hand_number:
        return tuple(Seat(p.name, held=True, user_id=p.user_id) for p in table.seated)
    seats = [Seat(None)] * table.options.seats
    for p in sorted(table.players, key=lambda player: player.role is Role.SEATED):
        if p.seat is not None and p.role is Role.SEATED:
            seats[p.seat] = Seat(p.name, True, p.away, p.seen >= table.hand_number, p.user_id)
        elif p.seat is not None and p.began:
            seats[p.seat] = Seat(p.name, user_id=p.user_id)
    return tuple(seats)


def _ended(table: Table) -> Ended | None:
    deal = table.last_ended
    if deal is None or deal.result is None:
        return None
    after = table.match if deal is table.deal or not table.deal else table.deal.match
    seed = "" if table.options.sealed_until or table.options.seeded else deal.seed.hex()
    return Ended(len(table.scores), deal.result, deal.match, after, seed, deal.history, deal.table)


def _placing(table: Table) -> Placing:
    verdict = verdict_of(table)
    losers = [each.seat for each in verdict.people if verdict.outcome(each) is Outcome.LOST]
    by_seat = {player.seat: player for player in table.players if player.began}
    began = [by_seat.get(seat) for seat in range(len(verdict.places))]
    return Placing(
        names=tuple(player.name if player else None for player in began),
        user_ids=tuple(player.user_id if player else None for player in began),
        places=verdict.places,
        winners=verdict.winners,
        walked_out=tuple(seat for seat in verdict.gone if seat in losers),
        trophy_winners=table.match.trophy_winners(among=verdict.contenders),
    )


def _lesson(table: Table) -> Lesson | None:
    if not table.lesson:
        return None
    pupils_turn = table.status.is_open and table.deal and table.deal.seat_to_move == 0
    return Lesson(table.lesson, table.moves_made, lessons.next_move(table) if pupils_turn else None)
