import json

import pytest

from rummy_bot.daily.service import DailyDeals
from rummy_bot.model.errors import Unavailable
from rummy_bot.model.status import Status
from rummy_bot.support.clock import DAY
from tests.cogs.moderation.moderating import bar, confirm
from tests.cogs.nights.organising import (
    SETTLING,
    announced,
    board_in,
    next_round,
    organiser_in,
    play_round,
    stored_night,
)
from tests.cogs.quickly import finished, played


@pytest.fixture
def olga(room):
    """She may manage events, but not the server."""
    return organiser_in(room)


async def match_between(room, *people):
    await people[0].go(room.channel).slash("new", mode="gin", length="1")
    await people[1].go(room.thread).tap("Join")
    await people[0].go(room.thread).tap("Start")
    return await finished(room)


def said_in_public(person):
    return "\n".join(each.said for each in person.public())


async def test_a_host_removes_a_guest_and_a_moderator_hands_a_seat_over(room, olga):
    ann, bob, cat, dan = map(room.person, ("Ann", "Bob", "Cat", "Dan"))
    await ann.slash("new", mode="basic")
    for guest in (bob, cat, dan):
        await guest.go(room.thread).tap("Join")
    await bob.tap("More", bob.public()[0])
    assert "Ann" in (await bob.tap("Remove someone")).text
    assert "Manage Events" in (await bob.slash("moderate")).text

    await ann.go(room.thread).slash("moderate")
    await ann.choose("Dan")
    await confirm(ann, "Something else", "Remove")
    assert f"<@{dan.id}>: Ann has removed you" in said_in_public(dan)
    assert "were removed" in (await dan.tap("Join")).text

    await ann.tap("Start")
    await olga.go(room.thread).slash("moderate")
    assert "no result" in (await olga.choose("Cat")).text
    await confirm(olga, "Holding up the game", "Hand it over")
    assert [each.name for each in (await room.table()).seated] == ["Ann", "Bob"]
    assert cat.panel.text == "You were removed from this table."
    assert "computer.\nReason: Holding up the game." in said_in_public(ann)

    await olga.tap("Back", olga.panel)
    _, seat, by_olga, lobby, by_ann = (await olga.tap("Log")).text.splitlines()
    assert ("Cat" in seat, "Dan" in lobby) == (True, True)
    assert (by_olga.startswith("-# Olga · <t:"), by_ann.startswith("-# Ann · <t:")) == (True, True)


async def test_a_bar_closes_every_way_to_play_and_hides_the_name_until_it_ends(room, olga):
    ann, troll = room.person("Ann"), room.person("Troll")
    first = await match_between(room, ann, troll)
    ended = room.thread
    await troll.go(room.channel).slash("daily")
    await troll.press("daily-play")
    await room.game(ann, troll, mode="gin")
    with room.simulation.as_bot():
        await room.services.alerts.switch(room.server.id, troll.id, on=True)

    await bar(olga, troll, "For a day")
    await room.wait(SETTLING)
    assert room.sql("SELECT count(*) FROM tables WHERE unlisted AND status = 'playing'") == [(0,)]
    assert "Olga has barred a player" in said_in_public(ann)
    assert "Troll" not in ann.find("More").said + ann.panel.said
    await room.simulation.restart()
    assert "can't play on this server" in (await ann.slash("invite", friend=troll)).text
    await ann.go(ended).tap("Rematch")
    assert (await room.table(ended)).player(troll.id) is None

    ann.go(room.channel)
    tables = room.sql("SELECT count(*) FROM tables")
    assert "can't play" in (await ann.slash("new", friend=troll)).text
    assert room.sql("SELECT count(*) FROM tables") == tables
    assert await room.services.alerts.claim(await room.table(ended)) == {}
    assert [each.name for each in room.services.access.as_shown(first).players] == ["Ann", ""]
    deals = room.simulation.bot.app.part(DailyDeals)
    day = await deals.today(room.server.id)
    assert (await deals.standing(day, first.player(troll.id).person_id)).mine is None
    for command in ("leaderboard", "stats", "history"):
        assert "Troll" not in (await ann.slash(command)).said
    assert not (await ann.slash("stats", player=troll)).alts
    code = (await room.table()).code
    troll.go(room.channel)
    for command, options in {"solo": {}, "new": {}, "puzzle": {}, "join": {"code": code}}.items():
        assert "Reason: Bad behaviour" in (await troll.slash(command, **options)).text
    await troll.slash("daily")
    assert "barred you" in (await troll.press("daily-play")).text

    await room.simulation.restart(down_for=DAY)
    assert "Troll" in (await ann.slash("leaderboard")).text
    assert room.sql("SELECT * FROM bars") == []


