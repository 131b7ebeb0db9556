"""Stopping a match and running out of time, as the people at the table meet them."""

import pytest

from rummy_bot.engine.records import read_record
from rummy_bot.engine.replay import replay
from rummy_bot.support.clock import DAY, HOUR, MINUTE
from tests.cogs.quickly import played
from tests.cogs.tables.actions.test_joining import pinged


@pytest.fixture
async def pair(room):
    """The leader and the trailing player, after one hand."""
    people = room.person("Ann"), room.person("Bob")
    await room.game(*people, mode="gin")
    table = await played(room)
    return sorted(people, key=lambda person: table.match.places[table.player(person.id).seat])


async def leave(person):
    asked = await person.slash("leave")
    await person.tap("Leave the game")
    return asked.text


async def assert_one_story(room, winner, loser):
    table = await room.table()
    won, lost = (table.player(person.id) for person in (winner, loser))
    assert f"{won.name} wins the match" in winner.public()[0].text
    for person, outcome, place in ((loser, "lost", 2), (winner, "won", 1)):
        history = await person.slash("history")
        assert (f"· {outcome}" in history.text, f"place {place} of 2" in history.text) == (
            True,
            True,
        )
    record = (await winner.choose(history.menus[0]["options"][0]["label"])).download
    assert replay(read_record(record)).match.winners == (won.seat,)
    stats = room.sql("SELECT name, matches, wins, rating > 1000 FROM stats ORDER BY wins")
    assert stats == [(lost.name, 1, 0, False), (won.name, 1, 1, True)]


async def test_an_offer_that_nobody_answers_stands_in_one_message_and_ends_nothing(room, pair):
    leader, trailer = pair
    for _ in range(2):
        await trailer.slash("end")
    await room.wait(HOUR)
    (offer,) = [shown for shown in leader.public() if shown.button("Yes, finish")]
    assert (pinged(offer), (await room.table()).status) == ([leader.id], "playing")


async def test_a_pause_holds_whatever_the_other_does(room, pair):
    leader, trailer = pair
    await leader.tap("Pause", await leader.tap("Pause or stop"))
    await trailer.slash("end")
    resume = leader.panel.button("Resume")["custom_id"]
    (answer,) = await room.at_once((trailer, trailer.panel, resume))
    assert "Only whoever paused" in answer.text
    await room.wait(10 * MINUTE - 1)
    table = await room.table()
    assert (table.status, table.hand_number, bool(table.paused_at)) == ("playing", 1, True)


async def test_a_loser_who_leaves_rejoins_and_ends_the_match_has_lost(room, pair):
    leader, trailer = pair
    await leave(trailer)
    await room.wait(DAY)
    await trailer.slash("join", code=(await room.table()).code)
    await leader.tap("Let them in")
    await trailer.slash("end")
    await leader.tap("Yes, finish")
    await assert_one_story(room, leader, trailer)


async def test_the_first_to_leave_has_lost_and_a_rematch_is_for_both(room, pair):
    leader, trailer = pair
    assert "you lose the match" in await leave(leader)
    assert "lost; you left" in (await leader.slash("history")).text
    assert "costs you nothing" in await leave(trailer)
    await assert_one_story(room, trailer, leader)
    assert "walked out and has lost" in leader.public()[0].text
    for person in pair:
        await person.tap("Rematch")
    table = await room.table()
    assert (table.status, len(table.seated)) == ("lobby", 2)


async def test_a_host_whose_friend_starts_hours_later_is_pinged_and_gets_no_result(room):
    ann, bob = room.person("Ann"), room.person("Bob")
    await ann.slash("new", mode="gin", friend=bob, length="1")
    await room.wait(8 * HOUR)
    await bob.tap("Join")
    await bob.go(room.thread).tap("Start")
    assert [ann.id] in [pinged(shown) for shown in bob.public() if "has begun" in shown.text]
    while not (await room.table()).player(ann.id).away:
        await (played(room, whole_hand=False) if await room.on_turn(bob) else room.wait(121))
    await played(room)
    assert (await room.table()).status == "finished"
    assert room.sql("SELECT name, matches, rated FROM stats") == [("Bob", 0, 0)]
    assert "wins the match" not in bob.public()[0].text


async def test_a_slow_player_gets_more_time_and_the_timer_lays_nothing(room):
    ann, bob = room.person("Ann"), room.person("Bob")
    await room.game(ann, bob)
    await room.arrange([ann, bob], "KS KH KD KC 2H 3H 4H", "3S 9H QD", stock="9C 6C", pile="AD")
    await ann.tap("Draw")
    await room.wait(100)
    await ann.select("K♠")
    await room.wait(29)
    assert await room.on_turn(ann, bob) is ann
    await room.wait(2)
    assert room.sql("SELECT text FROM moves WHERE mover = 'timer'") == [("discard 9C",)]
