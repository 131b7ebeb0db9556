import json
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import discord
from babel.dates import format_skeleton

from rummy_bot.model.status import Status
from rummy_bot.nights import planning
from rummy_bot.nights.model import Stage
from rummy_bot.support.clock import DAY, MINUTE
from tests.cogs.nights.organising import (
    SETTLING,
    announced,
    board_in,
    next_round,
    organiser_in,
    play_hand,
    play_round,
    stored_night,
)

ONE_HAND = "1 hand a round"


def people_in(room, *names):
    return [room.person(name) for name in names]


def events_of(room):
    return list(room.env.backend.guilds[room.server.id].scheduled_events.values())


def thread_of(room, sitting):
    return next(thread for thread in room.channel.threads if thread.id == sitting.thread_id)


def posts_in(room, channel):
    return [each.content for each in room.simulation.visible(channel.id, 0) if each.content]


async def test_a_night_from_its_sign_up_to_its_podium(room):
    olga, uwe = organiser_in(room), room.person("Uwe", locale="de")
    ann, bob, cat, dan, eve = people_in(room, "Ann", "Bob", "Cat", "Dan", "Eve")
    page = await olga.slash("event", name="**Cup** @everyone", mode="basic", rounds=2)
    assert "It takes about" in page.text
    await announced(room, olga, [ann, bob, cat, dan, uwe], ONE_HAND, "Tables of 3")
    board = board_in(room)
    assert "## \\*\\*Cup\\*\\* @\u200beveryone" in board.text
    assert "**Coming (5):** Ann, Bob, Cat, Dan, Uwe" in board.text
    assert "No help" in (await ann.tap("Details", board)).text
    assert [event.name for event in events_of(room)] == ["**Cup** @everyone"]

    # It starts by itself, and each person's one ping is at their table.
    await room.wait(5 * MINUTE)
    night = await stored_night(room)
    assert [len(sitting.people) for sitting in night.sittings] == [3, 2]
    calls = [posts_in(room, thread) for thread in room.channel.threads]
    for person in (ann, bob, cat, dan, uwe):
        assert sum(f"<@{person.id}>" in post for posts in calls for post in posts) == 1
    assert any(f"<@{uwe.id}> Die Karten sind gegeben." in posts[0] for posts in calls)
    assert all(f"<#{thread.id}>" in board_in(room).text for thread in room.channel.threads)
    assert "Round 1, table" in (await ann.tap("My table", board_in(room))).text
    ann.go(thread_of(room, night.sitting_of(night.entrant(ann.id))))
    panel = await ann.tap("My hand")
    assert (panel.button("Suggest"), "Time ran out" in panel.text) == (None, False)

    assert "You play in round 2" in (await eve.tap("Join", board_in(room))).text
    await room.simulation.restart()
    night = await play_round(room)
    assert "Points for round 1" in ann.public()[0].text
    assert not any("cards are dealt" in post for post in posts_in(room, ann.channel))
    assert not ann.find("Rematch")
    assert "Round 2 of 2" in (await ann.tap("Standings")).text
    assert "**Round 2 of 2** starts" in board_in(room).text
    await room.wait(MINUTE)
    night = await play_round(room)

    assert (night.stage, len(room.channel.threads), events_of(room)) == (Stage.FINISHED, 4, [])
    winner = next(each for each in night.entrants if each.place == 1)
    podium = board_in(room)
    assert "🥇" in podium.text
    assert f" 1. {winner.name}, " in podium.alts[0]
    assert "Olga" not in podium.alts[0]
    assert "opponents" in (await dan.tap("Standings", podium)).text
    champion = next(p for p in (ann, bob, cat, dan, eve, uwe) if p.id == winner.user_id)
    assert "Nights won: **1** of 1" in (await olga.slash("stats", player=champion)).text
    assert room.sql("SELECT sum(rated) FROM stats") == [(11,)]
    assert room.sql("SELECT has_work FROM nights") == [(0,)]


async def test_a_no_show_costs_one_turn_and_time_up_makes_the_hand_the_last(room):
    olga, (ann, bob, cat) = organiser_in(room), people_in(room, "Ann", "Bob", "Cat")
    await announced(room, olga, [ann, bob, cat], "10 hands a round")
    (sitting,) = (await next_round(room, olga)).sittings
    table = await room.services.tables.get(sitting.table_id)
    absent = next(
        p for p in (ann, bob, cat) if p.id == table.holder(table.deal.seat_to_move).user_id
    )
    await room.wait(2 * MINUTE)
    assert (await play_hand(room, sitting)).player(absent.id).away

    leaver = next(person for person in (ann, bob, cat) if person is not absent).go(room.thread)
    assert "rank below those who stay" in (await leaver.slash("leave")).text
    await leaver.tap("Leave the game")
    leaver.go(room.channel)
    assert "from the next round" in (await leaver.tap("My table", board_in(room))).text
    assert "round 2" in (await leaver.tap("I'm back")).text

    await olga.tap("Organise", board_in(room))
    await olga.tap("Last hand")
    night = await play_round(room)
    table = await room.services.tables.get(sitting.table_id)
    assert (table.status, table.match.hands_scored) == (Status.FINISHED, 1)
    points = dict(
        zip((each.user_id for each in night.at(sitting)), night.sittings[0].points, strict=True)
    )
    assert (points.pop(absent.id), points.pop(leaver.id), *points.values()) == (None, 0, 120)
    rated = room.sql("SELECT user_id FROM results JOIN people ON id = person_id")
    assert {user for (user,) in rated} == {ann.id, bob.id, cat.id} - {absent.id}
    assert "sitting out" in (await absent.tap("My table", board_in(room))).text
    assert "round 2" in (await absent.go(room.thread).tap("I'm back")).text


