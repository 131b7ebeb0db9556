"""Matches that fit a coffee break, an evening or a week, from the first command on."""

import json

import pytest

from rummy_bot.engine.records import read_record
from rummy_bot.engine.replay import replay
from rummy_bot.support.clock import DAY, HOUR, MINUTE
from rummy_bot.tables.changes.timing import deadline
from tests.cogs.quickly import finished, played
from tests.cogs.tables.actions.test_joining import pinged


def calls(person):
    """The messages here that ping this person and ask for a tap."""
    return [shown for shown in person.public() if person.id in pinged(shown) and shown.buttons]


def chosen(page):
    return [o["value"] for menu in page.menus for o in menu["options"] if o["default"]]


async def match_page(person):
    await person.slash("hand")
    await person.press("more")
    return await person.press("match")


@pytest.mark.parametrize(("locale", "mode", "cards"), [("en-US", "basic", 10), ("de", "romme", 13)])
async def test_a_newcomer_is_told_how_long_it_takes_and_holds_cards_after_one_tap(
    room, locale, mode, cards
):
    ann = room.person("Ann", locale=locale)
    page = await ann.slash("play")
    assert chosen(page) == [mode, "5", "normal"]
    assert all(o["description"] for menu in page.menus[:2] for o in menu["options"])
    assert " min" in page.text.lower()
    assert len((await ann.press("against-computers")).cards) == cards
    assert len((await ann.slash("hand")).cards) == cards
    await ann.press("draw")
    assert (room.moves(), (await room.table()).rules.most_hands) == (["draw"], 5)


async def test_the_page_and_the_commands_keep_my_last_choices(room):
    ann = room.person("Ann")
    await ann.slash("play")
    await ann.choose("Gin Rummy")
    await ann.choose("3 hands")
    await ann.tap("Against computers")
    page = await ann.slash("play")
    assert chosen(page) == ["gin", "3", "normal"]
    assert "Waiting for you" in (await ann.tap("Tables (1)")).text
    await ann.slash("solo")
    assert (await room.table()).rules.differences() == {"most_hands": 3}
    offered = await ann.member.autocomplete(room.channel, "rummy solo", "length", "", mode="robber")
    assert {"name": "To 500 points · about 6 hours", "value": "to500"} in offered
    assert "don't know that length" in (await ann.slash("new", length="soon")).text
    assert "don't know that length" in (await ann.slash("new", length="to 77 points")).text
    await ann.slash("new", length=offered[3]["name"])
    assert (await room.table()).rules.most_hands == 10


async def test_two_people_finish_three_hands_and_cut_a_long_match_short(room):
    uwe, ann = room.person("Uwe", locale="de"), room.person("Ann")
    await uwe.slash("play")
    await uwe.choose("3 Runden")
    await uwe.press("with-friends")
    await ann.slash("play")
    assert "Tap **Meine Karten** there" in (await ann.tap("Join", await ann.tap("Tables (1)"))).text
    await uwe.go(room.thread).press("start")
    short = await finished(room)
    assert short.match.hands_scored == 3

    await uwe.press("rematch")
    (call,) = calls(ann.go(room.thread))
    assert "Uwe wants a rematch" in call.text
    await ann.tap("Join", call)
    await uwe.press("setup")
    await uwe.choose("Bis 500 Punkte")
    await uwe.press("start")
    await played(room)
    await room.wait(MINUTE + 1)
    page = await match_page(ann)
    assert "**The totals decide.**" in page.text
    await ann.tap("Finish", page)
    asked = calls(uwe)[0]
    assert "Der Punktestand entscheidet" in asked.text
    await uwe.tap("Ja, beenden", asked)
    long = await room.table()
    assert (long.status, long.match.hands_scored) == ("finished", 1)
    winner = long.holder(long.match.leaders[0]).name
    assert f"{winner} gewinnt die Partie" in ann.public()[0].text

    history = await ann.slash("history")
    for table in (short, long):
        place, hands = table.match.places[table.player(ann.id).seat] + 1, table.match.hands_scored
        assert f"Against Uwe · place {place} of 2" in history.text
        assert f"in {hands} hand" in history.text
    assert history.text.count(":d>") == 2
    record = (await ann.choose(history.menus[0]["options"][0]["label"])).download
    assert replay(read_record(record)).match.winners == long.match.leaders
    assert room.sql("SELECT matches, rated FROM stats") == [(2, 2)] * 2