async def test_a_bar_outlives_a_deletion_and_can_be_lifted(room, olga):
    troll = room.person("Troll")
    await bar(olga, troll)
    exported = json.loads(json.dumps(await room.services.profiles.export(troll.id)))
    assert (exported["moderation"][0]["kind"], exported["bars"][0]["until"]) == ("bar", None)

    with room.simulation.as_bot():
        await room.services.profiles.forget(troll.id)
    assert "barred you" in (await troll.slash("solo")).text
    assert len((await room.services.profiles.export(troll.id))["bars"]) == 1
    assert room.sql("SELECT name FROM measure_parties") == [("Olga",)]

    await olga.slash("moderate")
    await olga.tap("Bars")
    await olga.choose("Troll")
    await olga.tap("Lift the bar")
    assert "barred" not in (await troll.slash("solo")).text


async def test_voiding_survives_a_crash_and_ends_a_running_match(room, olga, monkeypatch):
    ann, bob = room.person("Ann"), room.person("Bob")
    await match_between(room, ann, bob)

    async def locked(_table):
        raise Unavailable

    async def void():
        await olga.slash("moderate")
        await olga.tap("Void a match")
        await olga.choose("Gin Rummy · Ann, Bob")
        await confirm(olga, "Unfair play", "Void the match")

    monkeypatch.setattr(room.services.recounts, "take_back", locked)
    await void()
    assert room.sql("SELECT count(*) FROM stats") == [(2,)]
    await room.simulation.restart()
    await room.wait(SETTLING)
    assert room.sql("SELECT count(*) FROM stats") == [(0,)]
    assert said_in_public(ann).count("Olga has voided") == 1

    await room.game(ann, bob, mode="gin", choices=["10 hands"])
    await played(room)
    await void()
    assert (await room.table()).status is Status.ENDED
    assert room.sql("SELECT count(*) FROM results") == [(0,)]


async def test_voiding_one_table_takes_its_points_out_of_the_night(room, olga):
    people = [room.person(name) for name in ("Ann", "Bob", "Cat", "Dan")]
    await announced(room, olga, people, "1 hand a round", mode="gin", rounds=1)
    await next_round(room, olga)
    night = await play_round(room)
    voided, kept = ([each.name for each in night.at(sitting)] for sitting in night.sittings)

    await olga.slash("moderate")
    await olga.tap("Void a match")
    await olga.choose(f"Gin Rummy · {', '.join(voided)}")
    await confirm(olga, "Unfair play", "Void the match")
    await room.wait(SETTLING)

    assert {each.name for each in (await stored_night(room)).entrants if each.place} == {*kept}
    assert {name for (name,) in room.sql("SELECT name FROM stats")} == {*kept}
    assert voided[0] not in board_in(room).said

    # A bar takes a name off the posted podium for as long as it lasts.
    barred = people[["Ann", "Bob", "Cat", "Dan"].index(kept[0])]
    await bar(olga, barred, "For a day")
    await room.wait(SETTLING)
    assert [name in board_in(room).said for name in kept] == [False, True]
    await room.wait(DAY)
    assert kept[0] in board_in(room).said


async def test_ratings_start_afresh_and_leavers_drop_off_the_leaderboards(room, olga):
    ann, bob = room.person("Ann"), room.person("Bob")
    await match_between(room, ann, bob)
    await olga.slash("moderate")
    await olga.tap("Fresh ratings")
    await olga.tap("Start afresh")
    assert "Olga has started this server's ratings afresh" in said_in_public(olga)
    room.server.remove_member(bob.member)

    page = await olga.slash("leaderboard")
    assert "Nobody is rated" in page.text
    for period in (page.menus[1]["options"][-1]["label"], "This month"):
        shown = (await olga.choose(period)).text
        assert ("Ann" in shown, "Bob" in shown) == (True, False)
