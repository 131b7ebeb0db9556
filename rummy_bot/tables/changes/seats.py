"""Coming and going: joining, invitations, late friends and leaving."""

from dataclasses import dataclass, replace

from rummy_bot.engine.cards import Cards
from rummy_bot.engine.moves import Moves
from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.errors import TableCode
from rummy_bot.model.stamp import Stamp
from rummy_bot.model.status import Role, Status
from rummy_bot.model.table import Player, Table
from rummy_bot.tables.changes import play
from rummy_bot.tables.changes.checks import (
    require_host,
    require_open,
    require_seated,
    require_unarranged,
)
from rummy_bot.tables.changes.endings import finish_if_agreed
from rummy_bot.tables.changes.lobby import fitted, has_room, most_seats, started_if_ready, touched
from rummy_bot.tables.changes.moment import Moment
from rummy_bot.tables.changes.verdict import has_stayed_away


@dataclass(frozen=True, slots=True)
class Guest:
    """A person who is about to be seated or invited, and may not be a `Player` yet."""

    person_id: int
    user_id: int
    name: str
    language: str

    def as_player(self, arrival: int = 0) -> Player:
        return Player(self.person_id, self.user_id, self.name, self.language, arrival=arrival)


def join(table: Table, moment: Moment, guest: Guest) -> Table:
    """Take a seat. Once the match has begun, ask the host instead, even after having left it."""
    require_open(table)
    known = table.player(guest.user_id)
    role = known.role if known else None
    if role is Role.SEATED:
        return table
    if role is Role.REMOVED:
        raise Refusal(TableCode.REMOVED)
    player = _arriving(table, guest)
    _require_room(table, player)
    if table.status is Status.LOBBY or role is Role.INVITED:
        return _seated(table, moment, player)
    if role is Role.DECLINED:
        raise Refusal(TableCode.DECLINED, name=table.host.name)
    # A request that never reached the host can be made again.
    if role is Role.ASKING and player.announced:
        raise Refusal(TableCode.STILL_ASKING, name=table.host.name)
    return table.with_player(player, role=Role.ASKING, announced=False)


def request_delivered(table: Table, _moment: Moment, user_id: int) -> Table:
    player = table.player(user_id)
    asking = player and player.role is Role.ASKING
    return table.with_player(player, announced=True) if player and asking else table


def invite(table: Table, moment: Moment, user_id: int, friend: Guest) -> Table:
    require_open(table)
    require_seated(table, user_id)
    if table.status is Status.PLAYING:
        # Only the host can agree to a late friend.
        require_host(table, user_id)
    known = table.player(friend.user_id)
    if known and known.role is Role.SEATED:
        raise Refusal(TableCode.ALREADY_SEATED, name=known.name)
    may_pardon = table.status is Status.LOBBY and table.host.user_id == user_id
    if known and known.role is Role.REMOVED and not may_pardon:
        raise Refusal(TableCode.FRIEND_REMOVED, name=friend.name)
    player = _arriving(table, friend)
    _require_room(table, player)
    return touched(table.with_player(player, role=Role.INVITED, announced=True), moment, user_id)


def decline(table: Table, moment: Moment, user_id: int) -> Table:
    """Turn an invitation down, which frees the seat that was kept."""
    require_open(table)
    player = table.player(user_id)
    if player is None or player.role is not Role.INVITED:
        raise Refusal(TableCode.NOT_INVITED)
    return started_if_ready(table.with_player(player, role=Role.LEFT), moment)


def answer_request(table: Table, moment: Moment, user_id: int, asker: int, agreed: bool) -> Table:
    require_host(table, user_id)
    player = table.player(asker)
    if player is None or player.role is not Role.ASKING:
        raise Refusal(TableCode.NOT_ASKING)
    if not agreed:
        return table.with_player(player, role=Role.DECLINED)
    _require_room(table, player)
    return _seated(table, moment, player)


def leave(table: Table, moment: Moment, user_id: int) -> Table:
    require_open(table)
    return unseat(play.come_back(table, moment, user_id), moment, user_id)


