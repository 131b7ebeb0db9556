"""Moves and deals. People, computers and timers all end up in `_played`."""

import math
from dataclasses import replace
from hashlib import sha256
from typing import Any

from rummy_bot.engine.deal import Deal
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.moves import Claim, Draw, Moves
from rummy_bot.engine.notation import write_move
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.shuffle import SEED_BYTES
from rummy_bot.model.errors import TableCode
from rummy_bot.model.stamp import Stamp
from rummy_bot.model.status import Mover, Status
from rummy_bot.model.table import MISSES_UNTIL_AWAY, LoggedMove, Player, Table
from rummy_bot.tables.changes import exercises, lessons
from rummy_bot.tables.changes.checks import require_open, require_seated
from rummy_bot.tables.changes.moment import Moment
from rummy_bot.tables.changes.timing import claims_close_at, deadline, is_computer, stalled_seat

_INSTANT_SECONDS = 0.001


def live_deal(table: Table) -> Deal:
    require_open(table)
    if table.deal is None:
        raise Refusal(TableCode.NOT_STARTED)
    return table.deal


def make_moves(
    table: Table, moment: Moment, user_id: int, moves: Moves, stamp: Stamp | None = None
) -> Table:
    """Play all of a person's moves or none. With a stamp, the game must still be at that point."""
    player, deal = require_seated(table, user_id), live_deal(table)
    assert player.seat is not None
    if stamp and not stamp.still_holds(Stamp.of(table, deal.view(player.seat))):
        raise Refusal(TableCode.STALE)
    after = _played(table, moment, player.seat, moves, Mover.PERSON)
    if table.lesson:
        after = lessons.followed(after)
    elif table.options.exercise:
        after = exercises.finished_with_turn(after)
    if Draw() in moves and (wait := claims_close_at(table) - moment.now) > 0:
        raise Refusal(TableCode.CLAIMS_OPEN, seconds=math.ceil(wait))
    missed = 0 if live_turn(after) != deal.turn_number else player.missed
    seen = table.hand_number - 1
    moved_in = table.hand_number if player.left_at is None else player.moved_in
    # A late friend is credited with the hand in play only once they have moved in it.
    first_hand = min(player.first_hand, table.hand_number)
    was = require_seated(after, user_id)
    if (missed, seen, first_hand, moved_in) != (was.missed, was.seen, was.first_hand, was.moved_in):
        after = after.with_player(
            was, missed=missed, seen=seen, first_hand=first_hand, moved_in=moved_in
        )
    return replace(after, active_at=moment.now)


def computer_moves(table: Table, moment: Moment, earlier: Table, moves: Moves) -> Table:
    """Play the moves that a computer or the timer chose at `earlier`, if they still apply."""
    if _outdated(table, earlier):
        return table
    seat = live_deal(table).draft.seat
    if is_computer(table, seat) != is_computer(earlier, seat):
        return table
    if (player := table.holder(seat)) and not player.away:
        if deadline(table) != deadline(earlier):
            return table
        # The bot seats people who may never come. A no-show costs the others only one wait.
        no_show = table.options.arranged and not player.moved
        missed = MISSES_UNTIL_AWAY if no_show else player.missed + 1
        table = with_missed(table, moment, player, missed)
        return _played(table, moment, seat, moves, Mover.TIMER)
    return _played(table, moment, seat, moves, Mover.COMPUTER)


def with_missed(table: Table, moment: Moment, player: Player, missed: int) -> Table:
    player = replace(player, missed=missed)
    if player.away:
        player = replace(player, walked_at=going_time(table, moment))
    return with_present_host(table.with_player(player))


def going_time(table: Table, moment: Moment) -> float:
    """The time to note for someone who goes now.

    The order of going decides places, so this is the latest such time, whatever the clock says.
    """
    earlier = (at for p in table.players for at in (p.walked_at, p.left_at) if at is not None)
    return max([moment.now, *(at + _INSTANT_SECONDS for at in earlier)])


def with_fresh_timer(table: Table, moment: Moment) -> Table:
    return replace(table, **_fresh_timer(moment))


def _fresh_timer(moment: Moment) -> dict[str, Any]:
    return {"since": moment.now, "extra_time": 0, "reminded": False}


def without_offer(table: Table) -> Table:
    return replace(table, players=tuple(replace(each, wants_end=False) for each in table.players))


