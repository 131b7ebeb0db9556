"""What a table does next by itself, and when, from its stored state alone."""

from enum import Enum, auto

from rummy_bot.model.status import Status
from rummy_bot.model.table import Table
from rummy_bot.support.clock import DAY, HOUR, MINUTE

CLAIM_SECONDS = 4
PING_SECONDS = 30
NEXT_HAND_SECONDS = MINUTE
PAUSE_SECONDS = 10 * MINUTE
STALLED_SECONDS = 3 * DAY
LOBBY_SECONDS = HOUR
PATIENT_LOBBY_SECONDS = 7 * DAY
GAME_SECONDS = 30 * DAY


class Chore(Enum):
    WEIGH_CLAIMS = auto()
    COMPUTER_TURN = auto()
    PING = auto()
    REMIND = auto()
    TIME_OUT = auto()
    RESUME = auto()
    NEXT_HAND = auto()
    EXPIRE = auto()


def is_computer(table: Table, seat: int) -> bool:
    holder = table.holder(seat)
    return holder is None or holder.away


def computer_is_next(table: Table) -> bool:
    if table.status is not Status.PLAYING or not table.deal or not table.attended:
        return False
    return table.deal.seat_to_move is not None and is_computer(table, table.deal.seat_to_move)


def has_company(table: Table) -> bool:
    return len(table.seated) > 1 or table.keeps_pace


def is_slow(table: Table) -> bool:
    """A match is slow if it has no timer or one of days, so nobody sits and watches it."""
    return not 0 < table.options.timer < DAY


def paused_until(table: Table) -> float | None:
    paused = table.status is Status.PLAYING and table.paused_at is not None
    return (table.paused_at or 0) + PAUSE_SECONDS if paused else None


def stalled_seat(table: Table) -> int | None:
    """The seat that the others may hand to the computer."""
    if table.status is not Status.PLAYING or table.options.timer or not table.reminded:
        return None
    seat = table.deal.seat_to_move if table.deal else None
    return (
        seat if seat is not None and has_company(table) and not is_computer(table, seat) else None
    )


def idle_limit(table: Table) -> float:
    """How long the table stays open while nobody does anything."""
    if table.status is Status.LOBBY:
        inviting = table.invited or any(player.announced for player in table.players)
        return PATIENT_LOBBY_SECONDS if inviting or is_slow(table) else LOBBY_SECONDS
    return LOBBY_SECONDS if table.script else GAME_SECONDS


def claims_close_at(table: Table) -> float:
    """The time before which nobody may draw. It ignores who has claimed, because that is secret."""
    claimants = table.deal.claimants if table.deal else ()
    is_awaited = any(_may_be_about_to_claim(table, seat) for seat in claimants)
    return table.since + CLAIM_SECONDS if is_awaited else 0


def _may_be_about_to_claim(table: Table, seat: int) -> bool:
    """The table waits only for a person who seems to be looking: they have come to this hand, and
    the timer didn't end their last turn. Someone who has laid a contract has no use for a buy."""
    player, deal = table.holder(seat), table.deal
    if player is None or deal is None or (deal.bought and seat in deal.opened):
        return False
    return not player.missed and player.seen >= table.hand_number - 1


def deadline(table: Table) -> float | None:
    """When the timer ends the turn of the person to move."""
    deal, timer = table.deal, table.options.timer
    if table.status is not Status.PLAYING or not deal or deal.seat_to_move is None:
        return None
    timed = timer and has_company(table) and not is_computer(table, deal.seat_to_move)
    return table.since + timer + table.extra_time if timed and table.paused_at is None else None


def next_chore(table: Table, pace: float, tapped_at: float = 0) -> tuple[float, Chore] | None:
    """What the table does next by itself.

    `pace` is a computer's pause, and `tapped_at` the last tap of the person to move.
    """
    if not table.status.is_open:
        return None
    chores = [(table.active_at + idle_limit(table), Chore.EXPIRE)]
    if (until := paused_until(table)) is not None:
        chores.append((until, Chore.RESUME))
    if table.deal and table.attended:
        chores += _in_play(table, pace, tapped_at)
    return min(chores, key=lambda chore: chore[0])


def _in_play(table: Table, pace: float, tapped_at: float) -> list[tuple[float, Chore]]:
    deal, since = table.deal, table.since
    assert deal is not None
    timed = has_company(table) and table.paused_at is None
    if deal.seat_to_move is None:
        return [(since + NEXT_HAND_SECONDS, Chore.NEXT_HAND)] if timed else []
    if not table.claims_weighed and any(is_computer(table, seat) for seat in deal.claimants):
        return [(since, Chore.WEIGH_CLAIMS)]
    if is_computer(table, deal.seat_to_move):
        return [(max(since + pace, claims_close_at(table)), Chore.COMPUTER_TURN)]
    chores = []
    if timed and not table.pinged:
        chores.append(
            (since if is_slow(table) else max(since, tapped_at) + PING_SECONDS, Chore.PING)
        )
    if timed and is_slow(table) and not table.reminded:
        chores.append((since + (table.options.timer * 3 / 4 or STALLED_SECONDS), Chore.REMIND))
    if ends := deadline(table):
        chores.append((max(ends, claims_close_at(table)), Chore.TIME_OUT))
    return chores


def waits_for(table: Table, user_id: int) -> bool:
    player, deal = table.player(user_id), table.deal
    if player is None or deal is None:
        return False
    return player.seen < table.hand_number if deal.result else deal.seat_to_move == player.seat
