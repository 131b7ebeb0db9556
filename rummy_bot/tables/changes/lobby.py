"""A table before its first deal.

Like every change to a table, these take the table and the moment and give a new table.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rummy_bot.engine.cards import Cards
from rummy_bot.engine.levels import Level
from rummy_bot.engine.presets import PRESETS
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import REVISION
from rummy_bot.engine.shuffle import SEED_BYTES, draw_for_seats, seat_order
from rummy_bot.model.errors import TableCode
from rummy_bot.model.status import Role, Status
from rummy_bot.model.table import Options, Player, Table
from rummy_bot.support.clock import DAY, MINUTE
from rummy_bot.tables.changes.checks import require_host, require_lobby, require_seated
from rummy_bot.tables.changes.lengths import as_long_as
from rummy_bot.tables.changes.moment import Moment
from rummy_bot.tables.changes.play import deal_next

TIMERS = (2 * MINUTE, 10 * MINUTE, DAY, 3 * DAY, 0)
HOST_STILL_SECONDS = 5 * MINUTE


def most_seats(options: Options) -> int:
    return options.rules.seats[-1] if options.grows else options.seats


def has_room(table: Table, user_id: int | None = None) -> bool:
    """Whether the lobby has a seat for this person. An invited person's seat is kept for them."""
    invited = [player.user_id for player in table.invited]
    kept = 0 if user_id in invited else len(invited)
    return len(table.seated) + kept < most_seats(table.options)


def fitted(options: Options, people: int) -> Options:
    """Adjust the number of seats to the game, and reset the rules that don't apply to it."""
    rules, allowed = options.rules, options.rules.seats
    if people > allowed[-1]:
        raise Refusal(TableCode.TOO_MANY_FOR_MODE, mode=rules.mode, most=allowed[-1])
    seats = min(max(people, allowed[0] if options.grows else options.seats), allowed[-1])
    offered = rules.offered(most_seats(replace(options, seats=seats)))
    moot = {name: rules.house_rule(name).default for name in rules.differences().keys() - offered}
    return replace(options, seats=seats, rules=rules.changed(moot))


def configure(
    table: Table, moment: Moment, user_id: int, change: Callable[[Options], Options]
) -> Table:
    require_lobby(table)
    require_host(table, user_id)
    options, people = change(table.options), len(table.seated)
    if not options.grows and options.seats < people:
        raise Refusal(TableCode.SEATS_TAKEN, people=people)
    table = touched(replace(table, options=fitted(options, people)), moment, user_id)
    return started_if_ready(table, moment)


def touched(table: Table, moment: Moment, user_id: int) -> Table:
    """Note that this person has done something.

    In a lobby, that shows whether the host is still there.
    """
    hosting = table.status is Status.LOBBY and table.host.user_id == user_id
    return replace(table, active_at=moment.now, since=moment.now if hosting else table.since)


def require_may_start(table: Table, now: float, user_id: int) -> None:
    require_lobby(table)
    if table.host.user_id == user_id:
        return
    seated = any(player.user_id == user_id for player in table.seated)
    if not seated:
        raise Refusal(TableCode.NOT_HOST, name=table.host.name)
    if now < (when := table.since + HOST_STILL_SECONDS):
        raise Refusal(TableCode.HOST_IS_HERE, name=table.host.name, when=str(int(when)))


def start(table: Table, moment: Moment, user_id: int) -> Table:
    """Start the match.

    Whoever starts it is the host from then on, because latecomers need the host's answer.
    """
    require_may_start(table, moment.now, user_id)
    return _started(replace(table, host_id=require_seated(table, user_id).person_id), moment)


def started_if_ready(table: Table, moment: Moment) -> Table:
    """Start the match if everyone is there and the host has asked for an automatic start."""
    people = table.seated
    if table.status is not Status.LOBBY or not table.options.auto_start or len(people) < 2:
        return table
    all_came = not table.invited and any(player.announced for player in people)
    return (
        _started(table, moment) if all_came or len(people) >= most_seats(table.options) else table
    )


def _started(table: Table, moment: Moment) -> Table:
    """Draw for seats, with computers in the empty ones, and deal."""
    people = table.seated
    options = fitted(replace(table.options, grows=False), len(people))
    order, cards = _drawn(options, moment)
    table = replace(
        table,
        status=Status.PLAYING,
        options=replace(options, grows=table.options.grows),
        players=tuple(player for player in table.players if player.role is not Role.LEFT),
        seat_cards=cards,
        active_at=moment.now,
    )
    for drawer, player in enumerate(people):
        table = table.with_player(player, seat=order.index(drawer), began=True)
    return deal_next(table, moment)


def arranged(
    table: Table, moment: Moment, seating: Sequence[Player | None], draw: bool, seed: bytes | None
) -> Table:
    """Seat these people, with a computer for each None, and deal. Without `draw`, in this order."""
    order, cards = _drawn(table.options, moment) if draw else (list(range(len(seating))), ())
    people = (
        replace(player, arrival=number, seat=order.index(number), began=True)
        for number, player in enumerate(seating)
        if player
    )
    table = replace(table, status=Status.PLAYING, players=tuple(people), seat_cards=cards)
    return deal_next(table, moment, seed)


def _drawn(options: Options, moment: Moment) -> tuple[list[int], Cards]:
    """Return who sits in each seat, and the card that they drew for it."""
    drawn = draw_for_seats(options.rules.pack, options.seats, moment.chance.randbytes(SEED_BYTES))
    order = seat_order(drawn)
    return order, tuple(drawn[drawer] for drawer in order)


def with_preset(options: Options, preset: str) -> Options:
    level = Level.EASY if preset == "beginner" else options.level
    return replace(options, rules=as_long_as(options.rules, PRESETS[preset]), level=level)


def again(options: Options) -> Options:
    """The options of a rematch: an ordinary table, at the length that the last one began with."""
    rules = options.rules
    if options.planned_hands is not None:
        rules = rules.changed({"most_hands": options.planned_hands})
    return Options(
        rules=replace(rules, revision=REVISION),
        seats=options.seats,
        level=options.level,
        timer=options.timer if options.next_timer is None else options.next_timer,
        trophy=options.trophy,
        trophy_by=options.trophy_by,
        private=options.private,
        grows=options.grows,
        no_help=options.no_help,
        rematch=True,
    )