async def test_the_organiser_removes_a_player_cuts_a_round_and_ends_the_night(room):
    olga, people = organiser_in(room), people_in(room, "Ann", "Bob", "Cat")
    ann = people[0]
    await announced(room, olga, people, mode="gin")
    assert "Only the night's organiser" in (await ann.tap("Organise", board_in(room))).text
    pair, alone = (await next_round(room, olga)).sittings
    table = await play_hand(room, alone)
    assert (table.options.seats, len(table.players)) == (2, 1)

    night = await stored_night(room)
    bob = next(each for each in people if each.id == night.at(pair)[0].user_id)
    page = await olga.tap("Organise", board_in(room))
    await olga.member.select(page.message, [bob.member], custom_id=page.menus[0]["custom_id"])
    assert "removed you" in (await bob.tap("Join", board_in(room))).text
    code = (await room.services.tables.get(pair.table_id)).code
    assert "was arranged" in (await bob.slash("join", code=code)).text
    assert not await room.services.directory.games_of(bob.id)
    assert "finished" in (await olga.tap("Start round 2", olga.panel)).text
    await olga.tap("Stop the tables")
    await room.wait(SETTLING)
    night = await stored_night(room)
    assert [len(sitting.people) for sitting in night.sittings] == [2]
    assert night.at(pair)[0].name not in board_in(room).alts[0]

    await olga.tap("Organise", board_in(room))
    await olga.tap("End the night")
    await olga.tap("End the night")
    await room.wait(SETTLING)
    assert "🥇" in board_in(room).text
    assert room.sql("SELECT count(*) FROM tables WHERE open_in NOT NULL") == [(0,)]
    assert (await stored_night(room)).rounds[0].sittings[0].table_id == pair.table_id


async def test_a_start_is_typed_in_the_organisers_zone_and_calling_off_removes_the_event(room):
    olga = organiser_in(room)
    day = (room.env.now() + timedelta(days=3)).date()

    start = datetime(day.year, day.month, day.day, 19, 30, tzinfo=ZoneInfo("Europe/Lisbon"))
    await olga.slash("event")
    label = format_skeleton("MMMEd", day, locale="en")
    assert "can't read “soon”" in (await olga.fill("Date", label, time="soon", zone="Oz")).text
    # Each time, the form opens with all that was typed before.
    assert "time zone “Oz”" in (await olga.fill("Date", time="7:30")).text
    assert "I need your time zone" in (await olga.fill("Date", zone="")).text
    question = await olga.fill("Date", zone="WEST")
    assert question.labels[:2] == ["7:30\u202fAM", "7:30\u202fPM"]
    assert "Which do you mean?" in (await olga.tap(question.labels[1])).text
    assert f"<t:{int(start.timestamp())}:F>" in (await olga.choose("Lisbon")).text
    # A zone beside the time disagrees with the one that the form remembers.
    await olga.fill("Date", time="8pm EST")
    start = start.replace(hour=20, minute=0, tzinfo=ZoneInfo("America/New_York"))
    assert f"<t:{int(start.timestamp())}:F>" in (await olga.choose("New York")).text
    await olga.tap("Announce the night")
    await room.wait(DAY)
    (event,) = events_of(room)
    assert datetime.fromisoformat(event.scheduled_start_time) == start.astimezone(UTC)

    await olga.slash("event")
    await olga.tap("Organise", olga.panel)
    await olga.tap("Call it off")
    await olga.tap("Call it off")
    assert ("called off" in board_in(room).text, events_of(room)) == (True, [])


async def test_who_may_set_a_night_up_where_and_how_many(room, monkeypatch):
    monkeypatch.setattr(planning, "MOST_OPEN", 2)
    ann = room.person("Ann")
    role = room.server.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
    admin = room.person("Admin", roles=[role])
    assert "may manage events or the server" in (await ann.slash("event")).text
    await admin.slash("rummy-admin")
    await admin.fill("Language & more", "Anyone may run a night")
    assert (
        "from 1 to 10 rounds" in (await ann.slash("event", name="Cup", mode="gin", rounds=11)).text
    )
    plan = (await stored_night(room)).plan
    assert (plan.name, plan.rules.mode, plan.rounds) == ("Cup", "gin", 3)
    for number in range(planning.MOST_OPEN):
        await ann.slash("event", name=f"Night {number}")
        await ann.tap("Announce the night")
    assert "at most 2 nights" in (await ann.slash("event", name="One more")).text
    await ann.slash("solo")
    assert "ordinary text channel" in (await ann.go(room.thread).slash("event", name="Here")).text


async def test_my_data_covers_nights(room):
    olga, people = organiser_in(room), people_in(room, "Annabel", "Bob", "Cat")
    await olga.slash("event", name="Olga's birthday")
    await announced(room, olga, people)
    for person, secret in ((people[0], "Annabel"), (olga, "birthday")):
        await person.slash("data")
        exported = json.loads((await person.tap("Export my data")).download)
        assert secret in json.dumps([exported["nights_entered"], exported["nights_organised"]])
        await person.tap("Delete my data")
        await person.tap("Yes, delete it")
        await room.wait(SETTLING)
        parts = ("nights", "night_entrants", "night_organisers")
        stored, board = [room.sql(f"SELECT * FROM {each}") for each in parts], board_in(room)
        assert secret not in str([stored, board.text, board.alts])
    assert "**Coming (2):** Bob, Cat" in board_in(room).text
