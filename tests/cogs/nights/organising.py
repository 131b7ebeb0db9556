"""Running a night at a simulated Discord."""

import discord

from rummy_bot.engine.levels import Level
from rummy_bot.nights.service import NightService
from rummy_bot.tables.changes import play
from rummy_bot.tables.changes.computer_turn import whole_turn
from tests.cogs.people import Shown

SETTLING = 12  # seconds in which a few tables are seated and the standings catch up


def organiser_in(room, name="Olga", **options):
    role = room.server.create_role("Events", permissions=discord.Permissions(manage_events=True))
    return room.person(name, roles=[role], **options)


async def stored_night(room):
    ((night_id,),) = room.sql("SELECT id FROM nights ORDER BY created_at DESC, rowid DESC LIMIT 1")
    return await room.simulation.bot.app.part(NightService).get(night_id)


def board_in(room):
    """The night's public message."""
    visible = map(Shown, room.simulation.visible(room.channel.id, 0))
    (board,) = [shown for shown in visible if shown.parts and shown.text.startswith("##")]
    return board


def newest_board(room):
    """The public message of a league's latest night."""
    visible = map(Shown, room.simulation.visible(room.channel.id, 0))
    return next(shown for shown in visible if shown.parts and shown.text.startswith("##"))


async def announced(room, organiser, people, *choices, **options):
    """`choices` are labels in the format's form, and `options` the command's."""
    await organiser.slash("event", **{"mode": "basic"} | options)
    if choices:
        await organiser.fill(organiser.words("button-night-format"), *choices)
    await organiser.press("night-announce")
    for person in people:
        await person.go(room.channel).tap(organiser.words("button-night-join"), board_in(room))
    await room.wait(SETTLING)


async def next_round(room, organiser):
    night = await stored_night(room)
    await organiser.tap(organiser.words("button-night-organise"), board_in(room))
    await organiser.tap(organiser.words("button-night-next", round=len(night.rounds) + 1))
    await room.wait(SETTLING)
    return await stored_night(room)


def _hand_played(table, moment):
    while (seat := table.deal.seat_to_move) is not None:
        moves, player = whole_turn(table.deal, Level.NORMAL), table.holder(seat)
        if player and not player.away:
            table = play.make_moves(table, moment, player.user_id, moves)
        else:
            table = play.computer_moves(table, moment, table, moves)
    return table


async def play_hand(room, sitting):
    """Without the taps, which other tests cover and which would take long."""
    tables = room.services.tables
    with room.simulation.as_bot():
        if (await tables.get(sitting.table_id)).deal.result:
            await tables.change(sitting.table_id, play.deal_next)
        table = await tables.change(sitting.table_id, _hand_played)
    await room.env.settle()
    return table


async def play_round(room):
    for sitting in (await stored_night(room)).sittings:
        while (await room.services.tables.get(sitting.table_id)).status.is_open:
            await play_hand(room, sitting)
    await room.wait(SETTLING)
    return await stored_night(room)


async def between_rounds(room, organiser, people):
    """A night of two one-hand rounds, in the break after its first."""
    await announced(room, organiser, people, organiser.words("night-hands", count=1), rounds=2)
    await next_round(room, organiser)
    return await play_round(room)
