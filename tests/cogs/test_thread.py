"""What the bot leaves in a game's thread, and what becomes of its invitations and pings."""

import re

import pytest

from rummy_bot.support.clock import MINUTE
from tests.cogs.quickly import finished, played
from tests.cogs.tables.actions.test_joining import pinged


@pytest.fixture
def people(room):
    return [room.person(name) for name in ("Ann", "Bob", "Cat")]


def pings_of(person):
    return [shown.text for shown in person.public() if person.id in pinged(shown)]


def public_requests(room):
    """The requests that count against Discord's limit. An interaction's own don't."""
    return sum(each.path.startswith("/channels") for each in room.env.http_requests)


@pytest.mark.parametrize(("private", "left"), [(False, 3), (True, 4)])
async def test_two_hands_leave_the_table_their_results_and_no_hash(room, people, private, left):
    ann, bob, _ = people
    await ann.slash("new", friend=bob, private=private, length="2", mode="gin")
    await bob.go(room.thread if private else room.channel).tap("Join")
    await ann.go(room.thread).tap("Start")
    await room.wait(MINUTE)
    table = await finished(room)
    assert len(table.scores) == 2
    for command in ("stats", "history"):
        await ann.slash(command)
    assert len(ann.public()) == left
    assert not any(re.search("[0-9a-f]{64}", shown.said) for shown in ann.sees())


async def test_a_solo_game_is_one_line_and_costs_few_public_requests(room):
    ann = await room.solo(mode="basic", length="3")
    (line,) = ann.public()
    assert line.text == "**Ann** is playing Basic Rummy."
    assert line.labels == ["My hand", "Watch", "Join"]
    opening, turns = public_requests(room), 0
    while (table := await room.table()).status.is_open:
        assert public_requests(room) == opening
        if table.deal.result:
            await ann.tap("Next hand", ann.panel)
        else:
            await played(room, whole_hand=False)
            turns += 1
    assert [shown.id for shown in ann.public()] == [line.id]
    assert public_requests(room) <= 0.3 * turns


async def test_a_spectator_watches_a_solo_game_and_checks_its_shuffle(room):
    await room.solo()
    bob = room.person("Bob").go(room.thread)
    watched = await bob.tap("Watch")
    assert ("Ann: 13 cards" in watched.said, watched.private, watched.cards) == (True, True, [])
    await bob.tap("More", watched)
    before = (await bob.tap("Shuffle")).text
    seed = (await played(room)).deal.seed.hex()
    await bob.tap("More", await bob.tap("Watch"))
    after = (await bob.tap("Shuffle")).text
    (its_hash,) = re.findall("[0-9a-f]{64}", before)
    assert re.findall("[0-9a-f]{64}", after) == [its_hash, seed]


@pytest.mark.parametrize("way", ["command", "page"])
async def test_where_there_is_no_thread_the_cards_come_below_the_line(room, way):
    ann = room.person("Ann").go(room.server.create_voice_channel("Lounge"))
    await ann.slash("play")
    await (ann.slash("solo") if way == "command" else ann.tap("Against computers"))
    cards = next(shown for shown in ann.sees() if shown.cards)
    assert [shown.id < cards.id for shown in ann.public()] == [True]


async def test_a_late_friend_turns_the_line_into_a_table_and_leaves_no_ping(room):
    ann, bob = await room.solo(), room.person("Bob").go(room.thread)
    await bob.tap("Join")
    await ann.tap("Let them in")
    assert pings_of(ann) == []
    await bob.tap("My hand")
    (table,) = ann.public()
    assert "Bob: " in table.said


@pytest.mark.parametrize(
    ("answer", "said"), [("Join", "has joined"), ("No, thanks", "has declined")]
)
async def test_an_invitation_follows_the_game_and_shows_its_answer(room, people, answer, said):
    ann, bob, _ = people
    await ann.slash("new", friend=bob)
    await room.simulation.restart()
    await ann.go(room.thread).set_up("Gin Rummy", "1 hand")
    (invitation,) = bob.public()[:1]
    assert "invites you to Gin Rummy (1 hand" in invitation.text
    await bob.tap(answer, invitation)
    answered = next(shown for shown in bob.public() if shown.id == invitation.id)
    assert (f"Bob {said}" in answered.text, answered.buttons) == (True, [])
    assert [f"Bob {said}" in text for text in pings_of(ann)] == [True]
    await ann.tap("Start")
    assert pings_of(ann) == []


async def test_an_open_tables_announcement_follows_the_game_until_it_begins(room, people):
    ann, bob, _ = people
    await ann.slash("new")
    await ann.go(room.thread).set_up("Gin Rummy")
    assert "table of Gin Rummy" in bob.find("Join").text
    await ann.tap("Start")
    assert (bob.find("Join"), any("has begun" in each.text for each in bob.public())) == (
        None,
        True,
    )


async def test_a_rematch_keeps_its_buttons_until_everyone_has_answered(room, people):
    ann, bob, cat = people
    await room.game(*people, mode="basic", choices=["1 hand"])
    await finished(room)
    await ann.tap("Rematch")
    await bob.tap("Rematch")
    call = cat.find("No, thanks")
    assert ("Bob has joined" in call.text, "Bob has joined" in pings_of(ann)[0]) == (True, True)
    await cat.tap("No, thanks")
    call = next(shown for shown in cat.public() if shown.id == call.id)
    assert ("Cat has declined" in call.text, call.buttons) == (True, [])


async def test_the_start_ping_and_an_offer_go_once_answered_even_after_a_restart(room, people):
    ann, bob, cat = people
    await ann.slash("new")
    for person in (bob, cat):
        await person.go(room.thread).tap("Join")
    await ann.go(room.thread).tap("Start")
    await bob.tap("My hand")
    await room.simulation.restart()
    assert ["has begun" in text for text in pings_of(cat)] == [True]
    await cat.tap("My hand")
    assert pings_of(cat) == []

    await ann.slash("end")
    await room.simulation.restart()
    assert ["wants to finish" in text for text in pings_of(cat)] == [True]
    await cat.tap("No, play on")
    assert len(cat.public()) == 1