def unseat(table: Table, moment: Moment, user_id: int) -> Table:
    """Take the person's seat away, if they have one. That counts as leaving."""
    player = table.player(user_id)
    if player is None or player.role is not Role.SEATED or not table.status.is_open:
        return table
    left = replace(player, role=Role.LEFT, last_hand=len(table.scores), walked_at=moment.now)
    if player.competes:
        left_at = (
            player.walked_at if has_stayed_away(table, player) else play.going_time(table, moment)
        )
        table = table.with_player(left, wants_end=False, left_at=left_at)
        table = _with_absent_given_up(table)
    else:
        table = table.with_player(left, wants_end=False)
    if not (table.present or table.competitors):
        return replace(table, status=Status.DESERTED)
    if player.person_id == table.host_id:
        host = (table.present or table.seated)[0]
        table = replace(table, host_id=host.person_id, language=host.language)
    if table.status is Status.LOBBY:
        return replace(table, options=fitted(table.options, len(table.seated)))
    table = finish_if_agreed(table, moment)
    return play.deal_when_ready(table, moment) if table.status.is_open else table


def _with_absent_given_up(table: Table) -> Table:
    """If everyone who remains has stayed away, count them as having gone first.

    Coming back can't change that.
    """
    if all(has_stayed_away(table, player) for player in table.competitors):
        for player in table.competitors:
            table = table.with_player(player, left_at=player.walked_at)
    return table


def close(table: Table, _moment: Moment, status: Status) -> Table:
    return replace(table, status=status) if table.status.is_open else table


def order_hand(table: Table, _moment: Moment, user_id: int, order: Cards) -> Table:
    player = require_seated(table, user_id)
    return table if player.hand_order == order else table.with_player(player, hand_order=order)


def move_and_order_hand(
    table: Table, moment: Moment, user_id: int, moves: Moves, stamp: Stamp, order: Cards
) -> Table:
    """Play the moves, and store the order of the cards that remain in the hand."""
    return play.make_moves(order_hand(table, moment, user_id, order), moment, user_id, moves, stamp)


def forget(table: Table, moment: Moment, user_id: int) -> Table:
    """Leave, and leave neither a name nor a trophy's text behind."""
    if (player := table.player(user_id)) is None:
        return table
    if table.options.trophy_by == player.person_id:
        table = replace(table, options=replace(table.options, trophy="", trophy_by=None))
    table = unseat(table, moment, user_id)
    return table.with_player(table.player(user_id) or player, user_id=None, name="", role=Role.LEFT)


def _arriving(table: Table, guest: Guest) -> Player:
    known = table.player(guest.user_id)
    if known and known.seat is not None:
        return replace(known, name=guest.name, language=guest.language)
    player = guest.as_player(arrival=table.players[-1].arrival + 1)
    return replace(player, announced=known.announced) if known else player


def _free_seats(table: Table) -> list[int]:
    """The seats that a latecomer can take.

    Those that were always a computer's come first, so that a leaver can return to theirs.
    """
    left = {player.seat for player in table.players}
    free = [seat for seat in range(table.options.seats) if not table.holder(seat)]
    return sorted(free, key=lambda seat: seat in left)


def _require_room(table: Table, player: Player) -> None:
    require_unarranged(table)
    if table.status is Status.LOBBY:
        if not has_room(table, player.user_id):
            kept = len(table.seated) < most_seats(table.options)
            raise Refusal(TableCode.SEATS_KEPT if kept else TableCode.TABLE_FULL)
    elif table.holder(player.seat):
        # They have seen that seat's cards, so no other will do.
        raise Refusal(TableCode.SEAT_GONE)
    elif not _free_seats(table):
        raise Refusal(TableCode.TABLE_FULL)
    elif player.seat is None and any(_may_know_cards(table, each) for each in table.players):
        raise Refusal(TableCode.SEATS_ON_HOLD)


def _may_know_cards(table: Table, player: Player) -> bool:
    """Whether this person may have seen a seat's cards.

    Someone who deleted their data in this hand can't be told from a newcomer.
    """
    left_in_this_hand = player.last_hand == len(table.scores) < table.hand_number
    return player.user_id is None and player.seat is not None and left_in_this_hand


def _seated(table: Table, moment: Moment, player: Player) -> Table:
    table = replace(table, active_at=moment.now)
    if table.status is Status.LOBBY:
        table = table.with_player(player, role=Role.SEATED)
        table = replace(table, options=fitted(table.options, len(table.seated)))
        return started_if_ready(table, moment)
    if player.seat is None:
        player = replace(player, seat=_free_seats(table)[0], seated_at=moment.now)
        player = replace(player, first_hand=table.hand_number + 1, seen=len(table.scores))
    # With company a timer begins, and it must not have run out already.
    untimed = len(table.seated) < 2 or not table.present
    if untimed or (table.deal and table.deal.seat_to_move == player.seat):
        table = play.with_fresh_timer(table, moment)
    return table.with_player(player, role=Role.SEATED, last_hand=None, missed=0, walked_at=None)
