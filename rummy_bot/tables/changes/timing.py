"""What a table does next by itself, and when, from its stored state alone."""

from enum import Enum, auto

from rummy_bot.model.status import Status
from rummy_bot.model.table import Table
from rummy_bot.support.clock import DAY, HOUR, MINUTE

CLAIM_SECONDS = 4
PING_SECONDS = 30
NEXT_HAND_SECONDS = MINUTE
LOBBY_SECONDS = HOUR
GAME_SECONDS = 30 * DAY


class Chore(Enum):
    WEIGH_CLAIMS = auto()
    COMPUTER_TURN = auto()
    PING = auto()
    TIME_OUT = auto()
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


def claims_close_at(table: Table) -> float:
    """Until then nobody draws. It doesn't depend on who has claimed, which is secret."""
    claimants = table.deal.claimants if table.deal else ()
    by_person = any(not is_computer(table, seat) for seat in claimants)
    return table.since + CLAIM_SECONDS if by_person else 0


def deadline(table: Table) -> float | None:
    """When the timer ends the turn of the person to move."""
    deal, timer = table.deal, table.options.timer
    if table.status is not Status.PLAYING or not deal or deal.seat_to_move is None:
        return None
    timed = timer and has_company(table) and not is_computer(table, deal.seat_to_move)
    return table.since + timer if timed else None


def next_chore(table: Table, pace: float, tapped_at: float = 0) -> tuple[float, Chore] | None:
    """`pace` is a computer's pause, and `tapped_at` the last tap of the person to move."""
    if not table.status.is_open:
        return None
    brief = table.status is Status.LOBBY or table.lesson
    chores = [(table.active_at + (LOBBY_SECONDS if brief else GAME_SECONDS), Chore.EXPIRE)]
    if table.deal and table.attended:
        chores += _in_play(table, pace, tapped_at)
    return min(chores, key=lambda chore: chore[0])


def _in_play(table: Table, pace: float, tapped_at: float) -> list[tuple[float, Chore]]:
    deal, since = table.deal, table.since
    assert deal is not None
    if deal.seat_to_move is None:
        return [(since + NEXT_HAND_SECONDS, Chore.NEXT_HAND)] if has_company(table) else []
    if not table.claims_weighed and any(is_computer(table, seat) for seat in deal.claimants):
        return [(since, Chore.WEIGH_CLAIMS)]
    if is_computer(table, deal.seat_to_move):
        return [(max(since + pace, claims_close_at(table)), Chore.COMPUTER_TURN)]
    chores = []
    if has_company(table) and not table.pinged:
        unhurried = table.options.timer in (0, DAY)
        chores.append((since if unhurried else max(since, tapped_at) + PING_SECONDS, Chore.PING))
    if ends := deadline(table):
        chores.append((max(ends, claims_close_at(table)), Chore.TIME_OUT))
    return chores


def waits_for(table: Table, user_id: int) -> bool:
    player, deal = table.player(user_id), table.deal
    if player is None or deal is None:
        return False
    return player.seen < table.hand_number if deal.result else deal.seat_to_move == player.seat
