import pytest

from rummy_bot.support.clock import DAY, HOUR
from tests.cogs.tables.actions.test_joining import pinged

STOCK = "5C 6C 2D 8D JC 3D TH 4C 9S 2H"


@pytest.fixture
async def pair(room):
    ann, bob = room.person("Ann"), room.person("Bob")
    await room.game(ann, bob)
    await room.arrange([ann, bob], "KS 4H 7S", "3S 9H QD", stock=STOCK, pile="AD")
    return ann, bob


def pings(person):
    return [shown for shown in person.public() if "it's your turn" in shown.text]


async def plain_turn(person):
    card = (await person.tap("Draw")).cards[0]
    await person.select(card)
    await person.tap("Discard")


async def test_one_ping_after_30_still_seconds_and_gone_with_the_turn(room, pair):
    ann, _ = pair
    await room.wait(20)
    await ann.tap("Sort")
    await room.wait(25)
    assert not pings(ann)
    await room.wait(60)
    (ping,) = pings(ann)
    assert (pinged(ping), ping.labels, "<t:" in ping.text) == ([ann.id], ["My hand"], True)
    await plain_turn(ann)
    assert not pings(ann)


async def test_pings_can_be_turned_off(room, pair):
    ann, _ = pair
    await ann.slash("settings")
    await ann.tap("Ping on my turn: on")
    await room.wait(60)
    assert not pings(ann)


async def test_the_timer_undoes_the_draft_and_finishes_the_turn(room, pair):
    ann, _ = pair
    await ann.slash("move", text="take")
    await room.wait(121)
    timed = [text for (text,) in room.sql("SELECT text FROM moves WHERE mover = 'timer'")]
    assert (timed[:2], timed[2].split()[0]) == (["undo", "draw"], "discard")
    assert "Time ran out, so your turn was ended" in ann.panel.text


async def test_after_two_misses_the_computer_keeps_the_seat_until_any_tap(room, pair):
    ann, bob = pair
    for _ in range(2):
        await room.wait(121)
        await plain_turn(bob)
    assert ("Ann (away)" in bob.panel.text, "Your turn" in bob.panel.text) == (True, True)
    assert (await room.table()).host.name == "Bob"
    assert "Welcome back" in (await ann.tap("My hand")).text
    await plain_turn(bob)
    assert await room.on_turn(ann, bob) is ann


async def test_when_everyone_is_away_the_game_waits(room, pair):
    ann, _ = pair
    await room.wait(HOUR)
    moves = room.sql("SELECT * FROM moves")
    assert any("Everyone is away" in shown.text for shown in ann.public())
    await room.wait(DAY)
    assert room.sql("SELECT * FROM moves") == moves
    await ann.tap("My hand")
    await room.wait(100)
    assert await room.on_turn(*pair) is ann


async def test_the_next_hand_starts_after_a_minute_and_the_absent_can_see_the_result(room, pair):
    ann, bob = pair
    await room.arrange(pair, "5S 5H", "3S 9H QD", opened=[1])
    await ann.slash("move", text="d")
    await ann.slash("move", text="m 5s 5h 5c")
    assert "Waiting for Bob" in (await ann.tap("Next hand", ann.panel)).text
    await room.wait(61)
    assert len(ann.panel.cards) == 13
    assert len((await bob.tap("My hand")).cards) == 13
    await bob.tap("More")
    assert "held 10+9+3 = 22" in (await bob.tap("Last result")).said


async def test_alone_there_is_no_timer_and_no_ping_until_30_idle_days(room):
    ann = await room.solo()
    moves = room.sql("SELECT * FROM moves")
    await room.wait(29 * DAY)
    assert (room.sql("SELECT * FROM moves"), pings(ann)) == (moves, [])
    await room.wait(DAY + 1)
    assert "Nobody played for 30 days" in ann.public()[0].text


async def test_a_lobby_closes_after_an_idle_hour(room):
    ann = room.person("Ann")
    await ann.slash("new")
    await room.wait(HOUR + 1)
    assert "Nobody started the match in time" in ann.go(room.thread).public()[0].text


async def test_downtime_counts_against_nobody(room):
    await room.game(room.person("Ann"), room.person("Bob"))
    await room.simulation.restart(down_for=40 * DAY)
    await room.wait(110)
    assert room.sql("SELECT * FROM moves") == []
    await room.wait(11)
    assert room.sql("SELECT DISTINCT mover FROM moves") == [("timer",)]