def come_back(table: Table, moment: Moment, user_id: int) -> Table:
    """Take the seat back from the computer that was covering it."""
    player = require_seated(table, user_id)
    if not player.away or table.status is not Status.PLAYING:
        return table
    # Nobody is charged for the time in which the game waited, or the computer had the turn.
    if not table.present or (table.deal and table.deal.seat_to_move == player.seat):
        table = with_fresh_timer(table, moment)
    table = table.with_player(player, missed=0, walked_at=None)
    return replace(with_present_host(table), active_at=moment.now)


def with_present_host(table: Table) -> Table:
    """Pass the role of host on if the host is away, because late friends need their answer."""
    if table.host.away and table.present:
        return replace(table, host_id=table.present[0].person_id)
    return table


def computer_claims(table: Table, moment: Moment, earlier: Table, seats: list[int]) -> Table:
    if table.status is not Status.PLAYING or _turn_of(table) != _turn_of(earlier):
        return table
    for seat in seats:
        if is_computer(table, seat) and live_deal(table).view(seat).may_claim:
            table = _played(table, moment, seat, (Claim(seat),), Mover.COMPUTER)
    return replace(table, claims_weighed=True)


def ready(table: Table, moment: Moment, user_id: int, hand: int) -> Table:
    """Note that this person has tapped Next hand under the result of this hand."""
    player = require_seated(table, user_id)
    if not player.seen < hand <= len(table.scores) or table.status is not Status.PLAYING:
        return table
    table = replace(table.with_player(player, seen=hand), active_at=moment.now)
    return deal_when_ready(table, moment)


def deal_when_ready(table: Table, moment: Moment) -> Table:
    all_ready = table.present and all(player.seen >= table.hand_number for player in table.present)
    return (
        deal_next(table, moment) if all_ready and len(table.scores) == table.hand_number else table
    )


def next_seed(seed: bytes) -> bytes:
    return sha256(seed + b"next").digest()


def deal_next(table: Table, moment: Moment, seed: bytes | None = None) -> Table:
    if table.options.seeded and table.deal:
        seed = next_seed(table.deal.seed)
    if (timer := table.options.next_timer) is not None:
        table = replace(table, options=replace(table.options, timer=timer, next_timer=None))
    return replace(
        table,
        hand_number=table.hand_number + 1,
        previous=table.deal,
        deal=deal_from(table.match, seed or moment.chance.randbytes(SEED_BYTES)),
        players=tuple(replace(player, hand_order=()) for player in table.players),
        moves_made=0,
        since=moment.now,
    )


def live_turn(table: Table) -> int:
    return table.deal.turn_number if table.deal else 0


def _turn_of(table: Table) -> tuple[int, int]:
    return table.hand_number, live_turn(table)


def _outdated(table: Table, earlier: Table) -> bool:
    if table.status is not Status.PLAYING or table.since != earlier.since:
        return True
    return (
        _turn_of(table) != _turn_of(earlier)
        or live_deal(table).step_count != live_deal(earlier).step_count
    )


def _played(table: Table, moment: Moment, seat: int, moves: Moves, mover: Mover) -> Table:
    before = deal = live_deal(table)
    for move in moves:
        deal = deal.play_as(seat, move)
    logged = tuple(LoggedMove(seat, write_move(move), mover, moment.now) for move in moves)
    changes: dict[str, Any] = {
        "deal": deal,
        "moves_made": table.moves_made + len(moves),
        "unsaved": table.unsaved + logged,
    }
    if deal.turn_number != before.turn_number:
        changes |= _fresh_timer(moment) | {"pinged": False, "claims_weighed": False}
    table = replace(table, **changes)
    if deal.result and not before.result:
        table = replace(without_offer(table), scores=(*table.scores, deal.result.score))
        if table.match.winners:
            table = replace(table, status=Status.FINISHED)
    return table


def outline(table: Table) -> tuple[object, ...]:
    """Return everything public about a table but the play of the cards."""
    people = [(p.name, p.role, p.seat, p.away, p.wants_end) for p in table.players]
    clocks = table.paused_at, table.extra_time, stalled_seat(table)
    progress = table.status, table.hand_number, len(table.scores)
    return progress, table.options, table.host_id, people, clocks