async def test_a_match_by_correspondence_survives_a_week_a_pause_and_a_restart(room):
    ann, uwe = room.person("Ann"), room.person("Uwe", locale="de")
    await uwe.slash("settings")
    await uwe.choose("Sprache: Deutsch")
    await ann.slash("new", friend=uwe, length="3")
    invitation = calls(uwe)[0]
    await ann.go(room.thread).set_up("Turn timer: three days", "Start by itself")
    await room.wait(2 * DAY)
    assert "lädt dich" in invitation.message.content
    await uwe.tap("Mitspielen", invitation)
    uwe.go(room.thread)

    for restart in (False, True, False):
        mover = await room.on_turn(ann, uwe)
        (ping,) = calls(mover)
        await room.wait(2 * DAY)
        if restart:
            await mover.tap(mover.words("button-pause"), await match_page(mover))
            await room.simulation.restart(down_for=10 * MINUTE)
            assert "paused" in (await ann.slash("games")).text
            await room.wait(11 * MINUTE)
            (ping,) = calls(mover)
        left = deadline(await room.table()) - room.services.clock.now()
        await room.wait(left - 19 * HOUR)
        assert [shown.id for shown in calls(mover)] == [ping.id]
        await room.wait(2 * HOUR)
        (reminder,) = calls(mover)
        assert (reminder.id != ping.id, reminder.labels) == (True, [mover.words("button-hand")])
        await room.wait(16 * HOUR)
        assert [shown.id for shown in calls(mover)] == [reminder.id]
        await played(room, whole_hand=False)
    assert room.sql("SELECT DISTINCT mover FROM moves") == [("person",)]
    games = (await ann.slash("games")).text
    assert all(
        said in games
        for said in ("You **0**", "Uwe **0**", "time runs out <t:", str(room.thread.id))
    )


async def test_with_no_timer_the_other_can_go_on_or_end_it(room):
    ann, bob = room.person("Ann"), room.person("Bob")
    await room.game(ann, bob, choices=["Turn timer: none"])
    still = await room.on_turn(ann, bob)
    other = bob if still is ann else ann
    await other.slash("end")
    await still.tap("No, play on")
    assert not any(shown.button("No, play on") for shown in still.public())
    await room.wait(3 * DAY + 1)
    await other.tap("Give the seat to the computer")
    await room.wait(5)
    assert await room.on_turn(ann, bob) is other
    await still.tap("My hand")
    await still.slash("end")
    await room.simulation.restart(down_for=2 * DAY)
    await room.wait(2 * DAY)
    assert (await room.table()).status == "playing"
    await other.tap("Yes, finish")
    assert (await room.table()).status == "ended"


async def test_my_data_holds_my_moves_times_and_my_trophy_goes_with_it(room):
    ann, bob = room.person("Ann"), room.person("Bob")
    await ann.slash("new", private=True, friend=bob, length="1")
    await ann.go(room.thread).tap("Set up")
    await ann.fill("Seats & timer", trophy="a secret cake")
    await bob.go(room.thread).tap("Join")
    await ann.tap("Start")
    table = await played(room)
    await ann.go(room.channel).slash("new")
    assert "cake" not in ann.go(room.thread).find("Start").text

    await ann.slash("data")
    exported = json.loads((await ann.tap("Export my data")).download)
    mine = room.sql(
        "SELECT text, at FROM moves WHERE seat = ? ORDER BY number", table.player(ann.id).seat
    )
    assert [(move["text"], move["at"]) for move in exported["moves"]] == mine != []
    assert [each["text"] for each in exported["trophies"]] == ["a secret cake"]
    await ann.tap("Delete my data")
    await ann.tap("Yes, delete it")
    assert "cake" not in repr(room.sql("SELECT * FROM tables") + room.sql("SELECT * FROM people"))
